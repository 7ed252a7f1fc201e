"""JupyterLab hands a kernel its widgets' messages on another thread than its cells."""

from collections.abc import Callable
from functools import wraps
from threading import RLock
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# One for all the parts, since a callback on one may change any other.
_LOCK = RLock()


def one_at_a_time(method: Callable[P, T]) -> Callable[P, T]:
    @wraps(method)
    def locked(*arguments: P.args, **options: P.kwargs) -> T:
        with _LOCK:
            return method(*arguments, **options)

    return locked
