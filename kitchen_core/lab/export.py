"""An experiment as a file."""

from io import BytesIO
from typing import Any

from kitchen_core.errors import BadInput, unknown
from kitchen_core.lab import hooks
from kitchen_core.lab.experiment import Experiment

KINDS = ("csv", "xlsx", "svg", "html")
_SHEET_ROWS = 1_048_575


def export(experiment: Experiment, kind: str) -> bytes:
    if kind not in KINDS:
        raise unknown("kind of lab file called", kind, KINDS)
    if kind == "csv":
        # The byte-order mark is how Excel knows that a CSV file is UTF-8.
        return str(experiment.table.map(_inert).to_csv(index=False)).encode("utf-8-sig")
    if kind == "xlsx":
        return _workbook(experiment)
    if hooks.painter is None:
        raise BadInput("Charts are drawn by the user interface: import kitchen_ui first.")
    return hooks.painter(experiment, "page" if kind == "html" else "svg").encode()


def _workbook(experiment: Experiment) -> bytes:
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from pandas import DataFrame, ExcelWriter

    games = experiment.table
    if len(games) > _SHEET_ROWS:
        raise BadInput(f"Excel holds {_SHEET_ROWS:,} rows at most. Save these games as .csv.")
    about = DataFrame({experiment.title: [experiment.sentence, *experiment.code.splitlines()]})
    sheets = {"Summary": experiment.summary, "Games": games, "About": about}

    def printable(value: Any) -> Any:
        return ILLEGAL_CHARACTERS_RE.sub("", value) if isinstance(value, str) else value

    content = BytesIO()
    with ExcelWriter(content, engine="openpyxl") as writer:
        for name, frame in sheets.items():
            frame.map(printable).rename(columns=printable).to_excel(
                writer, sheet_name=name, index=False, freeze_panes=(1, 0)
            )
            for row in writer.sheets[name].iter_rows():
                for cell in row:
                    if cell.data_type == "f":
                        cell.data_type = "s"
    return content.getvalue()


def _inert(value: Any) -> Any:
    """Text that a spreadsheet would run as a formula is marked as text."""
    risky = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if risky else value
