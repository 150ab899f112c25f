"""Finding players by their name or their zoo's."""

from typing import NamedTuple

from django.db.models import Case, Q, When
from django.db.models.functions import Least, Length

from apps.core.rules.names import is_printable, name_key
from apps.social.queries.ties import players_known_to
from apps.social.rules.search import is_found_by, key_pattern
from apps.zoo.models import Zoo

MOST_FOUND = 20
_CANDIDATES = 200


class Found(NamedTuple):
    """There are `more` if a longer text could find others."""

    zoos: list[Zoo]
    more: bool = False


def search_players(zoo_id: int, text: str) -> Found:
    """Whole names first, then those that begin with the text, then the shortest."""
    pattern = key_pattern(text) if is_printable(text) else ""
    if not pattern:
        return Found([])
    tiers = (
        Q(owner__username=text.strip()),
        Q(owner__name_key=name_key(text)),
        Q(owner__name_key__regex=f"^{pattern}$"),
        Q(site__name_key__regex=f"^{pattern}$"),
        _either_name(f"^{pattern}"),
    )
    tier = Case(*(When(test, then=rank) for rank, test in enumerate(tiers)), default=len(tiers))
    shortest = Least(Length("owner__username"), Length("site__name"))
    matching = players_known_to(zoo_id).filter(_either_name(pattern))
    candidates = list(matching.order_by(tier, shortest, "pk")[:_CANDIDATES])
    zoos = [
        zoo
        for zoo in candidates
        if is_found_by(str(zoo.owner), text) or is_found_by(zoo.site.name, text)
    ]
    return Found(zoos[:MOST_FOUND], len(zoos) > MOST_FOUND or len(candidates) == _CANDIDATES)


def _either_name(pattern: str) -> Q:
    return Q(owner__name_key__regex=pattern) | Q(site__name_key__regex=pattern)
