import json
import math
from collections import Counter
from typing import Any

from django.utils.translation import gettext as _

from apps.content.registry import content_models
from apps.content.rules import packs
from apps.content.rules.problems import InvalidContent
from apps.content.transfer import limits
from apps.content.transfer.faults import BadValue, Fault, FileRefused, Location
from apps.content.transfer.sheets import EXPORTED_FROM, Reading, Record
from apps.content.validation import sentence_of

# Deeper than any pack, and shallow enough for whatever then walks through it.
_DEEPEST = 8


def read_pack(name: str, text: str, reading: Reading) -> None:
    """A table stands for a sheet, and its rows count from 1."""
    document = parse_json(name, text)
    try:
        tables = packs.unpack(document)
    except InvalidContent as invalid:
        raise FileRefused.because(sentence_of(invalid.problems[0]), name) from None
    limits.check_rows(len(reading.records) + sum(map(len, tables.values())))
    for entry in sorted(document.keys() - {"format", "tables", EXPORTED_FROM}):
        reading.notes.append(_("{name} was left aside.").format(name=ascii(entry)))
    mark = str(document.get(EXPORTED_FROM, ""))
    for table, rows in tables.items():
        if table in content_models():
            reading.records += (
                Record(table, Location(table, number), row, exported_from=mark)
                for number, row in enumerate(rows, start=1)
            )
        else:
            reading.faults.append(Fault(Location(table), _("There is no such table.")))


def parse_json(name: str, text: str) -> Any:
    too_big = _("It holds a number that is too long, or is nested too deeply.")
    try:
        document = json.loads(
            text, object_pairs_hook=_object, parse_constant=_finite, parse_float=_finite
        )
    except json.JSONDecodeError as error:
        sentence = _("This is not valid JSON, at line {line}, column {column}.")
        raise FileRefused.because(
            sentence.format(line=error.lineno, column=error.colno), name
        ) from None
    except BadValue as bad:
        raise FileRefused.because(str(bad), name) from None
    except (ValueError, RecursionError):
        raise FileRefused.because(too_big, name) from None
    if _is_deeper(document, _DEEPEST):
        raise FileRefused.because(too_big, name)
    return document


def _is_deeper(value: Any, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_is_deeper(item, depth - 1) for item in items)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) == len(pairs):
        return found
    name = Counter(name for name, _value in pairs).most_common(1)[0][0]
    if "key" in found:
        sentence = _("“{name}” appears twice in the row “{key}”.")
        raise BadValue(sentence.format(name=name, key=found["key"]))
    raise BadValue(_("“{name}” appears twice in one object.").format(name=name))


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise BadValue(_("“{value}” is not a number.").format(value=text))
    return number
