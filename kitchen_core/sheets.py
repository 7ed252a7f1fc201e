"""Spreadsheet files as rows of text, however they were saved. Text stays text both ways."""

import codecs
import csv
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date, time, timedelta
from io import BytesIO, StringIO
from typing import Any, NamedTuple

from kitchen_core.errors import BadInput

MAX_BYTES = 2_000_000
MAX_UNPACKED = 10_000_000
MAX_ROWS = 5000
MAX_COLUMNS = 200
MAX_SHEETS = 20

_DELIMITERS = (",", ";", "\t", "|")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
#: Likeliest first: it wins a tie.
_LATIN_ENCODINGS = ("cp1252", "cp1250", "mac_roman")
_OTHER_ENCODINGS = ("cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp949", "cp950")
_FORMULA_LIKE = re.compile(r"'*\s*[=+\-@]")
_INVISIBLE = re.compile("[\ufeff\u200b]")


class Unreadable(str):
    """Stands for a cell whose meaning is lost. The text says why."""


class Row(NamedTuple):
    #: As the spreadsheet numbers it.
    number: int
    cells: list[str]


def readings(content: bytes, note: Callable[[str], None]) -> dict[str, list[Row]]:
    """The tables that the file may hold: a workbook's sheets, or text split by each delimiter."""
    if len(content) > MAX_BYTES:
        raise BadInput(f"This file is over {MAX_BYTES // 10**6} MB, too big for a table of cards.")
    if content.startswith(b"PK"):
        return _sheets(content)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInput("This is an old or locked Excel file. Save it as .xlsx or .csv.")
    text = _decoded(content, note)
    return {delimiter: _split(text, delimiter) for delimiter in _DELIMITERS}


def to_csv(rows: Iterable[Sequence[object]]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows([inert(cell) for cell in row] for row in rows)
    # The byte-order mark is how Excel knows that a CSV file is UTF-8.
    return text.getvalue().encode("utf-8-sig")


def to_xlsx(sheets: Mapping[str, Iterable[Sequence[object]]]) -> bytes:
    """A workbook of these sheets, each with its first row as a header."""
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Font

    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        widths: dict[str, int] = {}
        for down, row in enumerate(rows, 1):
            for across, value in enumerate(row, 1):
                cell = sheet.cell(down, across)
                cell.value = (
                    ILLEGAL_CHARACTERS_RE.sub("", value) if isinstance(value, str) else value
                )
                if isinstance(value, str):
                    cell.data_type, cell.number_format = "s", "@"
                if down == 1:
                    cell.font = Font(bold=True)
                widths[cell.column_letter] = max(widths.get(cell.column_letter, 0), len(str(value)))
        for letter, width in widths.items():
            sheet.column_dimensions[letter].width = min(50, width + 2)
    content = BytesIO()
    book.save(content)
    return content.getvalue()


def inert(value: object) -> object:
    """Marks text that a spreadsheet would run as a formula. Reading takes the mark off again."""
    return f"'{value}" if isinstance(value, str) and _FORMULA_LIKE.match(value) else value


def _decoded(content: bytes, note: Callable[[str], None]) -> str:
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), "utf-8")
    if encoding == "utf-8" and content[:200].count(0) > 20:
        encoding = "utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be"
    try:
        return content.decode(encoding)
    except UnicodeError:
        if encoding != "utf-8":
            raise BadInput("This file is not a table. Save it as .csv or .xlsx.") from None
    encoding = _likeliest_encoding(content)
    note(f"The file is not UTF-8, so it was read as {encoding}. Check any accented letters.")
    return content.decode(encoding, "replace")


