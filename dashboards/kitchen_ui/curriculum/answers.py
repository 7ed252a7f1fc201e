"""Reading a typed number, and marking it."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from kitchen_core.words import numeral
from kitchen_core.words.grammar import with_marks

State = Literal["blank", "unreadable", "right", "slip", "wrong", "unchecked"]

_MOST_CHARACTERS = 40
_DECIMAL = r"(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)"
#: Answers are read alike in every language, so that a mark does not depend on it.
_OVER = r"(?:/|÷|in|out of|de(?: cada)?)"
_NUMBER = re.compile(
    rf"(?:about|app?rox\.?|un[ao]s|≈|~|=)?\s*(?P<sign>[-+±]?)\s*\$?\s*"
    rf"(?:(?:(?P<whole>[0-9]+)\s+)?(?P<top>{_DECIMAL})\s*{_OVER}\s*(?P<bottom>{_DECIMAL})"
    rf"|(?P<plain>{_DECIMAL}))"
    r"\s*(?P<percent>%|per ?cent(?:age)?|por ?ciento)?(?:[^\W\d]|[$ .])*"
)


@dataclass(frozen=True)
class Mark:
    state: State
    #: The slip's own hint.
    advice: str = ""


class Reading(NamedTuple):
    value: Fraction
    #: What its last digit stands for; 0 for a fraction, which is exact.
    last_place: Fraction
    digits: int
    has_percent_sign: bool

    def in_percent(self) -> "Reading":
        return Reading(self.value / 100, self.last_place / 100, self.digits, True)

    def stands_for(self, answer: Fraction) -> bool:
        """Whether it is the answer, or a fair rounding of one that is not whole."""
        gap = abs(self.value - answer)
        if not gap or answer.denominator == 1 or self.digits < 2:
            return not gap
        # Calculators cut digits off, so with three or more the last may be one out.
        return gap < self.last_place if self.digits > 2 else gap <= self.last_place / 2


def read_number(text: str) -> Reading | None:
    """A number as people write it: 1/6, 0.167, 0,167, 16.7 %, 1 2/3, $60 or 9 actions."""
    spaced = re.sub(r"([¼-¾⅐-⅞])", r" \1", text)
    plain = unicodedata.normalize("NFKC", spaced).translate({0x2212: "-", 0x2013: "-", 0x2044: "/"})
    found = len(text) <= _MOST_CHARACTERS and _NUMBER.fullmatch(plain.strip().lower())
    if not found:
        return None
    sign = -1 if found["sign"] == "-" else 1
    if found["plain"]:
        whole, _, decimals = found["plain"].replace(",", ".").partition(".")
        digits, last_place = len((whole + decimals).lstrip("0")), Fraction(1, 10 ** len(decimals))
        reading = Reading(sign * _decimal(found["plain"]), last_place, digits, False)
    elif bottom := _decimal(found["bottom"]):
        value = int(found["whole"] or 0) + _decimal(found["top"]) / bottom
        reading = Reading(sign * value, Fraction(0), 0, False)
    else:
        return None
    return reading.in_percent() if found["percent"] else reading


def read_count(text: str) -> Fraction | None:
    """A number that may run to thousands, where 1,000 cannot mean one."""
    reading = read_number(re.sub(r"(?<=[0-9])[,.\s](?=[0-9]{3}(?![0-9]))", "", text))
    return reading.value if reading else None


def read_share(text: str) -> Fraction | None:
    """A share typed beside a percent sign: 55 is 55%, but 0.55 and 1/2 are shares already."""
    reading = read_number(text)
    if reading and not reading.has_percent_sign and reading.last_place and reading.value >= 1:
        reading = reading.in_percent()
    return reading.value if reading else None


@dataclass(frozen=True, eq=False)
class Blank:
    """One box of an exercise. Its words are `blanks.<key>`, and a slip's hint is `slips.<name>`."""

    key: str
    #: A number, or one of `options`. None where the lesson's own judge decides.
    answer: Fraction | int | str | None
    #: The answers that a common mistake leads to, each with the mistake's name.
    slips: Mapping[Any, str] = field(default_factory=dict)
    options: tuple[str, ...] = ()
    #: True for a share, which may be given in percent with or without the sign.
    percent: bool = False

    def judge(self, text: str) -> tuple[State, str]:
        """How this text fares, and the name of the slip if it is one."""
        if not text.strip():
            return "blank", ""
        if not self.options and read_number(text) is None:
            return "unreadable", ""
        if self._means(text, self.answer):
            return "right", ""
        slip = next((name for value, name in self.slips.items() if self._means(text, value)), "")
        return "slip" if slip else "wrong", slip

    def written(self, value: Fraction | int | str | None = None) -> str:
        """The answer, or another value, as it would be written in the box."""
        value = self.answer if value is None else value
        if value is None or isinstance(value, str):
            return value or ""
        if self.percent:
            return with_marks(f"{float(value) * 100:.3g}%")
        return numeral(float(value), ".3g") if value.denominator > 1 else str(value)

    def _means(self, text: str, value: Fraction | int | str | None) -> bool:
        reading = read_number(text)
        if value is None or isinstance(value, str) or reading is None:
            return text == value
        bare = self.percent and not reading.has_percent_sign
        readings = [reading, reading.in_percent()] if bare else [reading]
        return any(each.stands_for(Fraction(value)) for each in readings)


def _decimal(text: str) -> Fraction:
    return Fraction(text.replace(",", ".").rstrip("."))
