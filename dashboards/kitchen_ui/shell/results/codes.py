"""A pair's predictions and results as a short code, for rooms where each has its own server.

A code is `KU`, the format's version, and then base-32 numbers: the lesson, the pair, one number
for each of the lesson's keys, and a checksum. Its length follows from the lesson, so codes can be
pasted with any spaces and line breaks, in them or between them.
"""

import re
import secrets
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from kitchen_core import BadInput
from kitchen_ui.curriculum.pooling import Meaning, meanings
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("results").say

VERSION = 1
MAX_TEXT = 50_000
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
# U is not among the digits, so this cannot turn up inside a code.
_START = re.compile(r"KU(?=[0-9IL])")
_PAIR_DIGITS, _CHECK_DIGITS = 4, 3
_STEPS = {"number": 100, "share": 1000}

Report = Mapping[str, float | str]


@dataclass
class Pasted:
    #: By lesson, then by pair. A pair's later code replaces its earlier one.
    reports: dict[int, dict[str, Report]] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)


def code_for(visit: Visit, lesson: int, report: Report) -> str:
    if not re.fullmatch(f"[{_DIGITS}]{{{_PAIR_DIGITS}}}", visit.storage.get("pair", "")):
        visit.storage.keep("pair", "".join(secrets.choice(_DIGITS) for _ in range(_PAIR_DIGITS)))
    values = (_packed(meaning, report.get(key)) for key, meaning in _keys(lesson).items())
    body = f"{VERSION}{_DIGITS[lesson]}{visit.storage['pair']}{''.join(map(_written, values))}"
    return "-".join(re.findall(".{1,5}", f"KU{body}{_checksum(body)}"))


def read_codes(text: str) -> Pasted:
    if len(text) > MAX_TEXT:
        raise BadInput(say("too_long", most=MAX_TEXT))
    pasted, number = Pasted(), 1
    for rest in _START.split(re.sub(r"[\W_]+", "", text).upper())[1:]:
        code = rest[:400].translate(_LOOK_ALIKES)
        known_version = code[0] == str(VERSION)
        if known_version and (found := _read(code)):
            lesson, pair, report = found
            pasted.reports.setdefault(lesson, {})[pair] = report
        elif rest[:5].isalpha():
            # Kulwant is a name, and no mistyped code.
            continue
        else:
            start = f"KU{rest[:3]}-{rest[3:8]}"
            fault = say("mistyped" if known_version else "newer", number=number, start=start)
            pasted.faults.append(fault)
        number += 1
    return pasted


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
    return _DIGITS[number] if number < 16 else _DIGITS[16 + number % 16] + _written(number // 16)


def _number(digits: Iterator[str]) -> int:
    digit = _DIGITS.index(next(digits))
    return digit if digit < 16 else digit - 16 + 16 * _number(digits)


def _checksum(body: str) -> str:
    total = zlib.crc32(body.encode())
    return "".join(_DIGITS[total >> 5 * place & 31] for place in range(_CHECK_DIGITS))


def _read(text: str) -> tuple[int, str, Report] | None:
    head = 2 + _PAIR_DIGITS
    try:
        lesson, digits = _DIGITS.index(text[1]), iter(text[head:])
        keys = _keys(lesson)
        values = [_number(digits) for _ in keys]
        body = text[:head] + "".join(map(_written, values))
        if text.startswith(body + _checksum(body)):
            given = zip(keys.items(), values, strict=True)
            report = {key: _unpacked(meaning, v) for (key, meaning), v in given if v}
            if all(keys[key].allows(value) for key, value in report.items()):
                return lesson, text[2:head], report
    except (ValueError, IndexError, OverflowError, StopIteration):
        pass
    return None
