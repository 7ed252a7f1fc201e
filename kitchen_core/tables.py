"""Card tables: a deck as people save it in a spreadsheet, read with every fault named."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import MISSING, Field, fields
from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_origin

from kitchen_core import registry, sheets, stored
from kitchen_core.cards import Column, Deck
from kitchen_core.errors import BadInput, quoted
from kitchen_core.sheets import Row
from kitchen_core.spec import GameSpec

__all__ = ["read_cards", "write_cards"]

#: Written in a column of its own. A table without that column is read as format 1.
VERSION = 1
_VERSION_COLUMN = "table_format"
MAX_NAME = 80
MAX_LISTED = 30
MOST_FAULTS_SHOWN = 50
#: A title or notes may come before the header, up to this many rows.
_HEADER_WITHIN = 30
_YES = ("yes", "y", "true", "1", "x", "✓", "ja", "wahr", "oui", "vrai", "sí", "verdadero")
_NO = ("no", "n", "false", "0", "-", "nein", "falsch", "non", "faux", "falso")
_WHOLE = re.compile(r"([+-]?\d{1,9})(?:[.,]0{1,2})?")
_COUNTED = re.compile(r"(?:(\d{1,3}) ?[x×]? )?([^\W\d]\w*)(?: [x×] ?(\d{1,3})\b)? ?")

Note = Callable[[str], None]


def read_cards(game: str, source: str | Path | bytes, note: Note | None = None) -> tuple[Any, ...]:
    """The cards in a .csv or .xlsx file, for `Rules(cards=...)`.

    `BadInput` lists every fault. `note` hears of what was guessed or left out.
    """
    deck, note = deck_of(registry.find(game)), note or (lambda _: None)
    content = source if isinstance(source, bytes) else stored.read_bytes(source)
    header, rows = _table(deck, content, note)
    _check_version(header, rows)
    places, faults = _places(deck, header, note)
    if len(rows) > stored.MAX_CARDS:
        raise BadInput(f"This table has {len(rows):,} cards. The most is {stored.MAX_CARDS:,}.")
    cards = []
    for row in rows if not faults else ():
        if any(row.cells[len(header.cells) :]):
            faults.append(
                f"Row {row.number} has more cells than the header. Put quotation marks around a "
                "cell with a comma in it, or give the extra column a heading."
            )
            continue
        cells = {name: row.cells[at] for name, at in places.items() if at < len(row.cells)}
        try:
            cards.append(card_from(deck, cells, f"Row {row.number}"))
        except BadInput as problem:
            faults += str(problem).splitlines()
    if faults:
        more = len(faults) - MOST_FAULTS_SHOWN
        raise BadInput("\n".join(faults[:MOST_FAULTS_SHOWN] + [f"And {more} more."] * (more > 0)))
    if not cards:
        raise BadInput("This table has a header but no cards.")
    return tuple(cards)


def write_cards(game: str, path: str | Path, cards: Sequence[Any] | None = None) -> None:
    """Write these cards, or else the kit's own, as .csv or .xlsx."""
    deck = deck_of(registry.find(game))
    kind = Path(path).suffix.lower().removeprefix(".")
    stored.write_bytes(path, table_file(deck, deck.cards() if cards is None else cards, kind))


def deck_of(spec: GameSpec) -> Deck:
    if spec.deck is None:
        raise BadInput(f"{spec.title} has no cards that can be replaced.")
    return spec.deck


def table_file(deck: Deck, cards: Iterable[Any], kind: str) -> bytes:
    rows: list[Sequence[object]] = [[*deck.columns, _VERSION_COLUMN]]
    rows += [[*cells_of(card).values(), VERSION] for card in cards]
    if kind == "csv":
        return sheets.to_csv(rows)
    if kind != "xlsx":
        raise BadInput(f"A card table's name ends in .csv or .xlsx, not {quoted('.' + kind)}.")
    guide = [[name, column.help, allowed(deck, name)] for name, column in deck.columns.items()]
    return sheets.to_xlsx({"Cards": rows, "Help": [["Column", "Meaning", "Allowed"], *guide]})


def cells_of(card: Any) -> dict[str, str | int]:
    def cell(value: Any) -> str | int:
        if isinstance(value, bool):
            return "yes" if value else "no"
        return " + ".join(map(str, value)) if isinstance(value, tuple) else value

    return {each.name: cell(getattr(card, each.name)) for each in fields(card)}


def allowed(deck: Deck, name: str) -> str:
    """What may go in a column, in words."""
    shape, column = deck.shapes[name], deck.columns[name]
    options = ", ".join(filter(None, column.choices))
    if get_origin(shape) is tuple:
        return f"{options or 'any'}; join several with +"
    return {bool: "yes or no", int: f"{column.low} to {column.high}"}.get(shape, options or "text")


def card_from(deck: Deck, cells: Mapping[str, str], where: str) -> Any:
    """One card from the text of its cells. `BadInput` has a line for each fault."""
    values, faults, shapes = {}, [], deck.shapes
    for each in fields(deck.card_type):
        try:
            values[each.name] = _value(each, shapes[each.name], cells.get(each.name, ""))
        except BadInput as problem:
            faults += [f"{where}, column {each.name}: {line}" for line in str(problem).splitlines()]
    if faults:
        raise BadInput("\n".join(faults))
    try:
        return deck.card_type(**values)
    except BadInput as problem:
        raise BadInput(f"{where}: {problem}") from None


