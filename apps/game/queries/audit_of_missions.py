"""Contracts, programmes and prestige, for `audit`."""

from collections import Counter
from collections.abc import Iterator

from django.db.models import Sum

from apps.conservation.models import Entry, Programme
from apps.contracts.models import Contract
from apps.zoo.models import LedgerLine


def breaches_of_missions() -> Iterator[str]:
    if (running := Programme.objects.filter(closed=False).count()) > 1:
        yield f"{running} programmes are running at once."
    for pk in Entry.objects.filter(paid=True, programme__closed=False).values_list("pk", flat=True):
        yield f"Entry {pk} is paid, but its programme is still running."
    yield from _unpaid("CONTRACT", _owed_for_contracts())
    yield from _unpaid("PROGRAMME", _owed_for_tiers())


def _owed_for_contracts() -> Counter[int]:
    owed = Counter[int]()
    answered = Contract.objects.exclude(answer="").values_list("zoo", "answer", "offers")
    for zoo, answer, offers in answered.iterator():
        owed[zoo] += sum(offer["prestige"] for offer in offers if offer["answer"] == answer)
    return owed


def _owed_for_tiers() -> Counter[int]:
    owed = Counter[int]()
    entries = Entry.objects.values_list("zoo", "points", "programme__personal")
    for zoo, points, tiers in entries.iterator():
        owed[zoo] += sum(prestige for least, prestige in tiers if points >= least)
    return owed


def _unpaid(code: str, owed: Counter[int]) -> Iterator[str]:
    """The ledger may hold more: it outlasts the rows."""
    lines = LedgerLine.objects.filter(code=code, currency="prestige").order_by()
    paid = Counter(dict(lines.values_list("zoo").annotate(Sum("amount"))))
    for zoo, points in sorted((owed - paid).items()):
        yield f"Zoo {zoo} is owed {points} prestige for a {code.lower()}."
