"""Plurals and lists, by the rules that Babel has for the kit's language."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from babel import Locale

LOCALE = "en_GB"

#: "a, b and c"; "a, b or c"; "a, b, c".
ListStyle = Literal["and", "or", "commas"]
LIST_STYLES: dict[str, Literal["standard", "or", "unit-short"]] = {
    "and": "standard",
    "or": "or",
    "commas": "unit-short",
}


@lru_cache(maxsize=512)
def plural_form(number: float) -> str:
    """Unicode's name for the form that this number takes, such as "one" or "other"."""
    return _locale().plural_form(number)


def ordinal_form(number: int) -> str:
    """The same for its place in an order: "few" for 3rd."""
    return _locale().ordinal_form(number)


def listed(items: Iterable[object], style: ListStyle = "and") -> str:
    from babel.lists import format_list

    return format_list([format(item) for item in items], LIST_STYLES[style], _locale())


def capital(text: str) -> str:
    """With a capital first letter. `str.capitalize` would also turn "VIP" into "vip"."""
    return text[:1].upper() + text[1:]


@cache
def _locale() -> "Locale":
    # A bulk simulation says nothing, so its workers never load Babel.
    from babel import Locale

    return Locale.parse(LOCALE)
