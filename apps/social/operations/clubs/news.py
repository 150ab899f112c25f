"""Telling players what happens in a club."""

from datetime import timedelta

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone

from apps.content.rules.catalogue import Catalogue
from apps.notifications.models import Notification
from apps.notifications.operations.sending import Notice, notify_all
from apps.social.models import Club
from apps.social.queries.ties import hidden_from
from apps.social.rules.club_content import ClubTuning
from apps.social.rules.club_messages import ClubNews
from apps.social.rules.clubs import Rank
from apps.zoo.models import Zoo


def zoos_of(club: Club, least: Rank = Rank.MEMBER) -> QuerySet[Zoo]:
    return Zoo.objects.filter(membership__club=club, membership__rank__gte=least)


def only(zoo_id: int) -> QuerySet[Zoo]:
    return Zoo.objects.filter(pk=zoo_id)


def tell(zoos: QuerySet[Zoo], news: ClubNews, club: Club) -> None:
    owners = zoos.values_list("owner", flat=True)
    notify_all([Notice(owner, news, {"club": club.name}) for owner in owners])


def tell_of(
    author: Zoo, zoos: QuerySet[Zoo], news: ClubNews, club: Club, content: Catalogue
) -> None:
    """News that names a player. It spares whoever has had the like lately, or has yet to read it.

    A busy board is one piece of news, whoever writes.
    """
    quiet = timedelta(seconds=content.one(ClubTuning).quiet_ticks * settings.TICK_SECONDS)
    fresh = Q(read=False) | Q(created_at__gt=timezone.now() - quiet)
    others = zoos.exclude(pk=author.pk).exclude(pk__in=hidden_from(author.pk))
    owners = set(others.values_list("owner", flat=True))
    told = Notification.objects.filter(fresh, user__in=owners, code=news.name)
    if news is not ClubNews.CLUB_POSTED:
        told = told.filter(sender=author.owner_id)
    untold = sorted(owners - set(told.values_list("user", flat=True)))
    params = {"club": club.name, "player": str(author.owner)}
    notify_all([Notice(owner, news, params, author.owner_id) for owner in untold])
