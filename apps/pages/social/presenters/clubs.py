"""How a club and its members are shown."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.pages.context import Action, PageContext
from apps.pages.social.presenters.players import PlayerCard, player_card
from apps.social.models import Club, Member
from apps.social.queries.clubs import Seat, clubs_by_zoo
from apps.social.rules.badges import Badge, badge_of
from apps.social.rules.clubs import Rank
from apps.zoo.models import Zoo


@dataclass(frozen=True)
class ClubCard:
    id: int
    name: str
    motto: str
    badge: Badge
    url: str


@dataclass(frozen=True)
class MemberRow:
    """A member whom a block hides has no `zoo` and no `card`."""

    id: int
    name: str
    title: str
    zoo: Zoo | None
    card: PlayerCard | None
    actions: list[tuple[Action, str]]


def club_card(content: Catalogue, club: Club) -> ClubCard:
    badge = badge_of(content, club.emblem, club.colours)
    return ClubCard(club.pk, club.name, club.motto, badge, reverse("club_face", args=[club.pk]))


def club_cards_by_zoo(content: Catalogue, zoos: Iterable[Zoo]) -> dict[int, ClubCard]:
    clubs = clubs_by_zoo([zoo.pk for zoo in zoos])
    return {zoo_id: club_card(content, club) for zoo_id, club in clubs.items()}


def name_of(seat: Seat) -> str:
    return str(seat.zoo.owner) if seat.zoo else _("A hidden player")


def member_row(player: PageContext, seat: Seat, reader: Member | None = None) -> MemberRow:
    title = {Rank.LEADER: _("Leader"), Rank.OFFICER: _("Officer")}.get(seat.rank, "")
    actions = [
        (player.action(reverse(route, args=[seat.id])), label)
        for route, label in (_powers(reader.rank, seat.rank) if reader else [])
    ]
    card = player_card(player.content, seat.zoo) if seat.zoo else None
    return MemberRow(seat.id, name_of(seat), title, seat.zoo, card, actions)


def _powers(rank: int, over: Rank) -> list[tuple[str, str]]:
    if rank <= over:
        return []
    remove = "remove_member", _("Remove from the club")
    if rank < Rank.LEADER:
        return [remove]
    promote, demote = ("promote", _("Make an officer")), ("demote", _("Make a plain member"))
    return [promote if over == Rank.MEMBER else demote, ("hand_over", _("Make the leader")), remove]
