"""Which language is being spoken. One server speaks several, so it is a context variable."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

#: The language of the TOML files, which stands in for whatever a translation lacks.
ENGLISH = "en"
#: The kit's own translations: a folder for each language.
OURS = Path(__file__).parents[1] / "languages"

_spoken: ContextVar[str] = ContextVar("language")
_usual = ENGLISH
_added: set[str] = set()


def current() -> str:
    return _spoken.get(_usual)


def usual() -> str:
    """The language outside any `speaking` block."""
    return _usual


def make_usual(code: str) -> None:
    global _usual
    _usual = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    before = _spoken.set(code)
    try:
        yield
    finally:
        _spoken.reset(before)


def switch_to(code: str) -> None:
    """For the rest of the `speaking` block that this is called in."""
    _spoken.set(code)


def add(code: str) -> None:
    _added.add(code)


def available() -> list[str]:
    return list(dict.fromkeys([ENGLISH, *_ours(), *sorted(_added)]))


def nearest(wanted: Iterable[object]) -> str | None:
    """The first that the kit speaks, of tags as a browser gives them. "es-MX" finds "es"."""
    spoken = {code.lower(): code for code in available()}
    for tag in wanted:
        exact = str(tag).strip().lower().replace("-", "_")
        base = exact.partition("_")[0]
        kin = next((code for code in spoken if code.startswith(f"{base}_")), "")
        if found := spoken.get(exact) or spoken.get(base) or spoken.get(kin):
            return found
    return None


def tag_of(code: str) -> str:
    """As a page's `lang` writes it."""
    return code.replace("_", "-")


def cached_by_language(size: int | None = 128) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache`, for a function whose result has words in it."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        def call(_: str, /, *arguments: Any, **named: Any) -> T:
            return function(*arguments, **named)

        kept: Any = lru_cache(maxsize=size, typed=True)(call)

        @wraps(function)
        def in_language(*arguments: P.args, **named: P.kwargs) -> T:
            found: T = kept(_spoken.get(_usual), *arguments, **named)
            return found

        vars(in_language)["cache_clear"] = kept.cache_clear
        return in_language

    return decorate


@cache
def _ours() -> list[str]:
    return sorted(each.parent.name for each in OURS.glob("*/engine.po"))
