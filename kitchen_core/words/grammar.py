"""Plurals, lists and numbers, by the rules that Babel has for the language being spoken."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Literal

from kitchen_core.words import language

if TYPE_CHECKING:
    from babel import Locale

#: The kit's English is British.
LOCALE = "en_GB"

#: "a, b and c"; "a, b or c"; "a, b, c".
ListStyle = Literal["and", "or", "commas"]
LIST_STYLES = ("and", "or", "commas")


@language.cached_by_language(512)
def plural_form(number: float) -> str:
    """Unicode's name for the form that this number takes, such as "one" or "other"."""
    return locale_of(language.current()).plural_form(number)


def ordinal_form(number: int) -> str:
    """The same for its place in an order: "few" for 3rd."""
    return locale_of(language.current()).ordinal_form(number)


def listed(items: Iterable[object], style: ListStyle = "and") -> str:
    texts = [format(item) for item in items]
    if len(texts) < 2:
        return "".join(texts)
    locale = locale_of(language.current())
    if style == "commas":
        # Many languages end even Babel's barest list with their "and".
        return str(locale.list_patterns["standard"]["middle"].format("", "")).join(texts)
    from babel.lists import format_list

    return format_list(texts, "standard" if style == "and" else "or", locale)


def numeral(number: float, form: str = "") -> str:
    """As `format` writes it, with the language's own marks: "1,250.5" or "1.250,5"."""
    return with_marks(format(number, form))


def with_marks(figures: str) -> str:
    """Figures that were written the English way."""
    code = language.current()
    return figures if code == language.ENGLISH else figures.translate(_marks(code))


def capital(text: str) -> str:
    """With a capital first letter. `str.capitalize` would also turn "VIP" into "vip"."""
    start = len(text) - len(text.lstrip("¿¡"))
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :]


@cache
def locale_of(code: str) -> "Locale":
    # A bulk simulation says nothing, so its workers never load Babel.
    from babel import Locale

    return Locale.parse(LOCALE if code == language.ENGLISH else code)


@cache
def _marks(code: str) -> dict[int, str]:
    locale = locale_of(code)
    symbols, percent = locale.number_symbols["latn"], locale.percent_formats[None].suffix[0]
    return {ord("."): symbols["decimal"], ord(","): symbols["group"], ord("%"): percent or "%"}
