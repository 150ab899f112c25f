"""Numbers as English and French spreadsheets write them. None is rounded or guessed."""

import math
import re
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from django.utils.translation import gettext as _

from apps.content.transfer.faults import BadValue

_PLAIN = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,3})?", re.ASCII | re.IGNORECASE)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([ ',.])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?", re.ASCII)
_EITHER = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}", re.ASCII)
# How Excel shows, and so saves, a whole number of twelve digits or more.
_SHORTENED = re.compile(r"[+-]?\d[.,]\d{1,5}E\+1[1-9]")
_LOOKALIKES = str.maketrans("−–\xa0\u202f\u2009’", "--   '")
_LONGEST = 40


def write_number(value: float, mark: str = ".") -> str:
    text = repr(value)
    # A fourth decimal tells 1.125 from a thousand and more.
    return (f"{text}0" if _EITHER.fullmatch(text) else text).replace(".", mark)


class Notation(NamedTuple):
    """What a sheet shows of how it writes numbers. It settles what 1,234 means."""

    mark: str = ""
    groups_thousands: bool = False


def notation_of(numbers: Iterable[tuple[str, bool]], usual_mark: str) -> Notation:
    """Each number comes with whether its column is of whole numbers."""
    decimal: set[str] = set()
    in_whole_numbers = []
    for cell, whole in numbers:
        text = _tidy(cell)
        if grouped := _GROUPED.fullmatch(text):
            decimal.update((grouped[3] or "")[:1])
            if whole and grouped[1] in ".,":
                in_whole_numbers.append(grouped[1])
        elif _PLAIN.fullmatch(text):
            decimal.update({".", ","} & set(text))
    mark = "" if len(decimal) > 1 else next(iter(decimal), usual_mark)
    # One such cell may be a slip. Several are a format.
    return Notation(mark, len(in_whole_numbers) > 1 and mark not in in_whole_numbers)


def read_number(cell: str, whole: bool, notation: Notation) -> int | float:
    text = _tidy(cell)
    if either := _EITHER.fullmatch(text):
        is_decimal = either[1] == notation.mark
        plausible = not whole if is_decimal else whole or notation.groups_thousands
        if not (notation.mark and plausible):
            sentence = _("“{value}” is ambiguous. Write {thousands} or {decimal}.")
            decimal = f"{text}0" if text[-1] != "0" else text.rstrip("0").rstrip(".,")
            raise BadValue(
                sentence.format(value=text, thousands=text.replace(either[1], ""), decimal=decimal)
            )
        text = text if is_decimal else text.replace(either[1], "")
    elif grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped[1], "")
    if len(text) > _LONGEST or not _PLAIN.fullmatch(text):
        raise BadValue(_("“{value}” is not a number.").format(value=cell[:_LONGEST]))
    if _SHORTENED.fullmatch(text):
        sentence = _("The spreadsheet may have rounded “{value}”. Write all its digits.")
        raise BadValue(sentence.format(value=text))
    exact = Decimal(text.replace(",", "."))
    if whole or text.lstrip("+-").isdigit():
        return as_whole(exact)
    if not math.isfinite(number := float(exact)) or (exact and not number):
        raise BadValue(_("“{value}” is not a number.").format(value=text))
    return number


def as_whole(number: float | Decimal) -> int:
    if number != int(number):
        raise BadValue(_("{value} is not a whole number.").format(value=number))
    return int(number)


def _tidy(text: str) -> str:
    return text.translate(_LOOKALIKES).strip().removeprefix("'")
