from collections.abc import Iterator
from contextlib import contextmanager

from apps.core.rules.refusals import NotFound
from apps.social.queries.ties import players_known_to
from apps.zoo.models import Zoo
from apps.zoo.operations.store import Editing, acting


@contextmanager
def meeting(zoo_id: int, other: Zoo) -> Iterator[tuple[Zoo, Editing]]:
    """Lock a player's zoo with another player's, and give the first with its owner and site.

    The other may have blocked them, or deleted their account, since they were looked up.
    """
    with acting(zoo_id, other.pk) as (_, edit):
        both = players_known_to(zoo_id).in_bulk([zoo_id, other.pk])
        if other.pk not in both or zoo_id not in both:
            raise NotFound
        yield both[zoo_id], edit
