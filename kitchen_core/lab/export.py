"""An experiment as a file."""

from collections.abc import Iterator, Mapping, Sequence
from math import isfinite
from typing import Any

from kitchen_core import display
from kitchen_core.errors import BadInput, unknown
from kitchen_core.formats import sheets
from kitchen_core.lab.experiment import Experiment

KINDS = ("csv", "xlsx", "svg", "html")
_SHEET_ROWS = 1_048_575


def export(experiment: Experiment, kind: str) -> bytes:
    if kind not in KINDS:
        raise unknown("kind of lab file called", kind, KINDS)
    if kind == "csv":
        return sheets.to_csv(_cells(experiment.game_rows()))
    if kind == "xlsx":
        return _workbook(experiment)
    return display.result_picture(experiment, "page" if kind == "html" else "svg").encode()


def _workbook(experiment: Experiment) -> bytes:
    games = experiment.game_rows()
    if len(games) > _SHEET_ROWS:
        raise BadInput(f"Excel holds {_SHEET_ROWS:,} rows at most. Save these games as .csv.")
    about = [experiment.title, experiment.sentence, *experiment.code.splitlines()]
    return sheets.to_xlsx(
        {
            "Summary": _cells(experiment.summary_rows()),
            "Games": _cells(games),
            "About": ([line] for line in about),
        }
    )


def _cells(rows: Sequence[Mapping[str, Any]]) -> Iterator[list[Any]]:
    """A header, then the rows. A number that is not known leaves its cell empty."""
    columns = list(dict.fromkeys(name for row in rows for name in row))
    yield columns
    for row in rows:
        values = (row.get(name) for name in columns)
        yield [None if isinstance(v, float) and not isfinite(v) else v for v in values]
