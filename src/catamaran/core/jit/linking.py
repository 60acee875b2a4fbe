"""Functions that are optimised once, as part of the kernel that calls them.

Numba optimises each function and makes machine code of it, together with all that it calls, and
then does both again for each caller up the chain. Code made of many small functions takes minutes
that way. These are only translated to LLVM, and left for the kernel at the top to finish.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, cast

from numba import types
from numba.core import codegen, compiler
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global, make_concrete_template
from numba.extending import lower_builtin

from catamaran.core.jit.pipelines import InnerPipeline, remembering_context

_SMALL_INTEGERS = (types.int8, types.int16, types.int32, types.uint8, types.uint16, types.uint32)


class _UnlinkedLibrary(codegen.JITCodeLibrary):
    """One function's LLVM, without a copy of what it calls: the kernel links each in just once."""

    def _optimize_functions(self, ll_module: object) -> None:
        pass

    def finalize(self) -> None:
        self._finalized = True

    def with_callees(self) -> list[Any]:
        return [self, *dict.fromkeys(self._linking_libraries)]


def _widened(kind: Any) -> Any:
    """Small integers travel as 64 bits, so that one translation serves them all."""
    kind = types.unliteral(kind)
    return types.int64 if kind in _SMALL_INTEGERS else kind


def link_into_callers(function: Callable[..., Any], inline: bool) -> None:
    """Let compiled code call a function."""

    @cache
    def translated(arguments: tuple[Any, ...]) -> Any:
        flags: Any = compiler.Flags()
        flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
        flags.nrt, flags.error_model, flags.forceinline = False, "numpy", inline
        typing, target = remembering_context(), cpu_target.target_context
        library = cast(Any, _UnlinkedLibrary)(target.codegen(), function.__qualname__)
        return compiler.compile_extra(
            typing, target, function, arguments, None, flags, {}, library, InnerPipeline
        )

    class Typing(AbstractTemplate):
        key = function

        def generic(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
            return None if keywords else translated(tuple(map(_widened, arguments))).signature

    def call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        callee = translated(tuple(signature.args))
        context.add_linking_libs(callee.library.with_callees())
        return context.call_internal(builder, callee.fndesc, signature, arguments)

    infer_global(function, types.Function(Typing))
    lower_builtin(function, types.VarArg(types.Any))(call)


def instruction(signature: Any, emit: Callable[..., Any]) -> Any:
    """A function for compiled code only, whose LLVM ``emit(builder, *arguments)`` writes."""
    infer_global(emit, types.Function(make_concrete_template(emit.__name__, emit, [signature])))
    lower_builtin(emit, *signature.args)(lambda _, builder, __, values: emit(builder, *values))
    return emit
