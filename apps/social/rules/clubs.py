"""Who may do what in a club, and who leads it next."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.names import is_printable, is_visible, name_key, tidied
from apps.core.rules.refusals import Refusal
from apps.social.rules.club_content import ClubTuning
from apps.social.rules.club_messages import ClubRefusal
from apps.social.rules.content import SocialTuning
from apps.social.rules.texts import clean_text

LONGEST_NAME = 40


class Rank(IntEnum):
    MEMBER = 0
    OFFICER = 1
    LEADER = 2


class Candidate(NamedTuple):
    """A member who could lead. Ids rise in the order of joining."""

    member_id: int
    rank: int
    ticks_away: int


def clean_name(name: str) -> str:
    name = tidied(name)
    # Some letters draw nothing, and leave an empty key.
    if len(name) > LONGEST_NAME or not (is_printable(name) and is_visible(name) and name_key(name)):
        raise Refusal(ClubRefusal.BAD_CLUB_NAME, most=LONGEST_NAME)
    return name


def clean_motto(content: Catalogue, motto: str) -> str:
    """One line, or none."""
    motto = tidied(motto)
    return motto and clean_text(motto, content.one(SocialTuning).note_length)


def require_rank(rank: int, least: Rank) -> None:
    if rank < least:
        raise Refusal(
            ClubRefusal.LEADER_ONLY if least == Rank.LEADER else ClubRefusal.OFFICERS_ONLY
        )


def require_above(rank: int, other: int, least: Rank) -> None:
    require_rank(rank, least)
    if rank <= other:
        raise Refusal(ClubRefusal.NOT_BELOW_YOU)


def require_room(content: Catalogue, members: int) -> None:
    if members >= (most := content.one(SocialTuning).club_size):
        raise Refusal(ClubRefusal.CLUB_FULL, most=most)


def is_long_absent(content: Catalogue, ticks_away: int) -> bool:
    return ticks_away >= content.one(ClubTuning).leader_absence_ticks


def heir_among(content: Catalogue, candidates: Sequence[Candidate]) -> Candidate:
    """Those who still play come first; then officers; then the longest in the club."""
    return min(
        candidates,
        key=lambda each: (is_long_absent(content, each.ticks_away), -each.rank, each.member_id),
    )
