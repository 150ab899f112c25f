"""A club's row guards its members, invitations and board. It is locked after the zoos."""

from collections.abc import Iterator
from contextlib import contextmanager

from apps.core.rules.refusals import NotFound, Refusal
from apps.social.models import Club, Member
from apps.social.queries.clubs import require_membership
from apps.social.rules.club_messages import ClubRefusal
from apps.social.rules.clubs import Rank, require_rank
from apps.zoo.operations.store import Editing, acting


def lock_club(club_id: int) -> Club:
    if club := Club.objects.select_for_update(no_key=True).filter(pk=club_id).first():
        return club
    raise NotFound


def lock_membership(zoo_id: int, least: Rank = Rank.MEMBER) -> Member:
    """Under the zoo's lock, which keeps it from joining another club meanwhile."""
    try:
        lock_club(require_membership(zoo_id).club_id)
    except NotFound:
        raise Refusal(ClubRefusal.NO_CLUB) from None
    # It may have been demoted or removed while it waited.
    member = require_membership(zoo_id)
    require_rank(member.rank, least)
    return member


@contextmanager
def in_club(zoo_id: int, least: Rank = Rank.MEMBER) -> Iterator[tuple[Member, Editing]]:
    with acting(zoo_id) as (_, edit):
        yield lock_membership(zoo_id, least), edit
