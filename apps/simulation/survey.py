"""The figures behind a report, noted as a run goes. Totals are for all its zoos."""

import math
from collections import Counter, defaultdict
from statistics import fmean
from typing import Any

from django.db.models import Avg, Count, Max, Sum

from apps.bots.models import Bot
from apps.bots.rules.content import Strategy
from apps.cities.models import City, RunningCampaign
from apps.cities.rules.content import Campaign, CityEvent
from apps.conservation.models import Programme
from apps.conservation.rules.content import WrittenProgramme
from apps.content.rules.catalogue import Catalogue
from apps.contracts.models import Contract
from apps.contracts.rules.content import Answer, ContractKind
from apps.simulation.lineages import gene_pool
from apps.simulation.rangers import Rangers
from apps.trade.models import Delivery, Sale
from apps.trade.queries.prices import references
from apps.trade.rules.ad_messages import AdReason
from apps.trade.rules.content import LabKind, LabOffer
from apps.trade.rules.messages import TradeReason
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.models import Animal, Building, Decoration, JournalEntry, LedgerLine, Zoo
from apps.zoo.queries import Loader
from apps.zoo.rules import messages
from apps.zoo.rules.content import BuildingKind, BuildingLevel, Danger, Kind, Species
from apps.zoo.rules.habitats.content import DecorationKind, SpeciesNeeds
from apps.zoo.rules.habitats.layout import survey
from apps.zoo.rules.messages import ZooEvent, ZooReason
from apps.zoo.rules.state import Currency

# Stands beside the tables in `used`. A level's price goes by the count of units, not by level.
PRICES_PAID = "building_prices"
BIRTHS = [event.name for event in messages.BIRTHS]

_MOST_SAMPLES = 30
_UNBOOKED = {
    ZooReason.TICKETS.name: "unbooked_tickets",
    ZooReason.GIFT_SHOPS.name: "unbooked_gifts",
    ZooReason.PARKING.name: "unbooked_parking",
}
# Money in escrow still belongs to the bidder, or the poster.
_NOT_FLOWS = [TradeReason.ESCROW_HELD.name, TradeReason.ESCROW_RELEASED.name, AdReason.AD_HELD.name]


