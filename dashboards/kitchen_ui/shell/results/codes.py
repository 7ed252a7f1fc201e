"""A pair's predictions and results as a short code, for rooms where each has its own server.

A code is `KU`, the format's version, and then base-32 numbers: the lesson, the pair, one number
for each of the lesson's keys, and a checksum. Its length follows from the lesson, so codes can be
pasted with any spaces and line breaks, in them or between them.

Version 2 is for a teacher's lesson. That has two digits, and its keys go into the checksum, since
the teacher may change them.
"""

import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from kitchen_core import BadInput
from kitchen_ui.curriculum import catalogue
from kitchen_ui.curriculum.pooling import Meaning, meanings
from kitchen_ui.curriculum.work import DIGITS, PAIR_DIGITS, new_pair
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("results").say

OURS, TEACHERS = "1", "2"
MAX_TEXT = 50_000
_LOOK_ALIKES = str.maketrans("OIL", "011")
# U is not among the digits, so this cannot turn up inside a code.
_START = re.compile(r"KU(?=[0-9IL])")
#: A code that cannot be read: by its start, by its groups, or by its length and its version.
_CODE_LIKE = re.compile(
    r"\bKU[0-9IL][-0-9A-Z]{3,}"
    r"|(?<![-\w])\w{1,6}-\w{5}(?:-\w{1,6})+"
    r"|\b[A-Z0-9]{0,3}[12](?=(?:[A-Z]*[0-9]){3})\w{9,60}"
    r"|\b[A-Z0-9]{0,3}[12]\w{2}(?: \w{5}){2,}"
)
_CHECK_DIGITS = 3
_STEPS = {"number": 100, "share": 1000}

Report = Mapping[str, float | str]


@dataclass
class Pasted:
    #: By lesson, then by pair. A pair's later code replaces its earlier one.
    reports: dict[int, dict[str, Report]] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)


def code_for(visit: Visit, lesson: int, report: Report, pair: str = "") -> str:
    if not _is_a_pair(pair):
        # Until they lock in a prediction, and in work from before pairs had their own.
        if not _is_a_pair(visit.storage.get("pair", "")):
            visit.storage.keep("pair", new_pair())
        pair = visit.storage["pair"]
    values = (_packed(meaning, report.get(key)) for key, meaning in _keys(lesson).items())
    head = f"{OURS}{DIGITS[lesson]}" if catalogue.entry(lesson).is_ours else f"{TEACHERS}{lesson}"
    body = f"{head}{pair}{''.join(map(_written, values))}"
    return "-".join(re.findall(".{1,5}", f"KU{body}{_checksum(body, lesson)}"))


def read_codes(text: str) -> Pasted:
    if len(text) > MAX_TEXT:
        raise BadInput(say("too_long", most=MAX_TEXT))
    upper = [each.upper() if each.isascii() else "-" if each in "‐‑–—" else " " for each in text]
    places = [at for at, each in enumerate(upper) if each.isalnum()]
    squashed, pasted, read_at = "".join(upper[at] for at in places), Pasted(), []
    for start in _START.finditer(squashed):
        if found := _read(squashed[start.end() :][:400].translate(_LOOK_ALIKES)):
            lesson, pair, report, length = found
            pasted.reports.setdefault(lesson, {})[pair] = report
            read_at.append(places[start.start()])
            for at in places[start.start() : start.end() + length]:
                upper[at] = " "
    for rest in _CODE_LIKE.finditer("".join(upper)):
        # A date has no letters, and a name no digits.
        if re.search("[A-Z]", rest[0]) and re.search("[0-9]", rest[0]):
            number = 1 + len(pasted.faults) + sum(at < rest.start() for at in read_at)
            pasted.faults.append(_fault(rest[0], number))
    return pasted


def _fault(code: str, number: int) -> str:
    is_newer, is_a_teachers = re.match("KU[3-9]", code), code.startswith(f"KU{TEACHERS}")
    return say(
        "newer" if is_newer else "other_lesson" if is_a_teachers else "mistyped",
        number=number,
        start=code[:11],
    )


def _is_a_pair(text: str) -> bool:
    return bool(re.fullmatch(f"[{DIGITS}]{{{PAIR_DIGITS}}}", text))


def _keys(lesson: int) -> dict[str, Meaning]:
    return {k: m for k, m in meanings(lesson).items() if k.startswith(("guess.", "hand."))}


def _packed(meaning: Meaning, value: float | str | None) -> int:
    """0 is no answer. A number's sign is its lowest bit."""
    if meaning.kind == "choice":
        return list(meaning.options).index(str(value)) + 1 if value in meaning.options else 0
    if value is None:
        return 0
    steps = round(float(value) * _STEPS[meaning.kind])
    return 1 + 2 * abs(steps) - (steps < 0)


def _unpacked(meaning: Meaning, packed: int) -> float | str:
    if meaning.kind == "choice":
        return list(meaning.options)[packed - 1]
    return (packed // 2) * (1 if packed % 2 else -1) / _STEPS[meaning.kind]


def _written(number: int) -> str:
    """Four bits to a digit, lowest first. The fifth says that more follow."""
    return DIGITS[number] if number < 16 else DIGITS[16 + number % 16] + _written(number // 16)


def _number(digits: Iterator[str]) -> int:
    digit = DIGITS.index(next(digits))
    return digit if digit < 16 else digit - 16 + 16 * _number(digits)


def _checksum(body: str, lesson: int) -> str:
    if body.startswith(TEACHERS):
        body += repr([(key, each.kind, *each.options) for key, each in _keys(lesson).items()])
    total = zlib.crc32(body.encode())
    return "".join(DIGITS[total >> 5 * place & 31] for place in range(_CHECK_DIGITS))


def _read(text: str) -> tuple[int, str, Report, int] | None:
    """The lesson, the pair, their report, and how much of the text the code takes up."""
    if text[0] not in (OURS, TEACHERS):
        return None
    head = (2 if text[0] == OURS else 3) + PAIR_DIGITS
    try:
        lesson = DIGITS.index(text[1]) if text[0] == OURS else int(text[1:3])
        keys, digits = _keys(lesson), iter(text[head:])
        values = [_number(digits) for _ in keys]
        body = text[:head] + "".join(map(_written, values))
        if text.startswith(body + _checksum(body, lesson)):
            given = zip(keys.items(), values, strict=True)
            report = {key: _unpacked(meaning, v) for (key, meaning), v in given if v}
            if all(keys[key].allows(value) for key, value in report.items()):
                return lesson, text[head - PAIR_DIGITS : head], report, len(body) + _CHECK_DIGITS
    except (ValueError, IndexError, OverflowError, StopIteration):
        pass
    return None
