"""Spreadsheet files as rows of text, however they were saved. Text stays text both ways."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from io import BytesIO, StringIO
from math import inf
from typing import Any, NamedTuple

from kitchen_core.cards import Unreadable
from kitchen_core.errors import BadInput, quoted
from kitchen_core.words import WORDS

say = WORDS.under("formats.sheets").say

MAX_BYTES = 5_000_000
MAX_ROWS = 5000
MAX_COLUMNS = 200

_DELIMITERS = (",", ";", "\t", "|")
#: What spreadsheets save. Every further code page would be one more wrong guess at a few names.
_ENCODINGS = [
    "utf_8", "utf_16", "utf_16_be", "utf_16_le", "cp1252", "mac_roman", "cp1251", "cp932",
]  # fmt: skip
#: Charset-normalizer's own bound on the mess in a text that it believes.
_MOST_CHAOS = 0.2
_FORMULA_LIKE = re.compile(r"'*\s*[=+\-@]")
_INVISIBLE = re.compile("[\ufeff\u200b]")
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
#: Files that are not read, by how they start or by a name that their zip archive lists.
_OTHER_FILES = {
    "xls": rb"\xd0\xcf\x11\xe0",
    "ods": rb"PK.{28}mimetypeapplication/vnd.oasis.opendocument.spreadsheet",
    "numbers": rb"PK\x03\x04.*Index/Document\.iwa",
    "xlsb": rb"PK\x03\x04.*xl/workbook\.bin",
    "document": rb"PK\x03\x04.*word/document\.xml|%PDF-|{\\rtf",
}


class Row(NamedTuple):
    #: As the spreadsheet numbers it.
    number: int
    #: As they were typed: see `tidy`.
    cells: list[str]
    #: Why the row cannot be used. It matters only if this reading is the one with the cards.
    fault: str = ""


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def readings(content: bytes, note: Callable[[str], None]) -> Iterator[tuple[str, Iterator[Row]]]:
    """Each way to read the file: a workbook's sheets, or text split by each delimiter.

    Rows are read as they are asked for, and empty ones are left out.
    """
    if len(content) > MAX_BYTES:
        raise BadInput(say("too_big", megabytes=MAX_BYTES // 10**6))
    for kind, start in _OTHER_FILES.items():
        if re.match(start, content, re.DOTALL):
            raise BadInput(say(f"other_files.{kind}"))
    if is_workbook(content):
        from kitchen_core.formats import workbooks

        for title, rows in workbooks.sheets(content):
            yield title, _filled(rows)
    else:
        text = decoded(content, note)
        for delimiter in _DELIMITERS:
            yield delimiter, _split(text, delimiter)


def to_csv(rows: Iterable[Sequence[object]]) -> bytes:
    text = StringIO()
    plain, quoting = csv.writer(text), csv.writer(text, quoting=csv.QUOTE_ALL)
    for row in rows:
        # Reading skips the spaces at the start of a cell, unless they are in quotation marks.
        spaced = any(isinstance(cell, str) and cell.startswith(" ") for cell in row)
        (quoting if spaced else plain).writerow(map(inert, row))
    # The byte-order mark is how Excel knows that a CSV file is UTF-8.
    return text.getvalue().encode("utf-8-sig", "replace")


def to_xlsx(sheets: Mapping[str, Iterable[Sequence[object]]]) -> bytes:
    """A workbook of these sheets, each with its first row as a header."""
    from openpyxl import Workbook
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
                if isinstance(value, str):
                    cell.value = _NOT_IN_XML.sub("\N{REPLACEMENT CHARACTER}", value)
                    cell.data_type, cell.number_format = "s", "@"
                else:
                    cell.value = value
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


def tidy(cell: str) -> str:
    """A cell without the stray spaces and invisible marks that typing and pasting leave."""
    if isinstance(cell, Unreadable):
        return cell
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).split())


def decoded(content: bytes, note: Callable[[str], None]) -> str:
    from charset_normalizer import from_bytes

    # Names are not prose: by its measure of mess alone, one emoji can rule out UTF-8. And a few
    # accents suit many code pages equally, of which Excel's Western one is the commonest.
    def doubt(match: Any) -> tuple[bool, float, bool]:
        names = match.could_be_from_charset
        return "utf_8" not in names or "\0" in str(match), match.chaos, "cp1252" not in names

    matches = from_bytes(
        content, cp_isolation=_ENCODINGS, chunk_size=1500, threshold=inf, preemptive_behaviour=False
    )
    best = min(matches, key=doubt)
    text, guessed = str(best), doubt(best)[0] and not best.bom
    if "\0" in text or (guessed and best.chaos > _MOST_CHAOS):
        raise BadInput(say("not_text"))
    if guessed and (sample := re.search(r"[\w ]{0,20}[^\0-~][\w ]{0,20}", text)):
        note(say("encoding_guessed", sample=quoted(sample[0])))
    return text.lstrip("\ufeff")


def _split(text: str, delimiter: str) -> Iterator[Row]:
    number, cells = 0, list[str]()

    def unmarked(cell: str) -> str:
        return cell[1:] if cell.startswith("'") and _FORMULA_LIKE.match(cell) else cell

    def rows() -> Iterator[tuple[int, dict[int, str]]]:
        nonlocal number, cells
        for number, cells in enumerate(reader, 1):
            if any(cells):
                yield number, {at: unmarked(cell) for at, cell in enumerate(cells) if cell}

    # The empty line added here comes back as an empty row, unless a quotation swallows it.
    lines = StringIO(text + "\n\n", newline=None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        yield from _filled(rows())
        if not cells or "\n" not in cells[-1].strip():
            return
    except csv.Error:
        number += 1
    yield Row(number, [], say("open_quotation", number=number))


def _filled(rows: Iterable[tuple[int, dict[int, str]]]) -> Iterator[Row]:
    for count, (number, cells) in enumerate((row for row in rows if row[1]), 1):
        if count > MAX_ROWS:
            yield Row(number, [], say("too_many_rows", most=MAX_ROWS))
        elif max(cells) >= MAX_COLUMNS:
            yield Row(number, [], say("too_many_columns", number=number, most=MAX_COLUMNS))
        elif any(map(tidy, cells.values())):
            yield Row(number, [cells.get(at, "") for at in range(max(cells) + 1)])
