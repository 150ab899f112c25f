from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Entry:
    name: str
    value: str
    note: str


@dataclass(frozen=True)
class Topic:
    key: str
    title: str
    lines: Sequence[str]
    entries: Sequence[Entry] = ()
