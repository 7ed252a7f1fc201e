"""The parts in words, for someone who cannot see them."""

from collections.abc import Iterable, Sequence
from itertools import groupby, islice
from typing import Any

from kitchen_core.sketch import COLOURS, Dice, Grid, Hand, Network, Part, Tile, Track
from kitchen_ui.boards.plain.canvas import piece_of
from kitchen_ui.boards.plain.facts import is_list, text_of
from kitchen_ui.words import WORDS

say = WORDS.under("plain_board").say

_LONGEST_PART = 700
_MOST_READ = 100


def label_for(parts: Sequence[Part], names: Sequence[str]) -> str:
    read = []
    for part in parts:
        contents = _contents(part, names) or say("read.empty")
        contents = contents[:_LONGEST_PART] + "…" * (len(contents) > _LONGEST_PART)
        read.append(say("read.part", label=text_of(part.label), contents=contents))
    return " ".join(read) or say("nothing")


def piece_name(value: Any, names: Sequence[str], blank: str = "") -> str:
    piece = piece_of(value)
    text, colour = text_of(piece.text), piece.colour
    owner = "" if piece.seat is None else seat_name(piece.seat, names)
    is_said = colour not in COLOURS or str(colour) in text.lower()
    words = owner if owner != text else "", "" if is_said else colour, text
    return " ".join(filter(None, words)) or colour or blank or say("read.empty")


def seat_name(seat: int, names: Sequence[str]) -> str:
    return names[seat] if seat < len(names) else str(seat + 1)


def _contents(part: Part, names: Sequence[str]) -> str:
    match part:
        case Grid(rows=rows):
            lines = (
                say("read.row", number=number, contents=_runs(row, names))
                for number, row in enumerate(rows[:20], 1)
            )
            columns = max(map(len, rows), default=0)
            return say("read.grid", rows=len(rows), columns=columns, contents=". ".join(lines))
        case Hand():
            return _runs(part.cards, names, say("read.face_down"))
        case Dice():
            return _runs(part.faces, names, say("read.not_rolled"))
        case Track():
            length = text_of(part.length)
            return ", ".join(
                say("read.place", name=seat_name(seat, names), place=text_of(at), length=length)
                for seat, at in enumerate(part.places)
            )
        case Network():
            return _runs(part.places.values(), names)
        case Tile(value=value):
            return _runs(value if is_list(value) else [value], names)


def _runs(values: Iterable[Any], names: Sequence[str], blank: str = "") -> str:
    read = (piece_name(each, names, blank) for each in islice(values, _MOST_READ))
    runs = ((what, len(list(same))) for what, same in groupby(read))
    return ", ".join(say("read.run", what=what, count=n) if n > 1 else what for what, n in runs)
