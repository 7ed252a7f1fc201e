"""The envelope of every JSON file that the kit stores: its kind, its version and its limits."""

import json
from collections.abc import Mapping
from dataclasses import asdict, fields
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from kitchen_core.errors import BadInput, quoted, unknown
from kitchen_core.knobs import Rules
from kitchen_core.spec import GameSpec

T = TypeVar("T")

MAX_BYTES = 5_000_000
MAX_DEPTH = 12
MAX_CARDS = 1000
_PREFIX = "kitchen-school/"
#: By Pydantic's name for the fault.
_FAULTS = {
    "missing": "is missing",
    "bool_type": "must be true or false",
    "int_type": "must be a whole number",
    "float_type": "must be a number",
    "string_type": "must be text",
    "list_type": "must be a list",
    "tuple_type": "must be a list",
    "literal_error": "must be {expected}",
    "greater_than_equal": "must be at least {ge}",
    "less_than_equal": "must be at most {le}",
    "too_long": "has more than {max_length} items",
    "string_too_long": "is longer than {max_length} letters",
    "json_invalid": "holds a broken letter or number",
}


def wrap(kind: str, version: int, body: Mapping[str, Any]) -> str:
    return json.dumps({"format": _PREFIX + kind, "version": version, **body}, ensure_ascii=False)


def unwrap(source: str | bytes, kind: str, version: int) -> dict[str, Any]:
    """The content of a file of this kind, in this version or an older one."""
    if len(source) > MAX_BYTES:
        raise BadInput(f"This file is over {MAX_BYTES // 10**6} MB, too big for a {kind}.")
    try:
        data = json.loads(source.lstrip("\ufeff") if isinstance(source, str) else source)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"This is not a {kind}, or it is damaged: {_why_not_json(error)}.") from None
    found = data.get("format") if isinstance(data, dict) else None
    if found != _PREFIX + kind:
        ours = isinstance(found, str) and found.startswith(_PREFIX)
        instead = f" It is a {quoted(str(found).removeprefix(_PREFIX))} file." if ours else ""
        raise BadInput(f"This is not a Kitchen School {kind}.{instead}")
    stored = data.get("version")
    if type(stored) is not int or stored < 1:
        raise BadInput(f"This {kind} is damaged: it has no format version, such as 1.")
    if stored > version:
        raise BadInput(
            f"This {kind} comes from a newer Kitchen School (format {stored}; this one reads up "
            f"to {version}). Update the kit to open it."
        )
    if _too_deep(data, MAX_DEPTH):
        raise BadInput(f"This {kind} is damaged: it nests more than {MAX_DEPTH} deep.")
    return dict(data)


def read_bytes(path: str | Path) -> bytes:
    """A file's content, stopping just past the size limit."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None


def write_bytes(path: str | Path, content: bytes) -> None:
    """Write a file whole or not at all, so that a full disk spoils no earlier copy."""
    target = Path(path)
    draft = target.parent / f".{target.name}.part"
    try:
        draft.write_bytes(content)
        draft.replace(target)
    except OSError as error:
        if draft.is_file():
            draft.unlink()
        # Windows gives no other sign that a program has the file open.
        advice = " If it is open elsewhere, close it." if isinstance(error, PermissionError) else ""
        raise BadInput(f"Cannot write {path}: {error.strerror}.{advice}") from None


def parsed(shape: type[T], data: Any, what: str) -> T:
    """JSON data as a value of `shape`, or a `BadInput` that says where `what` goes wrong."""
    try:
        value: T = _adapter(shape).validate_json(json.dumps(data), strict=True)  # type: ignore[arg-type]
    except ValidationError as error:
        raise BadInput(f"{what} is damaged: {_in_words(error.errors()[0])}") from None
    return value


def rules_to_data(rules: Rules) -> dict[str, Any]:
    """Every knob, not only the changed ones, so that a new default cannot alter an old file."""
    data: dict[str, Any] = {"rules": {name: getattr(rules, name) for name in rules.knobs()}}
    if rules.cards is not None:
        data["cards"] = [asdict(card) for card in rules.cards]
    return data


def rules_from_data(spec: GameSpec, data: Mapping[str, Any]) -> Rules:
    knobs = parsed(dict[str, Any], data.get("rules"), "The rule set")
    for name in knobs:
        if name not in spec.game.rules_type.knobs():
            raise unknown("knob", name, spec.game.rules_type.knobs())
    rows = data.get("cards")
    return spec.game.rules_type(**knobs, cards=None if rows is None else _cards(spec, rows))


def _cards(spec: GameSpec, rows: Any) -> tuple[Any, ...]:
    if spec.deck is None:
        raise BadInput(f"{spec.title} has no deck that can be replaced.")
    if not isinstance(rows, list) or len(rows) > MAX_CARDS:
        raise BadInput(f"The cards must be a list of at most {MAX_CARDS}.")
    cards = tuple(parsed(spec.deck.card_type, row, f"Card {n}") for n, row in enumerate(rows, 1))
    for number, card in enumerate(cards, 1):
        for each in fields(card):
            value, allowed = getattr(card, each.name), each.metadata["column"]
            for item in value if isinstance(value, tuple) else (value,):
                off_range = type(item) is int and not allowed.low <= item <= allowed.high
                if off_range or (allowed.choices and item not in ("", *allowed.choices)):
                    raise BadInput(f"Card {number} is damaged: {each.name} is {quoted(item)}.")
    return cards


def _why_not_json(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return f"it nests more than {MAX_DEPTH} deep"
    if isinstance(error, UnicodeError):
        return "it is not text saved as UTF-8"
    if not isinstance(error, json.JSONDecodeError):
        return "it holds a number that is too long"
    if not (text := error.doc.strip()):
        return "it is empty"
    if not text.startswith("{"):
        return "it holds some other kind of text"
    if text.count("{") > text.count("}"):
        return "it is cut short. Save or download it again"
    return f"it stops making sense at line {error.lineno}, character {error.colno}"


def _in_words(fault: Mapping[str, Any]) -> str:
    steps = [f"item {step + 1}" if isinstance(step, int) else step[:40] for step in fault["loc"]]
    # The others are Pydantic's own marks, such as [key] and list[int].
    place = " of ".join(step for step in reversed(steps) if "[" not in step)
    details = fault.get("ctx", {})
    if fault["type"] == "value_error":
        said = str(details["error"])
        return f"{place and f'in {place}, '}{said}{'' if said.endswith(('.', '?')) else '.'}"
    words = _FAULTS.get(fault["type"], "is not as the kit wrote it")
    return f"{place or 'it'} {words.format_map(details)}."


@cache
def _adapter(shape: type[Any]) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _too_deep(data: Any, room: int) -> bool:
    if not isinstance(data, dict | list):
        return False
    items = data.values() if isinstance(data, dict) else data
    return room == 0 or any(_too_deep(item, room - 1) for item in items)
