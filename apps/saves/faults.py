"""Why a file is refused."""

import unicodedata
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from apps.content.transfer.faults import Fault, FileRefused, Location

M = TypeVar("M", bound=BaseModel)
# Each is a path in the file, and a sentence.
Faults = Iterator[tuple[str, str]]

_LONGEST_QUOTE = 40
_REWORDED = {
    "missing": "It is missing",
    "extra_forbidden": "A save has no such field",
    "model_type": "Input should be an object",
    "dict_type": "Input should be an object",
}


def refuse_any(faults: Iterable[tuple[str, str]]) -> None:
    """Each fault is a path in the file, and a sentence."""
    if found := [Fault(Location(path), sentence) for path, sentence in faults]:
        raise FileRefused(found)


def validated(shape: type[M], document: Any) -> M:
    try:
        return shape.model_validate(document)
    except ValidationError as invalid:
        raise FileRefused(
            Fault(Location(_path(error["loc"])), _sentence(error)) for error in invalid.errors()
        ) from None


def quoted(value: object) -> str:
    """Short, and with nothing that a terminal would obey."""
    text = repr(value)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def _path(steps: Iterable[int | str]) -> str:
    written = (
        f".{step}" if isinstance(step, str) and step.isprintable() else f"[{quoted(step)}]"
        for step in steps
        if step != "[key]"
    )
    return "".join(written).removeprefix(".")


def _sentence(error: Any) -> str:
    sentence = _REWORDED.get(error["type"], error["msg"])
    if error["type"] == "string_pattern_mismatch":
        sentence = _fault_in_text(error["input"])
    if error["type"] == "value_error":
        sentence = str(error["ctx"]["error"])
    if error["type"] in ("missing", "extra_forbidden") or isinstance(error["input"], dict | list):
        return f"{sentence}."
    return f"{sentence}; found {quoted(error['input'])}."


def _fault_in_text(text: str) -> str:
    if control := next((each for each in text if unicodedata.category(each) == "Cc"), None):
        return f"It holds the control character {quoted(control)}"
    return "It is too long, or not of the form that this field takes" if text else "It is empty"
