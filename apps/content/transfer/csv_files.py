import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from django.utils.translation import gettext as _

from apps.content.transfer import limits
from apps.content.transfer.faults import FileRefused
from apps.content.transfer.numbers import write_number
from apps.content.transfer.records import MOST_TITLE_ROWS, header_row
from apps.content.transfer.sheets import Cell, Sheet
from apps.content.transfer.texts import write_text

# Each separator, and the decimal mark that usually goes with it.
_SEPARATORS = {",": ".", ";": ",", "\t": "", "|": ""}


def write_csv(grid: Iterable[list[Any]], separator: str = ",") -> bytes:
    def write(value: Any) -> str:
        if isinstance(value, bool):
            return str(value).upper()
        if isinstance(value, int | float):
            return write_number(value, _SEPARATORS[separator]).removesuffix(
                f"{_SEPARATORS[separator]}0"
            )
        return write_text(value or "")

    # Both separators are quoted: a spreadsheet that splits at the other could expose a formula.
    def quote(text: str) -> str:
        return '"{}"'.format(text.replace('"', '""')) if re.search('[,;\t"\n]', text) else text

    lines = (separator.join(quote(write(value)) for value in row) for row in grid)
    # Without the mark, Excel does not read the file as UTF-8.
    return "".join(f"{line}\r\n" for line in lines).encode("utf-8-sig")


def read_csv(name: str, text: str) -> Sheet:
    # Excel obeys this line and does not show it, so it has no row number.
    text = re.sub(r'\A"?sep=."?(\r\n|\r|\n)', "", text, flags=re.IGNORECASE)
    separator = max(_SEPARATORS, key=lambda each: _header_width(name, text, each))
    rows = dict(islice(_rows(name, text, separator), limits.MOST_ROWS + MOST_TITLE_ROWS + 1))
    return Sheet(name, rows, _SEPARATORS[separator])


def _header_width(name: str, text: str, separator: str) -> int:
    start = Sheet(name, {})
    with suppress(FileRefused):
        start.rows.update(islice(_rows(name, text, separator), MOST_TITLE_ROWS))
    top = header_row(start)
    return len(start.rows[top]) if top else 0


def _rows(name: str, text: str, separator: str) -> Iterator[tuple[int, list[Cell]]]:
    lines = io.StringIO(text, newline="")
    number = 0
    try:
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
            number += 1
            if any(map(str.strip, row)):
                yield number, [*row]
    except csv.Error:
        sentence = _("A quotation mark is unclosed or misplaced, or a cell is far too long.")
        raise FileRefused.because(sentence, name, number + 1) from None
