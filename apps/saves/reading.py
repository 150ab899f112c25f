"""From a file's bytes to a save that can be imported. It touches no table."""

from typing import Any, BinaryIO

from apps.content.rules.catalogue import Catalogue
from apps.content.transfer.charsets import decode
from apps.content.transfer.faults import FileRefused
from apps.content.transfer.json_files import parse_json
from apps.core.rules.text import composed
from apps.saves.checking import faults_of
from apps.saves.faults import refuse_any, validated
from apps.saves.format import Save
from apps.saves.upgrades import upgraded

MOST_MEGABYTES = 5
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
_LARGEST_EXACT_FLOAT = 2**53


def read_save(file: BinaryIO, content: Catalogue) -> tuple[Save, list[str]]:
    """The save, and what converting it changed. Raises `FileRefused`."""
    data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise FileRefused.because(f"It is too large: a save is limited to {MOST_MEGABYTES} MB.")
    if not data.strip():
        raise FileRefused.because("It is empty.")
    document = _plainly(parse_json("", decode("", data).text))
    report: list[str] = []
    save = validated(Save, upgraded(document, content, report))
    refuse_any(faults_of(save, content))
    return save, report


def _plainly(value: Any) -> Any:
    """Undo what other tools do to a file: 3 written as 3.0, and é as e with an accent."""
    if isinstance(value, dict):
        return {name: _plainly(each) for name, each in value.items()}
    if isinstance(value, list):
        return [_plainly(each) for each in value]
    if isinstance(value, float) and value.is_integer() and abs(value) < _LARGEST_EXACT_FLOAT:
        return int(value)
    return composed(value) if isinstance(value, str) else value