class Survey:
    """Make it once the zoos are ready: what they were given to start with does not count."""

    def __init__(self, content: Catalogue, ticks: int) -> None:
        self.content, self.ticks = content, ticks
        # Whole days, or the charts would show day and night.
        self._step = TICKS_A_DAY * math.ceil(ticks / TICKS_A_DAY / _MOST_SAMPLES)
        self._first_line = LedgerLine.objects.aggregate(last=Max("pk", default=0))["last"]
        self._first_units = _units()
        self._samples: list[dict[str, Any]] = []
        self._takings = 0
        self._used: dict[str, set[str]] = defaultdict(set)

    def note(self, tick: int) -> None:
        self._note_what_leaves_no_record()
        if tick % self._step == 0 or tick == self.ticks:
            self._sample(tick)

    def results(self, rangers: Rangers) -> dict[str, Any]:
        self._note_records()
        prices, standing = references(self.content), Decoration.objects.order_by("kind")
        return {
            "samples": self._samples,
            "takings": self._takings,
            "money": self._money(),
            "level_ticks": _level_ticks(),
            "prices": {key: prices.of(key) for key in self.content.table(Species)},
            "decorations": dict(standing.values_list("kind").annotate(Count("pk"))),
            "outings": dict(rangers.expeditions),
            "wins": dict(rangers.wins),
            "loot": dict(rangers.loot),
            "used": {name: sorted(keys) for name, keys in (self._used | rangers.used).items()},
        }

    def _sample(self, tick: int) -> None:
        since = self._samples[-1]["tick"] if self._samples else 0
        money = self._money()
        before, self._takings = self._takings, sum(money.get(code, 0) for code in _UNBOOKED)
        sales = Sale.objects.filter(tick__gte=since, tick__lt=tick)
        self._samples.append(
            {
                "tick": tick,
                "income": (self._takings - before) / (tick - since),
                "births": JournalEntry.objects.filter(code__in=BIRTHS).count(),
                "sale_price": sales.aggregate(mean=Avg("price"))["mean"],
                "welfare": self._mean_welfare(),
                **gene_pool(),
            }
        )

    def _mean_welfare(self) -> float | None:
        loader, ids = Loader(), list(Zoo.objects.values_list("pk", flat=True))
        estates = loader.estates(loader.zoos.load_matching(["serial"], id=ids))
        layouts = (survey(estate, self.content) for estate in estates)
        scores = [each.welfare for layout in layouts for each in layout.residents.values()]
        return fmean(scores) if scores else None

    def _money(self) -> dict[str, int]:
        lines = LedgerLine.objects.filter(pk__gt=self._first_line, currency=Currency.COINS)
        flows = lines.exclude(code__in=_NOT_FLOWS).order_by("code")
        money = Counter(dict(flows.values_list("code").annotate(Sum("amount"))))
        money.update(Zoo.objects.aggregate(**{c: Sum(name) for c, name in _UNBOOKED.items()}))
        return {code: amount for code, amount in money.items() if amount}

    def _note_what_leaves_no_record(self) -> None:
        used = self._used
        used[CityEvent.table].update(City.objects.exclude(event="").values_list("event", flat=True))
        used[Campaign.table].update(RunningCampaign.objects.values_list("campaign", flat=True))
        used[DecorationKind.table].update(Decoration.objects.values_list("kind", flat=True))
        from_labs = Delivery.objects.filter(origin__lab__isnull=False)
        bought = set(from_labs.values_list("origin__lab__kind", "animal__species", "animal__baby"))
        for offer in self.content.table(LabOffer).values():
            if (offer.lab, offer.species, offer.baby) in bought:
                used[LabOffer.table].add(offer.key)
                used[LabKind.table].add(offer.lab)

    def _note_records(self) -> None:
        used = self._used
        used[Species.table].update(Animal.objects.values_list("species", flat=True))
        for needs in self.content.table(SpeciesNeeds).values():
            if needs.species in used[Species.table]:
                used[SpeciesNeeds.table].add(needs.key)
        used[ContractKind.table].update(Contract.objects.values_list("kind", flat=True))
        used[Answer.table].update(
            Contract.objects.exclude(answer="").values_list("answer", flat=True)
        )
        used[WrittenProgramme.table].update(Programme.objects.values_list("written", flat=True))
        used[Strategy.table].update(Bot.objects.values_list("strategy", flat=True))
        alarms = JournalEntry.objects.filter(code__in=[ZooEvent.IN_DANGER.name, ZooEvent.DIED.name])
        used[Danger.table].update(line["cause"] for line in alarms.values_list("params", flat=True))
        for kind, level in Building.objects.values_list("kind", "level"):
            used[BuildingKind.table].add(kind)
            used[BuildingLevel.table].update(f"{kind}_{each}" for each in range(1, level + 1))
        for (zoo_id, kind), units in _units().items():
            bought = range(self._first_units.get((zoo_id, kind), 0) + 1, units + 1)
            used[PRICES_PAID].update(f"{kind}_{unit}" for unit in bought)


def _units() -> dict[tuple[int, str], int]:
    rows = Building.objects.order_by().values_list("zoo", "kind").annotate(Sum("level"))
    return {(zoo_id, kind): units for zoo_id, kind, units in rows}


def _level_ticks() -> dict[str, list[int]]:
    """For each research level, when each zoo that got there first did."""
    works = JournalEntry.objects.filter(
        code__in=[ZooEvent.BUILT.name, ZooEvent.UPGRADED.name], params__building=Kind.RESEARCH.value
    )
    reached: dict[str, dict[int, int]] = defaultdict(dict)
    for zoo_id, tick, params in works.order_by("pk").values_list("zoo", "tick", "params"):
        reached[str(params.get("level", 1))].setdefault(zoo_id, tick)
    return {level: list(ticks.values()) for level, ticks in reached.items()}
