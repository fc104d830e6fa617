"""Numba's compiler, with types kept for mypy."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

from numba import njit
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
