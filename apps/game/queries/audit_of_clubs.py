"""Clubs may outgrow a size that designers have since lowered, so that is not checked."""

from collections.abc import Iterator

from django.db.models import F

from apps.social.models import Club, ClubInvitation, JoinRequest, Member
from apps.social.rules.clubs import Rank


def breaches_of_clubs() -> Iterator[str]:
    led = Member.objects.filter(rank=Rank.LEADER).values("club")
    for pk in Club.objects.exclude(pk__in=led).values_list("pk", flat=True):
        yield f"Club {pk} has no leader."
    for zoo, club in Member.objects.filter(zoo__owner=None).values_list("zoo", "club"):
        yield f"Zoo {zoo} is in club {club}, but has no player."
    for table in ClubInvitation, JoinRequest:
        for zoo, club in table.objects.exclude(zoo__membership=None).values_list("zoo", "club"):
            yield f"Zoo {zoo} is in a club, but still waits to join club {club}."
    orphaned = ClubInvitation.objects.exclude(officer__membership__club=F("club"))
    for zoo, club in orphaned.values_list("zoo", "club"):
        yield f"Zoo {zoo} is invited to club {club} by someone who is not in it."
