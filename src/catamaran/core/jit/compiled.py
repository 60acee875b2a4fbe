"""Numba, with a cache that is never stale and never inside the install.

Numba's own cache looks only at the file of the function called, so it misses a change to a
helper in another file, or to a table that was frozen into the machine code. Here a kernel is
filed in the user's cache folder under a digest of everything that it reaches.

Importing this module imports Numba.
"""

import hashlib
import inspect
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from types import CodeType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import caching

from catamaran.core.folders import cache_folder
from catamaran.core.jit.linking import link_into_callers

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile a function that Python calls: on first use, cached on disk, releasing the GIL."""
    compiled: Any = numba.njit(nogil=True, error_model="numpy")(function)
    compiled._cache = _CacheOnFirstUse(function)
    return cast(Function, compiled)


def inner(function: Function) -> Function:
    """Compile a function that only kernels call, with positional arguments.

    It counts no references, so it cannot allocate.
    """
    link_into_callers(function, inline=False)
    return function


def inline(function: Function) -> Function:
    """Like ``inner``, for a function small or hot enough to be copied into each caller."""
    link_into_callers(function, inline=True)
    return function


def fingerprint(function: Callable[..., Any]) -> str:
    """A digest of a function's file, the constants that it names, and likewise all it calls."""
    digest = hashlib.sha256(numba.__version__.encode())
    digest.update(_source(__file__) + _source(inspect.getfile(link_into_callers)))
    waiting, seen = [function], set()
    while waiting:
        current = inspect.unwrap(waiting.pop())
        if current in seen or not inspect.isfunction(current):
            continue
        seen.add(current)
        digest.update(_source(current.__code__.co_filename))
        for name in _names(current.__code__):
            value = current.__globals__.get(name)
            if callable(value):
                waiting.append(value)
            else:
                digest.update(_contents(value))
    return digest.hexdigest()[:16]


@cache
def _source(path: str) -> bytes:
    try:
        return hashlib.sha256(Path(path).read_bytes()).digest()
    except OSError:  # frozen into the interpreter
        return b""


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)


def _contents(value: object) -> bytes:
    if isinstance(value, np.ndarray):
        return f"{value.dtype}{value.shape}".encode() + value.tobytes()
    if isinstance(value, tuple):
        return b"(%s)" % b",".join(map(_contents, value))
    if isinstance(value, int | float | str | np.generic | np.dtype):
        return repr(value).encode()
    return b""


class _Locator(caching._CacheLocator):
    def __init__(self, function: Callable[..., Any]) -> None:
        self._fingerprint = fingerprint(function)

    @classmethod
    def from_function(cls, py_func: Callable[..., Any], py_file: str) -> "_Locator":
        return cls(py_func)

    def get_cache_path(self) -> str:
        return str(cache_folder() / "compiled")

    def get_source_stamp(self) -> str:
        return self._fingerprint

    def get_disambiguator(self) -> str:
        return self._fingerprint


class _Filing(caching.CompileResultCacheImpl):
    _locator_classes: Any = (_Locator,)


class _Cache(caching.FunctionCache):
    _impl_class = _Filing


class _CacheOnFirstUse(caching.NullCache):
    """Waits until the kernel's helpers are all defined, and shrugs off a cache it cannot use."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    @cached_property
    def _cache(self) -> Any:
        return cast(Any, _Cache)(self._function)

    def load_overload(self, sig: object, target_context: object) -> object:
        with suppress(Exception):  # a damaged file can fail to unpickle in any way
            return self._cache.load_overload(sig, target_context)
        with suppress(OSError):
            self._cache.flush()
        return None

    def save_overload(self, sig: object, cres: object) -> None:
        with suppress(OSError):
            self._cache.save_overload(sig, cres)
