"""The one query that tells whether a page has changed."""

import re
from dataclasses import dataclass
from itertools import islice
from typing import Any

from django.db import connection
from django.db.models import QuerySet, Subquery

from apps.content.models import Release
from apps.core.prepared import prepared
from apps.core.reading import stored_columns
from apps.notifications.queries import InboxState, inbox_state_of
from apps.operators.rules.notices import Notices
from apps.world.models import Site, World
from apps.zoo.models import Zoo

_ZOO, _SITE = stored_columns(Zoo), stored_columns(Site)


@dataclass(frozen=True)
class PageVersion:
    """`version` changes with each tick, release and notification, and with the top bar."""

    zoo: Zoo
    tick: int
    version: str
    seed: int
    notices: Notices
    inbox: InboxState

    @staticmethod
    def tick_of(version: str) -> int | None:
        match = re.match(r"([0-9]{1,18})/", version)
        return int(match[1]) if match else None


def page_version_of(user_id: int) -> PageVersion | None:
    """One query, because every open page asks every few seconds."""
    if not (found := _version_row(user_id)):
        return None
    row = iter(found[0])
    zoo = Zoo.from_db(connection.alias, _ZOO, list(islice(row, len(_ZOO))))
    zoo.site = Site.from_db(connection.alias, _SITE, list(islice(row, len(_SITE))))
    latest, unread, release, tick, seed, *switches = row
    notices, inbox = Notices.read(*switches), InboxState(latest or 0, unread or 0)
    shown = tick, release, zoo.coins, zoo.research, zoo.on_holiday, zoo.attractiveness
    version = "/".join(map(str, (*shown, notices.version, *inbox)))
    return PageVersion(zoo, tick, version, seed, notices, inbox)


@prepared
def _version_row(user_id: int) -> QuerySet[Zoo, Any]:
    return Zoo.objects.filter(owner_id=user_id).values_list(
        *_ZOO,
        *(f"site__{name}" for name in _SITE),
        *inbox_state_of(user_id),
        Subquery(Release.objects.values("number")[:1]),
        *(Subquery(World.objects.values(name)) for name in ("tick", "seed", *Notices.COLUMNS)),
    )
