"""A starter row that a new version has changed, beside what the designers have made of it."""

from collections.abc import Collection
from dataclasses import dataclass

from apps.content.rules.changes import RowId
from apps.content.rules.packs import Row


@dataclass(frozen=True)
class Update:
    """`old` is None where the designers made a row with this key before the starter had one."""

    id: RowId
    old: Row | None
    theirs: Row
    new: Row
    answered: bool = False

    @property
    def fields(self) -> list[str]:
        """Those that the starter has changed, and whose new value the draft lacks."""
        return [name for name in self._unlike_new if self._is_new(name)]

    @property
    def edited(self) -> list[str]:
        """Those in which the designers have a value of their own."""
        return [n for n in self._unlike_new if not self.old or self.theirs[n] != self.old.get(n)]

    def taking(self, fields: Collection[str]) -> Row:
        return self.theirs | {name: self.new[name] for name in self.fields if name in fields}

    @property
    def _unlike_new(self) -> list[str]:
        return [name for name, value in self.theirs.items() if self.new.get(name, value) != value]

    def _is_new(self, name: str) -> bool:
        return not self.old or self.old.get(name) != self.new[name]
