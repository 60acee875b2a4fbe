"""The decorators that compile a function with Numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core import config

from catamaran.core.jit.cache import KernelCache
from catamaran.core.jit.linking import link_into_callers
from catamaran.core.jit.pipelines import KernelPipeline

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile a function that Python calls: on first use, cached on disk, releasing the GIL."""
    compiled: Any = numba.njit(nogil=True, error_model="numpy", pipeline_class=KernelPipeline)(
        function
    )
    compiled._cache = KernelCache(function)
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


def jit_is_disabled() -> bool:
    """Whether NUMBA_DISABLE_JIT leaves kernels as Python, which has no structs or vectors."""
    return bool(vars(config)["DISABLE_JIT"])
