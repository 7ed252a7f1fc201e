"""The cells of an .xlsx workbook, read by openpyxl at a cost that follows their content.

`load_workbook` builds every formatted cell, style and chart. So its steps are called one by one,
on an archive that drops formatting and keeps count of the work that is left.
"""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time, timedelta
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.worksheet._reader import FORMULA_TAG, ROW_TAG, VALUE_TAG, WorkSheetParser
from openpyxl.xml.constants import ARC_STYLE
from openpyxl.xml.functions import fromstring, iterparse

from kitchen_core.cards import Unreadable
from kitchen_core.errors import BadInput
from kitchen_core.words import WORDS

say = WORDS.under("formats.workbooks").say

#: Bytes of the parts that are opened. Pictures never are.
MAX_UNPACKED = 50_000_000
#: Bytes parsed, with `_ELEMENT_WORK` more for each element. 1,000 cards take about 2,000,000.
MAX_WORK = 8_000_000
_ELEMENT_WORK = 50
_PART_WORK = 20_000

#: Each match is cut down to its group `keep`, and stays whole without one: cells and rows that
#: do not state their place are counted from the empty ones before them.
_FORMATTING = (
    rb'(?:<c(?: [^<>]*)?(?:/>|></c>))++(?P<keep></row>|<c r=")?',
    rb'(?:<row(?: [^<>]*)?(?:/>|></row>))++(?P<keep></sheetData>|<row r=")?',
    rb"(?s)<(fonts|fills|borders|cellStyleXfs|cellStyles|dxfs|definedNames)\b[^<>/]*>"
    rb".*?(?:</\1>|\Z)(?P<keep>)",
)

#: A row's number, and the cells that hold something, by column from 0.
Values = tuple[int, dict[int, str]]


def sheets(content: bytes) -> Iterator[tuple[str, Iterator[Values]]]:
    """Each sheet's title, and its rows, which are read as they are asked for."""
    with _faults_named():
        reader = ExcelReader(BytesIO(content), keep_links=False)
        archive = reader.archive = _Archive(BytesIO(content))
        reader.read_manifest()
        reader.read_strings()
        reader.read_workbook()
        dates = _date_styles(archive.read(ARC_STYLE)) if ARC_STYLE in reader.valid_files else set()
        parts = [
            (sheet.name, link.target)
            for sheet, link in reader.parser.find_sheets()
            if link.Type.endswith("/worksheet") and link.target in archive.NameToInfo
        ]
    for title, part in parts:
        parser = WorkSheetParser(None, reader.shared_strings, data_only=True, date_formats=dates)
        yield title, _rows(archive, part, parser)


class _Archive(ZipFile):
    unpacked = work = 0

    def open(self, name: Any, *_: Any, **__: Any) -> BytesIO:
        entry = self.getinfo(name)
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError("other methods unpack without limit")
        self.unpacked += entry.file_size
        self.spend(_PART_WORK)
        with super().open(entry) as file:
            xml = file.read(entry.file_size)
        for pattern in _FORMATTING:
            most = (MAX_WORK - self.work) // _ELEMENT_WORK + 1
            xml, runs = re.subn(pattern, _kept, xml, count=most)
            self.spend(runs * _ELEMENT_WORK // 10)
        return _Part(xml, self)

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > MAX_WORK or self.unpacked > MAX_UNPACKED:
            raise BadInput(say("too_big"))


class _Part(BytesIO):
    """Costs only as much as is read, so a long sheet of something else does no harm."""

    def __init__(self, xml: bytes, archive: _Archive) -> None:
        super().__init__(xml)
        self._archive = archive

    def read(self, size: int | None = -1) -> bytes:
        # Ever larger pieces, since the XML parser starts an unfinished tag again with each one.
        xml = super().read(size if size is None or size < 0 else size + self.tell() // 2)
        self._archive.spend(len(xml) + _ELEMENT_WORK * (xml.count(b"<") - xml.count(b"</")))
        return xml


def _kept(run: re.Match[bytes]) -> bytes:
    return run[0] if run["keep"] is None else run["keep"]


@contextmanager
def _faults_named() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except BadInput:
        raise
    # A damaged workbook can fail anywhere in zipfile, the XML parser or openpyxl.
    except Exception:
        raise BadInput(say("damaged")) from None


def _date_styles(xml: bytes) -> set[int]:
    styles = fromstring(xml)
    codes = BUILTIN_FORMATS | {
        int(each.get("numFmtId")): each.get("formatCode", "")[:255]
        for each in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    dates = {number for number, code in codes.items() if is_date_format(code)}
    used = (int(each.get("numFmtId", 0)) for each in styles.iterfind("{*}cellXfs/{*}xf"))
    return {style for style, number in enumerate(used) if number in dates}


def _rows(archive: _Archive, part: str, parser: Any) -> Iterator[Values]:
    with _faults_named():
        rows = (element for _, element in iterparse(archive.open(part)) if element.tag == ROW_TAG)
    while True:
        # Not around the yield, or warnings would stay off while the caller runs.
        with _faults_named():
            if (row := next(rows, None)) is None:
                return
            number, cells = parser.parse_row(row)
            texts = {c["column"] - 1: _text(c, xml) for c, xml in zip(cells, row, strict=True)}
            row.clear()
        # Many cells can share one long text.
        archive.spend(sum(map(len, texts.values())))
        yield number, {at: text for at, text in texts.items() if text}


def _text(cell: dict[str, Any], xml: Any) -> str:
    if isinstance(cell["value"], date | time | timedelta):
        return Unreadable(say("date"))
    if cell["value"] is not None:
        return str(cell["value"])
    gave_empty_text = cell["data_type"] == "str" and xml.find(VALUE_TAG) is not None
    if xml.find(FORMULA_TAG) is None or gave_empty_text:
        return ""
    return Unreadable(say("no_result"))
