import dataclasses
from collections.abc import Iterable, Mapping
from typing import Any


@dataclasses.dataclass(frozen=True, slots=True)
class Problem:
    """What is wrong with one field of one row: an English sentence to translate, and its values."""

    table: str
    key: str
    field: str
    message: str
    params: Mapping[str, Any] = dataclasses.field(default_factory=dict)


class InvalidContent(Exception):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)
