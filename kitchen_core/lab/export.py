"""An experiment's rows as a spreadsheet file."""

from collections.abc import Iterator, Mapping, Sequence
from math import isfinite
from typing import Any

from kitchen_core.errors import BadInput
from kitchen_core.formats import sheets
from kitchen_core.lab.words import WORDS

say = WORDS.under("workbook").say

#: The files that an experiment can be saved as. The last two are pictures.
KINDS = ("csv", "xlsx", "svg", "html")
_SHEET_ROWS = 1_048_575

Rows = Sequence[Mapping[str, Any]]


def noted(games: Rows, notes: Sequence[str]) -> Rows:
    """With the notes in one more column of the first row, since CSV has no place for a comment."""
    if not notes:
        return games
    first, *others = games or [{}]
    return [{**first, say("note"): " ".join(notes)}, *others]


def to_csv(games: Rows) -> bytes:
    return sheets.to_csv(_cells(games))


def to_xlsx(summary: Rows, games: Rows, about: Sequence[str]) -> bytes:
    if len(games) > _SHEET_ROWS:
        raise BadInput(WORDS.say("errors.too_many_rows", most=_SHEET_ROWS))
    return sheets.to_xlsx(
        {
            say("summary"): _cells(summary),
            say("games"): _cells(games),
            say("about"): ([line] for line in about),
        }
    )


def _cells(rows: Rows) -> Iterator[list[Any]]:
    """A header, then the rows. A number that is not known leaves its cell empty."""
    columns = list(dict.fromkeys(name for row in rows for name in row))
    yield columns
    for row in rows:
        values = (row.get(name) for name in columns)
        yield [None if isinstance(v, float) and not isfinite(v) else v for v in values]
