"""The envelope of every JSON file that the kit stores: its kind, its version and its limits."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, fields
from functools import cache, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from kitchen_core.errors import BadInput, quoted, unknown
from kitchen_core.house.rule_set import CARD_FIELD
from kitchen_core.knobs import Rules
from kitchen_core.spec import GameSpec
from kitchen_core.words import WORDS

if TYPE_CHECKING:
    from pydantic import TypeAdapter

say = WORDS.under("formats.stored").say

T = TypeVar("T")

MAX_BYTES = 5_000_000
MAX_DEPTH = 12
MAX_CARDS = 1000
_PREFIX = "kitchen-school/"


class Within:
    """Pydantic's `Field`, for the limits of an annotation. A first board need not wait for it."""

    def __init__(self, **limits: Any) -> None:
        self._limits = limits

    def __get_pydantic_core_schema__(self, shape: Any, handler: Any) -> Any:
        from pydantic import Field

        return handler.generate_schema(Annotated[shape, Field(**self._limits)])


def envelope(kind: str, version: int, body: Mapping[str, Any]) -> dict[str, Any]:
    return {"format": _PREFIX + kind, "version": version, **body}


def wrap(kind: str, version: int, body: Mapping[str, Any]) -> str:
    return json.dumps(envelope(kind, version, body), ensure_ascii=False)


def unwrap(source: str | bytes, kind: str, version: int) -> dict[str, Any]:
    """The content of a file of this kind, in this version or an older one."""
    if len(source) > MAX_BYTES:
        raise BadInput(say("too_big", megabytes=MAX_BYTES // 10**6, kind=kind))
    try:
        data = json.loads(source.lstrip("\ufeff") if isinstance(source, str) else source)
    except (ValueError, RecursionError) as error:
        raise BadInput(say("not_json", kind=kind, why=_why_not_json(error))) from None
    found = data.get("format") if isinstance(data, dict) else None
    if found != _PREFIX + kind:
        if isinstance(found, str) and found.startswith(_PREFIX):
            raise BadInput(say("other_kind", kind=kind, found=quoted(found.removeprefix(_PREFIX))))
        raise BadInput(say("not_ours", kind=kind))
    stored = data.get("version")
    if type(stored) is not int or stored < 1:
        raise BadInput(say("no_version", kind=kind))
    if stored > version:
        raise BadInput(say("newer", kind=kind, found=stored, newest=version))
    if _too_deep(data, MAX_DEPTH):
        raise BadInput(say("too_deep", kind=kind, most=MAX_DEPTH))
    return dict(data)


def kind_of(source: str | bytes) -> str:
    """The kind that a file says it is, to choose its reader by. Empty if it does not say."""
    with suppress(ValueError, RecursionError, AttributeError):
        return str(json.loads(source[:MAX_BYTES]).get("format", "")).removeprefix(_PREFIX)
    return ""


def read_bytes(path: str | Path) -> bytes:
    """A file's content, stopping just past the size limit."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(say("cannot_read", path=path, why=error.strerror)) from None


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
        if isinstance(error, PermissionError):
            raise BadInput(say("cannot_write_if_open", path=path, why=error.strerror)) from None
        raise BadInput(say("cannot_write", path=path, why=error.strerror)) from None


def parsed(shape: type[T], data: Any, what: str) -> T:
    """JSON data as a value of `shape`, or a `BadInput` that says where `what` goes wrong."""
    from pydantic_core import ValidationError

    try:
        value: T = _adapter(shape).validate_json(json.dumps(data), strict=True)  # type: ignore[arg-type]
    except ValidationError as error:
        raise BadInput(say("damaged", what=what, fault=_in_words(error.errors()[0]))) from None
    return value


def rules_to_data(rules: Rules) -> dict[str, Any]:
    """Every knob, not only the changed ones, so that a new default cannot alter an old file."""
    data: dict[str, Any] = {"rules": {name: getattr(rules, name) for name in type(rules).knobs()}}
    if rules.cards is not None:
        data["cards"] = [_card_to_data(card) for card in rules.cards]
    if rules._house_rules:
        data["house_rules"] = list(map(str, rules._house_rules))
    return data


def _card_to_data(card: Any) -> dict[str, Any]:
    # A card with no rule is stored as it always was, so that decks can be compared as data.
    return {name: value for name, value in asdict(card).items() if value or name != CARD_FIELD}


def rules_from_data(spec: GameSpec, data: Mapping[str, Any]) -> Rules:
    knobs = parsed(dict[str, Any], data.get("rules"), say("the_rule_set"))
    for name in knobs:
        if name not in spec.game.rules_type.knobs():
            raise unknown(WORDS.say("knobs.unknown.knob"), name, spec.game.rules_type.knobs())
    rows = data.get("cards")
    if "house_rules" in data:
        knobs["house_rules"] = parsed(list[str], data["house_rules"], say("the_house_rules"))
    return spec.game.rules_type(**knobs, cards=None if rows is None else _cards(spec, rows))


def _cards(spec: GameSpec, rows: Any) -> tuple[Any, ...]:
    if spec.deck is None:
        raise BadInput(say("no_deck", game=spec.title))
    if not isinstance(rows, list) or len(rows) > MAX_CARDS:
        raise BadInput(say("not_cards", most=MAX_CARDS))
    cards = tuple(
        parsed(spec.deck.card_type, row, say("card", number=n)) for n, row in enumerate(rows, 1)
    )
    for number, card in enumerate(cards, 1):
        for each in fields(card):
            value, allowed = getattr(card, each.name), each.metadata["column"]
            for item in value if isinstance(value, tuple) else (value,):
                off_range = type(item) is int and not allowed.low <= item <= allowed.high
                if off_range or (allowed.choices and item not in ("", *allowed.choices)):
                    raise BadInput(
                        say("bad_card", number=number, name=each.name, given=quoted(item))
                    )
    return cards


def _why_not_json(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return say("why_not_json.too_deep", most=MAX_DEPTH)
    if isinstance(error, UnicodeError):
        return say("why_not_json.not_utf8")
    if not isinstance(error, json.JSONDecodeError):
        return say("why_not_json.long_number")
    if not (text := error.doc.strip()):
        return say("why_not_json.empty")
    if not text.startswith("{"):
        return say("why_not_json.other_text")
    if text.count("{") > text.count("}"):
        return say("why_not_json.cut_short")
    return say("why_not_json.garbled", line=error.lineno, character=error.colno)


def _in_words(fault: Mapping[str, Any]) -> str:
    place, details = _place(fault["loc"]), fault.get("ctx", {})
    if fault["type"] == "value_error":
        said = str(details["error"])
        said += "" if said.endswith((".", "?")) else "."
        return say("faults.value_error", place=place, said=said) if place else said
    place = place or say("place.whole")
    if WORDS.get(f"formats.stored.faults.{fault['type']}"):
        return say(f"faults.{fault['type']}", place=place, **details)
    return say("faults.any", place=place)


def _place(path: Sequence[int | str]) -> str:
    steps = [say("place.item", number=s + 1) if isinstance(s, int) else s[:40] for s in path]
    # The others are Pydantic's own marks, such as [key] and list[int].
    ours = [step for step in steps if "[" not in step] or [""]
    return reduce(lambda outer, inner: say("place.within", inner=inner, outer=outer), ours)


@cache
def _adapter(shape: type[Any]) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter

    return TypeAdapter(shape)


def _too_deep(data: Any, room: int) -> bool:
    if not isinstance(data, dict | list):
        return False
    items = data.values() if isinstance(data, dict) else data
    return room == 0 or any(_too_deep(item, room - 1) for item in items)
