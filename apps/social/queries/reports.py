"""What a player may report, and its words as they now stand."""

from typing import NamedTuple

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from apps.content.queries import live_content
from apps.core.rules.refusals import NotFound
from apps.social.models import Block, Club, GuestbookEntry, Report
from apps.social.models.reports import Outcome, Subject
from apps.social.queries.blocks import blocks_by, player_to_answer
from apps.social.queries.received import received
from apps.social.queries.ties import friends_of, hidden_from
from apps.social.rules.clubs import Rank
from apps.social.rules.reports import Part, Quote
from apps.zoo.models import Animal, Cell, Zoo
from apps.zoo.queries import LIVING
from apps.zoo.rules.bloodlines import own_names


class Evidence(NamedTuple):
    author_id: int
    quotes: list[Quote]


def evidence_for(zoo_id: int, subject: str, number: int) -> Evidence:
    """Raises `NotFound` for what this player cannot see, and for their own words."""
    if subject == Subject.PLAYER:
        return _names_of(player_to_answer(zoo_id, number))
    if subject == Subject.CLUB:
        return _club(zoo_id, number)
    found = received(zoo_id, subject).filter(pk=number).values_list("writer", "text").first()
    if not found and subject == Subject.ENTRY:
        found = _in_friends_books(zoo_id).filter(pk=number).values_list("guest", "text").first()
    if not found:
        raise NotFound
    return Evidence(found[0], [Quote(Part.TEXT, found[1])])


def waiting_reports() -> QuerySet[Report]:
    return Report.objects.filter(outcome=Outcome.OPEN)


def reports_by(zoo_id: int) -> QuerySet[Report]:
    reports = Report.objects.filter(reporter=zoo_id)
    return reports.annotate(player=F("author__owner__username")).order_by("-pk")


def _in_friends_books(zoo_id: int) -> QuerySet[GuestbookEntry]:
    entries = GuestbookEntry.objects.filter(host__in=friends_of(zoo_id)).exclude(text="")
    seen = ~Q(guest__in=hidden_from(zoo_id)) | Q(guest__in=blocks_by(zoo_id).values("other"))
    host, guest = OuterRef("host"), OuterRef("guest")
    hidden_there = Block.objects.filter(Q(zoo=host, other=guest) | Q(zoo=guest, other=host))
    return entries.filter(seen, ~Exists(hidden_there)).exclude(guest=zoo_id)


def _club(zoo_id: int, club_id: int) -> Evidence:
    """Its leader answers for it."""
    clubs = Club.objects.filter(pk=club_id, members__rank=Rank.LEADER)
    found = clubs.values_list("members__zoo", "name", "motto").first()
    if not found or found[0] == zoo_id:
        raise NotFound
    leader, name, motto = found
    quotes = Quote(Part.CLUB_NAME, name), Quote(Part.MOTTO, motto)
    return Evidence(leader, [quote for quote in quotes if quote.text])


def _names_of(zoo: Zoo) -> Evidence:
    signs = Cell.objects.filter(zoo=zoo).exclude(habitat_name="")
    animals = Animal.objects.filter(zoo=zoo, state__in=LIVING).values_list("name", flat=True)
    names = {
        Part.ACCOUNT: [str(zoo.owner)],
        Part.ZOO: [zoo.site.name],
        Part.HABITAT: list(signs.values_list("habitat_name", flat=True)),
        Part.ANIMAL: list(set(animals) - own_names(live_content())),
    }
    return Evidence(zoo.pk, [Quote(part, n) for part in names for n in sorted(set(names[part]))])
