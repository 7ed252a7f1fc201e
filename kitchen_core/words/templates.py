"""The parts of a sentence's template: `str.format`'s, and a choice between two wordings."""

import re
from collections.abc import Iterator
from functools import lru_cache
from string import Formatter
from typing import NamedTuple

PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
_CHOICE = re.compile(rf"(you|{'|'.join(PLURAL_FORMS)})\?(.*)", re.DOTALL)


class Choice(NamedTuple):
    """From `{who:you?bought|has bought}`. The test is "you", or a plural form."""

    test: str
    then: str
    otherwise: str


class Part(NamedTuple):
    """Some plain text, and the field that follows it, if one does."""

    text: str
    field: str | None
    form: str
    conversion: str | None
    choice: Choice | None


@lru_cache(maxsize=4096)
def parts_of(template: str) -> tuple[Part, ...]:
    """Raises `ValueError` for a brace that is not matched."""
    return tuple(
        Part(text, field, form or "", conversion, _choice(form or ""))
        for text, field, form, conversion in Formatter().parse(template)
    )


def fields_of(template: str) -> Iterator[Part]:
    """With those inside its choices."""
    for part in parts_of(template):
        if part.field is not None:
            yield part
        for inner in part.choice[1:] if part.choice else [part.form] * ("{" in part.form):
            yield from fields_of(inner)


def _choice(form: str) -> Choice | None:
    if found := _CHOICE.fullmatch(form):
        test, both = found.groups()
        for at in (bar.start() for bar in re.finditer(r"\|", both)):
            if both.count("{", 0, at) == both.count("}", 0, at):
                return Choice(test, both[:at], both[at + 1 :])
    return None