def _likeliest_encoding(content: bytes) -> str:
    # The plain cells say nothing about the encoding, and would drown the few that do.
    cells = [cell for cell in re.split(rb"[,;\t\r\n]", content) if not cell.isascii()]
    sample = b" ".join(cells[:300])[:20_000]
    if re.search(rb"[\x80-\xff]{4}", sample):
        from charset_normalizer import from_bytes

        guess = from_bytes(sample, cp_isolation=list(_OTHER_ENCODINGS)).best()
        if guess is not None:
            return guess.encoding

    # A few accents are too little for statistics, but inside a word they are small letters.
    def oddities(encoding: str) -> int:
        inside_words = re.findall(r"(?<=[a-z])[^\0-~](?=[a-z])", sample.decode(encoding, "replace"))
        return sum(not letter.islower() and letter not in "’–" for letter in inside_words)

    return min(_LATIN_ENCODINGS, key=oddities)


def _split(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(
        StringIO(text.lstrip("\ufeff"), newline=None), delimiter=delimiter, skipinitialspace=True
    )

    def unmarked(cell: str) -> str:
        return cell[1:] if cell.startswith("'") and _FORMULA_LIKE.match(cell) else cell

    try:
        return _filled([unmarked(cell) for cell in cells] for cells in reader)
    except csv.Error:
        raise BadInput(
            f"Line {reader.line_num} cannot be read. Look for a quotation mark left open before it."
        ) from None


def _filled(rows: Iterable[Sequence[str]]) -> list[Row]:
    kept = []
    for number, raw in enumerate(rows, 1):
        if not any(raw):
            continue
        if any(raw[MAX_COLUMNS:]):
            raise BadInput(f"Row {number} has more than {MAX_COLUMNS} columns.")
        cells = [cell if isinstance(cell, Unreadable) else tidy(cell) for cell in raw[:MAX_COLUMNS]]
        if any(cells):
            kept.append(Row(number, cells))
        if len(kept) > MAX_ROWS:
            raise BadInput(f"This file has more than {MAX_ROWS:,} rows.")
    return kept


def tidy(cell: str) -> str:
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", cell)).split())


def _sheets(content: bytes) -> dict[str, list[Row]]:
    from openpyxl import load_workbook

    try:
        if (
            sum(part.file_size for part in zipfile.ZipFile(BytesIO(content)).infolist())
            > MAX_UNPACKED
        ):
            raise BadInput(f"This workbook unpacks to over {MAX_UNPACKED // 10**6} MB.")
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                load_workbook(BytesIO(content), read_only=True, data_only=computed).worksheets
                for computed in (True, False)
            )
            if len(values) > MAX_SHEETS:
                raise BadInput(f"This workbook has more than {MAX_SHEETS} sheets.")
            pairs = zip(values, formulas, strict=True)
            return {sheet.title: _filled(_sheet_rows(sheet, typed)) for sheet, typed in pairs}
    except BadInput:
        raise
    # A damaged workbook can fail anywhere in zipfile, the XML parser or openpyxl.
    except Exception:
        raise BadInput("This is not an .xlsx workbook, or it is damaged. Save it again.") from None


def _sheet_rows(values: Any, formulas: Any) -> Iterator[list[str]]:
    # The size that a sheet states may be wrong.
    values.reset_dimensions()
    formulas.reset_dimensions()
    for number, (row, typed) in enumerate(zip(values.values, formulas.values, strict=True)):
        if number > 20 * MAX_ROWS:
            raise BadInput(f"The sheet {values.title} goes on past row {20 * MAX_ROWS:,}.")
        if len(row) > MAX_COLUMNS:
            raise BadInput(f"Row {number + 1} has more than {MAX_COLUMNS} columns.")
        yield [_cell_text(*pair) for pair in zip(row, typed, strict=True)]


def _cell_text(value: object, typed: object) -> str:
    if isinstance(value, date | time | timedelta):
        return Unreadable(
            "the spreadsheet turned this into a date; format it as text and retype it"
        )
    if value is None and typed is not None:
        return Unreadable("this formula has no result; open the file in a spreadsheet and save it")
    return "" if value is None else str(value)
