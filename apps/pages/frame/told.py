"""Which notifications a browser has had a toast for. It keeps this in a cookie."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from apps.notifications.queries import InboxState

MOST_REMEMBERED = 20
_COOKIE = re.compile(rf"[0-9]{{1,18}}(\.[0-9]{{1,18}}){{2,{MOST_REMEMBERED + 2}}}")


@dataclass(frozen=True)
class Told:
    """All up to `floor`, and `ids`, when the inbox was in that `state`.

    The newest id alone would not do: a tick commits its ids after a later action's.
    """

    state: InboxState
    floor: int
    ids: Sequence[int] = ()

    @classmethod
    def read(cls, cookie: str, now: InboxState) -> Self:
        """A browser that has just come is told of nothing old: the bell counts that."""
        if not _COOKIE.fullmatch(cookie):
            return cls(now, now.latest_id)
        latest_id, unread, floor, *ids = map(int, cookie.split("."))
        # Ids go back with another account, or a restored backup.
        ids = [each for each in ids if each <= now.latest_id]
        return cls(InboxState(latest_id, unread), min(floor, now.latest_id), ids)

    @property
    def cookie(self) -> str:
        return ".".join(map(str, (*self.state, self.floor, *self.ids)))

    def including(self, ids: Sequence[int], now: InboxState) -> "Told":
        newest = sorted({*self.ids, *ids}, reverse=True)
        floor = max(self.floor, *newest[MOST_REMEMBERED:], 0)
        return Told(now, floor, newest[:MOST_REMEMBERED])
