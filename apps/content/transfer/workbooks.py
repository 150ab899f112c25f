import io
import math
import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping
from typing import Any

from django.utils.translation import gettext as _
from openpyxl import Workbook, load_workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter, range_boundaries

from apps.content.transfer import limits
from apps.content.transfer.archives import zipped
from apps.content.transfer.faults import Fault, FileRefused, Location
from apps.content.transfer.records import MOST_TITLE_ROWS
from apps.content.transfer.sheets import Cell, Sheet, Unreadable, is_blank
from apps.content.transfer.texts import write_text

_LONGEST_CELL = 32_767
_WIDEST_COLUMN = 50
# Empty cells count: one far from the others stands for thousands.
_MOST_CELLS = 5_000_000
_TEXT_FORMAT = "@"


def write_workbook(grids: Mapping[str, list[list[Any]]]) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    for name, grid in grids.items():
        sheet = book.create_sheet(name)
        sheet.freeze_panes = "B2"
        for column, values in enumerate(zip(*grid, strict=True), start=1):
            for row, value in enumerate(values, start=1):
                _write_cell(sheet.cell(row, column), value, Location(name, row, values[0]))
            sheet.cell(1, column).font = Font(bold=True)
            width = min(max(len(str(value)) for value in values) + 3, _WIDEST_COLUMN)
            sheet.column_dimensions[get_column_letter(column)].width = width
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def _write_cell(cell: Any, value: Any, place: Location) -> None:
    if isinstance(value, float) and float(f"{value:.15g}") != value:
        # Spreadsheets keep fifteen digits of a number.
        value = repr(value)
    if not isinstance(value, str):
        cell.value = value
        return
    if len(text := write_text(value, typed=True)) > _LONGEST_CELL:
        raise FileRefused(
            [Fault(place, _("This is too long for a workbook's cell. Export as JSON."))]
        )
    cell.number_format = _TEXT_FORMAT
    if text:
        cell.value = text
        cell.data_type = "s"
        cell.quotePrefix = text[0] in "=+-@"


def read_workbook(name: str, parts: Mapping[str, bytes]) -> list[Sheet]:
    _check_rows(parts)
    # Packed anew from what was measured, since an archive can lie about its sizes.
    data = zipped(parts, zipfile.ZIP_STORED)
    try:
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                load_workbook(io.BytesIO(data), read_only=True, data_only=cached)
                for cached in (True, False)
            )
            reader = _Reader(parts)
            return list(map(reader.sheet, values.worksheets, formulas.worksheets))
    except FileRefused:
        raise
    except Exception as error:  # openpyxl raises whatever its parsers meet.
        text = _("The workbook is damaged. Open it in a spreadsheet and save it again as xlsx.")
        raise FileRefused.because(text, name) from error


def _check_rows(parts: Mapping[str, bytes]) -> None:
    """A rough count, which spares parsing a workbook that is plainly too long."""
    sheets = [xml for name, xml in parts.items() if "worksheets/" in name]
    filled = sum(
        b"</v>" in row or b"</is>" in row for xml in sheets for row in xml.split(b"</row>")
    )
    limits.check_rows(filled - len(sheets) * MOST_TITLE_ROWS)


class _Reader:
    def __init__(self, parts: Mapping[str, bytes]) -> None:
        self.parts, self.cells = parts, 0

    def sheet(self, values: Any, formulas: Any) -> Sheet:
        xml = self.parts[values._worksheet_path]
        computed = set()
        if re.search(rb"<(\w+:)?f[ >/]", xml):
            computed = {
                (cell.row, cell.column)
                for _number, row in self._rows(formulas)
                for cell in row
                if cell.data_type == "f"
            }
        rows = {}
        for number, row in self._rows(values):
            read = [_read_cell(c, (number, i) in computed) for i, c in enumerate(row, start=1)]
            if not all(map(is_blank, read)):
                rows[number] = read
        width = max(map(len, rows.values()), default=0)
        self._count(width * len(rows))
        for row_cells in rows.values():
            row_cells += [""] * (width - len(row_cells))
        self._mark_merged(xml, rows)
        return Sheet(values.title, rows)

    def _rows(self, sheet: Any) -> Iterator[tuple[int, Any]]:
        # Some programs state a wrong size, beyond which cells would be lost.
        sheet.reset_dimensions()
        for number, row in enumerate(sheet.iter_rows(), start=1):
            self._count(len(row) + 1)
            yield number, row

    def _count(self, cells: int) -> None:
        self.cells += cells
        if self.cells > _MOST_CELLS:
            text = _("The workbook has too many cells. Delete its unused rows and columns.")
            raise FileRefused.because(text)

    def _mark_merged(self, xml: bytes, rows: dict[int, list[Cell]]) -> None:
        """Only the first of merged cells holds the value that they all seem to have."""
        merged = Unreadable(_("This cell is merged with another. Unmerge them."))
        for area in re.findall(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"', xml):
            left, top, right, bottom = (edge or 0 for edge in range_boundaries(area.decode()))
            if top not in rows or left > len(rows[top]) or is_blank(rows[top][left - 1]):
                continue
            self._count((bottom - top + 1) * (right - left + 1))
            for number in rows.keys() & range(top, bottom + 1):
                for index in range(left - 1, min(right, len(rows[number]))):
                    if (number, index) != (top, left - 1):
                        rows[number][index] = merged


def _read_cell(cell: Any, computed: bool) -> Cell:
    value = cell.value
    if value is None:
        if computed and cell.data_type == "n":
            return Unreadable(_("This formula has no result. Save the file from a spreadsheet."))
        return ""
    if cell.data_type == "e" or (isinstance(value, float) and not math.isfinite(value)):
        return Unreadable(_("The cell holds the error {value}.").format(value=value))
    if isinstance(value, str):
        return value.replace("_x000D_", "\r")
    if not isinstance(value, int | float):
        return Unreadable(_("The spreadsheet made a date of this. Change the cell's format."))
    if "%" in re.sub(r'"[^"]*"|\\.', "", cell.number_format):
        sentence = _("A percentage is ambiguous. Write {share:g} or {percent:g}, without the sign.")
        return Unreadable(sentence.format(share=value, percent=value * 100))
    return value
