from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Problem:
    """One thing wrong with one field of one row. `code` picks the message, `params` fill it."""

    table: str
    key: str
    field: str
    code: str
    params: Mapping[str, Any] = field(default_factory=dict)


class InvalidContent(Exception):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)
