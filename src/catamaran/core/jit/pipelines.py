"""Numba's compiler, less the work that our code has no use for. It halves the first start."""

import gc
from copy import copy
from functools import cache
from typing import Any

from numba import types
from numba.core import codegen, compiler, typed_passes
from numba.core.compiler_machinery import register_pass
from numba.core.registry import cpu_target

from catamaran.core.jit.lowering import StructLowering

# They serve closures, ``with``, array expressions, branches on types and reference counts.
_UNUSED_PASSES = (
    "with_lifting",
    "inline_closure_likes",
    "rewrite_semantic_constants",
    "dead_branch_prune",
    "make_function_op_code_to_jit_function",
    "inline_inlinables",
    "nopython_rewrites",
    "ir_legalization",
)


@register_pass(mutates_CFG=True, analysis_only=False)
class _LoweringPass(typed_passes.NativeLowering):
    _name = "struct_lowering"
    lowering_class: Any = StructLowering


class InnerPipeline(compiler.CompilerBase):
    """For a function that only kernels call."""

    def define_pipelines(self) -> list[Any]:
        manager = compiler.DefaultPassBuilder.define_nopython_pipeline(self.state)
        manager.passes = [
            (_LoweringPass if each is typed_passes.NativeLowering else each, description)
            for each, description in manager.passes
            if each.name() not in _UNUSED_PASSES
        ]
        manager.finalize()
        return [manager]


class _OptimisedOnce(codegen.JITCodeLibrary):
    """Numba optimises twice, the first time only to cancel out reference counts."""

    def _optimize_final_module(self) -> None:
        manager, builder = self._codegen._module_pass_manager(opt=2, loop_vectorize=False)
        manager.run(self._final_module, builder)


class KernelPipeline(compiler.Compiler):
    """For a function that Python calls."""

    def compile_extra(self, func: Any) -> Any:
        self.state.flags.no_cfunc_wrapper = True
        self.state.library = _OptimisedOnce(self.state.targetctx.codegen(), func.__qualname__)
        self.state.library.enable_object_caching()
        collecting = gc.isenabled()
        gc.disable()  # nearly all that the compiler makes lives until it ends
        try:
            return super().compile_extra(func)
        finally:
            if collecting:
                gc.enable()


@cache
def remembering_context() -> Any:
    """Numba's typing context, but it works out each call's type once, and not on every sweep."""
    resolve = cpu_target.typing_context.resolve_function_type
    remembered = cache(lambda function, *arguments: resolve(function, arguments, {}))

    def resolve_once(function: Any, arguments: Any, keywords: Any) -> Any:
        if keywords or not all(isinstance(each, types.Type) for each in arguments):
            return resolve(function, arguments, keywords)
        return remembered(function, *arguments)

    context: Any = copy(cpu_target.typing_context)
    context.resolve_function_type = resolve_once
    return context
