import zlib
from dataclasses import dataclass
from typing import Self

from apps.core.rules.text import Text


@dataclass(frozen=True)
class Notices:
    """What operators' switches tell players."""

    COLUMNS = ("paused", "frozen_at", "notice_en", "notice_fr")

    paused: bool
    market_frozen: bool
    announcement: Text | None

    @classmethod
    def read(cls, paused: bool, frozen_at: int | None, english: str, french: str) -> Self:
        """From the world's `COLUMNS`."""
        return cls(
            paused, frozen_at is not None, Text(english, french) if english or french else None
        )

    @property
    def version(self) -> int:
        """The same in every process, which `hash` is not."""
        return zlib.crc32(repr(self).encode())
