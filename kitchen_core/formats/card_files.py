"""Card files: a deck as people save it in a spreadsheet, read with every fault named."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import MISSING, Field, fields, replace
from difflib import get_close_matches
from itertools import chain, islice
from pathlib import Path
from typing import Any, get_origin

from kitchen_core import registry
from kitchen_core.cards import Column, Deck, Unreadable
from kitchen_core.errors import BadInput, quoted
from kitchen_core.formats import sheets, stored
from kitchen_core.formats.sheets import Row, tidy
from kitchen_core.house.rule_set import CARD_FIELD
from kitchen_core.spec import GameSpec
from kitchen_core.words import WORDS, listed

say = WORDS.under("formats.card_files").say

__all__ = ["read_cards", "write_cards"]

#: Written in a column of its own. A file without that column is read as format 1, which had no
#: column for a house rule.
VERSION = 2
_VERSION_COLUMN = "table_format"
#: Written only for a deck with text that tidying would change. "yes" keeps a row's text as it is.
_EXACT_COLUMN = "exact_text"
MAX_NAME = 80
MAX_LISTED = 30
MOST_FAULTS_SHOWN = 50
#: A title or notes may come before the header, up to this many rows.
_HEADER_WITHIN = 30
_YES = ("yes", "y", "true", "1", "x", "✓", "ja", "wahr", "oui", "vrai", "sí", "verdadero")
_NO = ("no", "n", "false", "0", "-", "nein", "falsch", "non", "faux", "falso")
_WHOLE = re.compile(r"([+-]?\d{1,9})(?:[.,]0{1,2})?")
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d{1,9})?[Ee][+-]\d\d")
_COUNTED = re.compile(r"(?:(\d{1,3}) ?[x×]? )?([^\W\d]\w*)(?: [x×] ?(\d{1,3})\b)? ?")
_JOINED = " + "
_LONGEST_LIST = MAX_LISTED * (MAX_NAME + len(_JOINED))
_SEPARATORS = re.compile(r"[+,;/|&]")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

Note = Callable[[str], None]


def read_cards(game: str, source: str | Path | bytes, note: Note | None = None) -> tuple[Any, ...]:
    """The cards in a .csv or .xlsx file, for `Rules(cards=...)`.

    `BadInput` lists every fault. `note` hears of what was guessed or left out.
    """
    deck = deck_of(registry.find(game))
    content = source if isinstance(source, bytes) else stored.read_bytes(source)
    return _read(deck, content, note or (lambda _: None))


def write_cards(game: str, path: str | Path, cards: Sequence[Any] | None = None) -> None:
    """Write these cards, or else the kit's own, as .csv or .xlsx.

    `BadInput` names any card that would not be read back unchanged, and nothing is written.
    """
    deck = deck_of(registry.find(game))
    kind = Path(path).suffix.lower().removeprefix(".")
    stored.write_bytes(path, card_file(deck, deck.cards() if cards is None else cards, kind))


def deck_of(spec: GameSpec) -> Deck:
    if spec.deck is None:
        raise BadInput(say("no_deck", game=spec.title))
    return replace(spec.deck, vocabulary=spec.game.rules_type._vocabulary)


def card_file(deck: Deck, cards: Iterable[Any], kind: str) -> bytes:
    """A file that reads back as exactly these cards, or else a `BadInput`."""
    if kind not in ("csv", "xlsx"):
        raise BadInput(say("wrong_ending", given=quoted(f".{kind}")))
    cards = tuple(cards)
    rows: list[Sequence[object]] = [[*deck.columns, _VERSION_COLUMN]]
    rows += [[*cells_of(card).values(), VERSION] for card in cards]
    guide = [[name, column.help, allowed(deck, name)] for name, column in deck.columns.items()]
    if any(exact := [_needs_exact(card) for card in cards]):
        marks = [_EXACT_COLUMN, *("yes" if needed else "" for needed in exact)]
        rows = [[*row, mark] for row, mark in zip(rows, marks, strict=True)]
        guide.append([_EXACT_COLUMN, say("workbook.exact_meaning"), say("workbook.exact_allowed")])
    if kind == "csv":
        content = sheets.to_csv(rows)
    else:
        header = WORDS.lines("formats.card_files.workbook.help_header")
        content = sheets.to_xlsx(
            {say("workbook.cards"): rows, say("workbook.help"): [header, *guide]}
        )
    # With no cards, it is a form to fill in.
    if cards and (faults := _lost(deck, cards, content)):
        raise _refusal([say("cannot_save"), *faults])
    return content


def cells_of(card: Any) -> dict[str, str | int]:
    def cell(value: Any) -> str | int:
        if isinstance(value, bool):
            return "yes" if value else "no"
        return _JOINED.join(map(str, value)) if isinstance(value, tuple) else value

    return {each.name: cell(getattr(card, each.name)) for each in fields(card)}


def allowed(deck: Deck, name: str) -> str:
    """What may go in a column, in words."""
    shape, column = deck.shapes[name], deck.columns[name]
    names = list(filter(None, column.choices))
    if name == CARD_FIELD:
        return repr(deck.vocabulary)
    if get_origin(shape) is tuple:
        return say("allowed.some_of", names=names) if names else say("allowed.any_list")
    if shape is bool:
        return say("allowed.yes_or_no")
    if shape is int:
        return say("allowed.whole", low=column.low, high=column.high)
    return listed(names, "commas") or say("allowed.text")


def card_from(deck: Deck, cells: Mapping[str, str], where: str, exact: Collection[str] = ()) -> Any:
    """One card from the text of its cells. `BadInput` has a line for each fault.

    Free text in the `exact` columns is not tidied, and splits into a list only at " + ".
    """
    values, faults, shapes = {}, [], deck.shapes
    for each in fields(deck.card_type):
        try:
            text = cells.get(each.name, "")
            if each.name == CARD_FIELD:
                values[each.name] = _house_rule(deck, text)
            else:
                values[each.name] = _value(each, shapes[each.name], text, each.name in exact)
        except BadInput as problem:
            faults += [
                say("in_cell", where=where, column=each.name, problem=line)
                for line in str(problem).splitlines()
            ]
    if faults:
        raise BadInput("\n".join(faults))
    try:
        return deck.card_type(**values)
    except BadInput as problem:
        raise BadInput(say("in_card", where=where, problem=problem)) from None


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


def _read(deck: Deck, content: bytes, note: Note) -> tuple[Any, ...]:
    if not content:
        raise BadInput(say("empty"))
    header, rows = _header_and_rows(deck, content, note)
    _check_version(header, rows)
    places, faults = _places(deck, header, note)
    if len(rows) > stored.MAX_CARDS:
        raise BadInput(say("too_many_cards", cards=len(rows), most=stored.MAX_CARDS))
    cards = []
    for row in rows if not faults else ():
        if any(map(tidy, row.cells[len(header.cells) :])):
            faults.append(say("too_many_cells", number=row.number))
            continue
        cells = {name: row.cells[at] for name, at in places.items() if at < len(row.cells)}
        exact = deck.columns if _key(cells.get(_EXACT_COLUMN, "")) in _YES else ()
        try:
            cards.append(card_from(deck, cells, say("row", number=row.number), exact))
        except BadInput as problem:
            faults += str(problem).splitlines()
    if faults:
        raise _refusal(faults)
    if not cards:
        raise BadInput(say("no_cards"))
    return tuple(cards)


def _refusal(faults: list[str]) -> BadInput:
    shown, more = faults[:MOST_FAULTS_SHOWN], len(faults) - MOST_FAULTS_SHOWN
    return BadInput("\n".join([*shown, say("more_faults", more=more)] if more > 0 else shown))


def _needs_exact(card: Any) -> bool:
    values = [getattr(card, each.name) for each in fields(card)]
    items = [str(item) for value in values if isinstance(value, tuple) for item in value]
    texts = items + [value for value in values if isinstance(value, str)]
    return any(tidy(text) != text for text in texts) or any(map(_SEPARATORS.search, items))


def _lost(deck: Deck, cards: Sequence[Any], content: bytes) -> list[str]:
    """What a file has failed to carry of the cards that it was made from."""
    try:
        back = _read(deck, content, lambda _: None)
    except BadInput as problem:
        return str(problem).splitlines()
    return [
        say("cannot_hold", number=number, column=name, cell=cell)
        for number, (card, read) in enumerate(zip(cards, back, strict=True), 2)
        for name, cell in cells_of(card).items()
        # A rule comes back in its usual spelling.
        if getattr(read, name) != getattr(card, name) and name != CARD_FIELD
    ]


def _key(text: str) -> str:
    return re.sub(r"[\s_-]+", "_", tidy(text).casefold()).strip("_:*")


def _header_and_rows(deck: Deck, content: bytes, note: Note) -> tuple[Row, list[Row]]:
    """From the reading whose header names the most columns."""

    def known(row: Row) -> int:
        return len({_key(cell) for cell in row.cells} & deck.columns.keys())

    found = []
    for name, rest in sheets.readings(content, note):
        top = list(islice(rest, _HEADER_WITHIN))
        best = max(top, key=known, default=None)
        if best and known(best) > 1:
            found.append((name, best, chain(top[top.index(best) :], rest)))
        if len(found) > 1 and sheets.is_workbook(content):
            titles = [quoted(title) for title, _, _ in found]
            raise BadInput(say("several_sheets", titles=titles))
    if not found:
        raise BadInput(say("header.none", columns=deck.columns))
    _, header, rows = max(found, key=lambda reading: known(reading[1]))
    below, headings = [], list(map(tidy, header.cells))
    for row in rows:
        if row.fault:
            raise BadInput(row.fault)
        if list(map(tidy, row.cells)) != headings:
            below.append(row)
    return header, below


def _check_version(header: Row, rows: Sequence[Row]) -> None:
    # The lowest counts, since a spreadsheet counts up when a row is dragged down.
    places = [at for at, cell in enumerate(header.cells) if _key(cell) == _VERSION_COLUMN]
    cells = (tidy(cell) for row in rows for at in places for cell in row.cells[at : at + 1])
    stated = min((int(found[1]) for cell in cells if (found := _WHOLE.fullmatch(cell))), default=1)
    if stated > VERSION:
        raise BadInput(say("newer", column=_VERSION_COLUMN, found=stated, newest=VERSION))


def _places(deck: Deck, header: Row, note: Note) -> tuple[dict[str, int], list[str]]:
    """Where each column is, and what is wrong with the header."""
    keys, number = [_key(cell) for cell in header.cells], header.number
    places = {key: at for at, key in enumerate(keys) if key in (*deck.columns, _EXACT_COLUMN)}
    extra = [key for key in keys if key and key not in (*places, _VERSION_COLUMN)]
    counts = Counter(keys)
    faults = [say("header.twice", number=number, column=key) for key in places if counts[key] > 1]
    for each in fields(deck.card_type):
        if each.name in places:
            continue
        if close := get_close_matches(each.name, [key[:40] for key in extra], 1, 0.75):
            faults.append(
                say("header.did_you_mean", number=number, given=close[0], column=each.name)
            )
        elif each.default is MISSING:
            faults.append(say("header.missing", number=number, column=each.name))
        elif each.name != CARD_FIELD:
            note(say("header.defaulted", column=each.name))
    if extra:
        note(say("header.left_out", columns=map(quoted, extra)))
    return places, faults


def _house_rule(deck: Deck, text: str) -> str:
    if isinstance(text, Unreadable):
        raise BadInput(say("cell.unreadable", why=text))
    if not (tidy(text) and deck.vocabulary):
        return tidy(text)
    return str(deck.vocabulary.checked(text))


def _value(field: Field[Any], shape: Any, text: str, exact: bool) -> Any:
    column: Column = field.metadata["column"]
    if isinstance(text, Unreadable):
        raise BadInput(say("cell.unreadable", why=text))
    exact = exact and shape in (str, tuple[str, ...]) and not column.choices
    text = text if exact else tidy(text)
    if not text:
        if field.default is MISSING:
            raise BadInput(say("cell.empty"))
        return field.default
    if get_origin(shape) is not tuple:
        return _single(column, shape, text)
    parts = text.split(_JOINED) if exact else _listed(column, text[: _LONGEST_LIST + 1])
    if len(parts) > MAX_LISTED or len(text) > _LONGEST_LIST:
        raise BadInput(say("cell.too_many", most=MAX_LISTED))
    items, faults = [], []
    for part in parts:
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
    for part in filter(None, map(str.strip, _SEPARATORS.split(text))):
        if not column.choices or _key(part) in column.choices or _COUNTED.sub("", part):
            items.append(part)
            continue
        for before, name, after in _COUNTED.findall(part):
            items += [name] * int(before or 1) * min(int(after or 1), MAX_LISTED + 1)
    return items


def _single(column: Column, shape: type, text: str) -> Any:
    if shape is bool:
        if text.casefold() not in _YES + _NO:
            raise BadInput(say("cell.not_yes_or_no", given=quoted(text)))
        return text.casefold() in _YES
    if shape is int:
        plain = f"{float(text.replace(',', '.')):.12g}" if _SCIENTIFIC.fullmatch(text) else text
        match = _WHOLE.fullmatch(plain)
        if not match or not column.low <= int(match[1]) <= column.high:
            raise BadInput(
                say("cell.not_whole", low=column.low, high=column.high, given=quoted(text))
            )
        return int(match[1])
    if _CONTROL.search(text):
        raise BadInput(say("cell.control_character"))
    if len(text) > MAX_NAME:
        raise BadInput(say("cell.too_long", given=quoted(text), most=MAX_NAME))
    if column.choices and _key(text) not in column.choices:
        options = list(filter(None, column.choices))
        if close := get_close_matches(_key(text), options, 1):
            raise BadInput(say("cell.did_you_mean", given=text, name=close[0]))
        raise BadInput(say("cell.choose_from", given=text, names=options))
    return _key(text) if column.choices else text
