"""What operators may read about one zoo. The caller takes a page of each list."""

import re
import unicodedata

from django.db.models import Case, F, Min, Q, QuerySet, When

from apps.accounts.models import User
from apps.core.rules.names import name_key
from apps.operators.models import LogbookEntry
from apps.operators.rules.messages import LogbookCode
from apps.social.models import Report
from apps.trade.models import Ad, Bid, Lot, Sale
from apps.trade.models.auctions import IS_LIVE
from apps.zoo.models import Animal, LedgerLine, Zoo
from apps.zoo.queries import LIVING

# In a key, each follows its letter.
_ACCENTS = "[\u0300-\u036f]"


def zoos_named(text: str) -> QuerySet[Zoo]:
    """By part of a player's or a zoo's name, accents aside: whole names first, and bots last."""
    if not (key := name_key(text[: User.NAME_LENGTH])):
        return Zoo.objects.none()
    letters = (re.escape(each) for each in key if not unicodedata.combining(each))
    part = f"{_ACCENTS}*".join(letters)
    whole = Q(owner__name_key=key) | Q(site__name_key=key)
    named = Q(owner__name_key__regex=part) | Q(site__name_key__regex=part)
    return (
        Zoo.objects.filter(named | _once_named(text))
        .select_related("site", "owner")
        .annotate(exact=Case(When(whole, then=True), default=False))
        .order_by("-exact", F("owner__name_key").asc(nulls_last=True), "serial")
    )


def _once_named(text: str) -> Q:
    """A complaint may give the name that an operator has since replaced."""
    entries = LogbookEntry.objects.filter(code=LogbookCode.RENAMED_ZOO.name)
    found = Q(pk__in=[])
    for at, params in entries.values_list("at", "params"):
        if name_key(params["old"]) == name_key(text):
            found |= Q(owner__username=params["player"], owner__date_joined__lte=at)
    return found


def animals_of(zoo: Zoo) -> QuerySet[Animal]:
    return _animals(zoo).filter(state__in=LIVING).order_by("species", "serial")


def animals_gone_from(zoo: Zoo) -> QuerySet[Animal]:
    return _animals(zoo).exclude(state__in=LIVING).order_by("-since", "-serial")


def ledger_of(zoo: Zoo) -> QuerySet[LedgerLine]:
    return LedgerLine.objects.filter(zoo=zoo)


def lots_of(zoo: Zoo) -> QuerySet[Lot]:
    return Lot.objects.filter(seller=zoo).select_related("animal").order_by("-pk")


def bids_of(zoo: Zoo) -> QuerySet[Bid]:
    related = "lot__seller__site", "lot__seller__owner", "lot__sale"
    return Bid.objects.filter(zoo=zoo).select_related(*related).order_by("-tick", "-pk")


def leads_since(zoo: Zoo) -> dict[str, int]:
    """For each species of a live lot that the zoo leads, when the first such lot opened."""
    led = Lot.objects.filter(IS_LIVE, leader=zoo).values_list("species")
    return dict(led.annotate(Min("opened_at")))


def ads_of(zoo: Zoo) -> QuerySet[Ad]:
    return Ad.objects.filter(zoo=zoo).order_by("-pk")


def trades_of(zoo: Zoo) -> QuerySet[Sale]:
    related = "animal", "seller__site", "seller__owner", "buyer__site", "buyer__owner"
    sales = Sale.objects.filter(Q(seller=zoo) | Q(buyer=zoo))
    return sales.select_related(*related).order_by("-pk")


def reports_of(zoo: Zoo) -> QuerySet[Report]:
    """By it and about it. Their words are read on each report's own page."""
    related = "author__site", "author__owner", "reporter__site", "reporter__owner"
    reports = Report.objects.filter(Q(author=zoo) | Q(reporter=zoo))
    return reports.select_related(*related).defer("words", "note").order_by("-pk")


def actions_on(user: User) -> QuerySet[LogbookEntry]:
    """Older entries are about someone else who had the name."""
    return LogbookEntry.objects.filter(params__player=user.username, at__gte=user.date_joined)


def _animals(zoo: Zoo) -> QuerySet[Animal]:
    shown = "name", "species", "coat", "stars", "baby", "state", "since", "dangers", "death_cause"
    return Animal.objects.filter(zoo=zoo).only(*shown)