def unplayable(spec: GameSpec, cards: Sequence[Any]) -> dict[str, str]:
    """For each chapter that some table cannot play with these cards, the reason."""
    reasons: dict[str, str] = {}
    for chapter in spec.chapters:
        for players in [chapter.players] if chapter.players else spec.game.player_counts:
            try:
                spec.game(spec.rules_of(chapter).but(cards=cards), players)
            except BadInput as problem:
                reasons.setdefault(chapter.id, str(problem))
    return reasons


def _key(text: str) -> str:
    return re.sub(r"[\s_-]+", "_", text.casefold()).strip("_:*")


def _table(deck: Deck, content: bytes, note: Note) -> tuple[Row, list[Row]]:
    """The header, and the rows under it."""

    def known(row: Row) -> int:
        return len({_key(cell) for cell in row.cells} & deck.columns.keys())

    tables = {}
    for name, rows in sheets.readings(content, note).items():
        header = max(rows[:_HEADER_WITHIN], key=known, default=None)
        if header and known(header) > 1:
            below = [
                row for row in rows if row.number > header.number and row.cells != header.cells
            ]
            tables[name] = header, below
    if not tables:
        raise BadInput(f"No row names the columns. One must read: {', '.join(deck.columns)}.")
    if len(tables) > 1 and content.startswith(b"PK"):
        raise BadInput(f"The sheets {' and '.join(map(quoted, tables))} each hold cards. Keep one.")
    return max(tables.values(), key=lambda table: known(table[0]))


def _check_version(header: Row, rows: Sequence[Row]) -> None:
    # The lowest counts, since a spreadsheet counts up when a row is dragged down.
    places = [at for at, cell in enumerate(header.cells) if _key(cell) == _VERSION_COLUMN]
    cells = (cell for row in rows for at in places for cell in row.cells[at : at + 1])
    stated = min((int(found[1]) for cell in cells if (found := _WHOLE.fullmatch(cell))), default=1)
    if stated > VERSION:
        raise BadInput(
            f"This table comes from a newer Kitchen School ({_VERSION_COLUMN} {stated}; this one "
            f"reads up to {VERSION}). Update the kit to open it."
        )


def _places(deck: Deck, header: Row, note: Note) -> tuple[dict[str, int], list[str]]:
    """Where each column is, and what is wrong with the header."""
    keys, where = [_key(cell) for cell in header.cells], f"Row {header.number}"
    places = {key: at for at, key in enumerate(keys) if key in deck.columns}
    extra = [key for key in keys if key and key not in (*places, _VERSION_COLUMN)]
    counts = Counter(keys)
    faults = [f"{where}: the column {key} is there twice." for key in places if counts[key] > 1]
    for each in fields(deck.card_type):
        if each.name in places:
            continue
        if close := get_close_matches(each.name, [key[:40] for key in extra], 1, 0.75):
            faults.append(f"{where}, column {close[0]}: did you mean {each.name}?")
        elif each.default is MISSING:
            faults.append(f"{where}: the column {each.name} is missing.")
        else:
            note(f"There is no column {each.name}, so every card has the usual value.")
    if extra:
        note(f"These columns were left out: {', '.join(map(quoted, extra))}.")
    return places, faults


def _value(field: Field[Any], shape: Any, text: str) -> Any:
    column: Column = field.metadata["column"]
    if isinstance(text, sheets.Unreadable):
        raise BadInput(f"{text}.")
    if not text:
        if field.default is MISSING:
            raise BadInput("it is empty.")
        return field.default
    if get_origin(shape) is not tuple:
        return _single(column, shape, text)
    items, faults = [], []
    for part in _listed(column, text):
        try:
            items.append(_single(column, shape.__args__[0], part))
        except BadInput as problem:
            faults.append(str(problem))
    if faults:
        raise BadInput("\n".join(dict.fromkeys(faults)))
    return tuple(items)


def _listed(column: Column, text: str) -> list[str]:
    """The items of "cheese + 2 bread", "cheese, bread x2" or "cheese bread bread"."""
    items = []
    for part in filter(None, map(str.strip, re.split(r"[+,;/|&]", text[: MAX_LISTED * MAX_NAME]))):
        if not column.choices or _key(part) in column.choices or _COUNTED.sub("", part):
            items.append(part)
            continue
        for before, name, after in _COUNTED.findall(part):
            items += [name] * int(before or 1) * min(int(after or 1), MAX_LISTED + 1)
    if len(items) > MAX_LISTED or len(text) > MAX_LISTED * MAX_NAME:
        raise BadInput(f"it lists more than {MAX_LISTED} things.")
    return items


def _single(column: Column, shape: type, text: str) -> Any:
    if shape is bool:
        if text.casefold() not in _YES + _NO:
            raise BadInput(f"write yes or no, not {quoted(text)}.")
        return text.casefold() in _YES
    if shape is int:
        match = _WHOLE.fullmatch(text)
        if not match or not column.low <= int(match[1]) <= column.high:
            wanted = f"a whole number from {column.low} to {column.high}"
            raise BadInput(f"write {wanted}, not {quoted(text)}.")
        return int(match[1])
    if len(text) > MAX_NAME:
        raise BadInput(f"{quoted(text)} is longer than {MAX_NAME} letters.")
    if re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text):
        raise BadInput("it holds a control character; type it again.")
    if column.choices and _key(text) not in column.choices:
        options = list(filter(None, column.choices))
        close = get_close_matches(_key(text), options, 1)
        advice = f"did you mean {close[0]}?" if close else f"choose from {', '.join(options)}."
        raise BadInput(f"{text}: {advice}")
    return _key(text) if column.choices else text
