"""Numba's compiler, with types kept for mypy."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

from numba import njit
from numba.extending import intrinsic
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """Numba's cache notices changes to the function's own file only, so call no compiled function of another."""
    options = {"fastmath": True, "error_model": "numpy"}
    try:
        return cast(Function, njit(cache=True, **options)(function))
    except RuntimeError:
        # No folder is writable, so each start compiles afresh.
        return cast(Function, njit(**options)(function))


def _bit_count(_typing: Any, bits: Any) -> tuple[Any, Callable[..., Any]]:
    return bits(bits), lambda _context, builder, _signature, arguments: builder.ctpop(arguments[0])


bit_count: Callable[[int], int] = intrinsic(_bit_count)
"""`int.bit_count`, for compiled code."""
