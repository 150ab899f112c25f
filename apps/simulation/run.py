"""Bots on the real engine, and what came of it. Only ever run on a scratch database."""

import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import cycle, islice
from typing import Any

from django.db.models import Count, F, Sum

from apps.bots.models import Bot
from apps.bots.rules.content import Strategy
from apps.conservation.models import Entry
from apps.content.queries import live_content
from apps.contracts.models import Contract
from apps.game.operations.bot_zoos import found_bot_zoo
from apps.game.operations.tick import run_tick
from apps.game.queries.audit import audit
from apps.simulation.head_start import give_head_start
from apps.simulation.lineages import Lineages
from apps.simulation.options import Options
from apps.simulation.rangers import Rangers
from apps.simulation.survey import BIRTHS, Survey
from apps.trade.models import Ad, Lot, Sale
from apps.trade.models.ads import HOLDS_ESCROW
from apps.trade.rules.ad_messages import AdEvent
from apps.world.queries import current_tick
from apps.zoo.models import Animal, JournalEntry, Zoo
from apps.zoo.queries import estate_of
from apps.zoo.rules.content import Cause, Species
from apps.zoo.rules.state import Whereabouts

PERIOD_TICKS = 240


def simulate(options: Options, ticks: Iterable[int]) -> tuple[dict[str, Any], float]:
    """The results, which depend on the seed alone, and the mean length of a tick in ms."""
    content = live_content()
    strategies = [strategy.key for strategy in content.offered(Strategy) if strategy.weight]
    zoo_ids = [
        found_bot_zoo(content, strategy=strategy).pk
        for strategy in islice(cycle(strategies), options.zoos)
    ]
    for zoo_id in zoo_ids:
        give_head_start(zoo_id, content, options.level, options.purse)
    rangers = Rangers(content, zoo_ids if options.expeditions else [])
    survey = Survey(content, options.ticks) if options.detailed else None
    start, lineages = by_strategy(), Lineages()
    began = time.perf_counter()
    for _ in ticks:
        tick = run_tick()
        rangers.play(tick)
        lineages.note(tick)
        if survey:
            survey.note(tick)
    tick_ms = (time.perf_counter() - began) * 1000 / current_tick()

    births = JournalEntry.objects.filter(code__in=BIRTHS)
    dead = Animal.objects.filter(state=Whereabouts.DEAD).values_list("death_cause", flat=True)
    deaths, breaches = Counter(dead), audit()
    return {
        "ticks": current_tick(),
        "zoos": options.zoos,
        "seed": options.seed,
        "level": options.level,
        "births": births.count(),
        "deaths": {cause.value: deaths[cause] for cause in Cause},
        "sales": Sale.objects.count(),
        "ads": _ads(),
        "missions": _missions(),
        "audit_ok": not breaches,
        "breaches": breaches,
        "strategies": {
            key: {"starting_worth": start[key]["worth"], **figures}
            for key, figures in by_strategy().items()
        },
        "period_ticks": PERIOD_TICKS,
        "births_by_period": _by_period(births),
        "sales_by_period": _by_period(Sale.objects.all()),
        "bloodlines": lineages.results(),
        "expeditions": rangers.expeditions.total(),
        "expeditions_won": rangers.wins.total(),
        **(survey.results(rangers) if survey else {}),
    }, tick_ms


def _ads() -> dict[str, int]:
    """From the journal: closed ads are pruned."""
    events = {
        "posted": AdEvent.AD_POSTED,
        "filled": AdEvent.AD_FILLED,
        "expired": AdEvent.AD_EXPIRED,
    }
    return {key: JournalEntry.objects.filter(code=e.name).count() for key, e in events.items()}


def _missions() -> dict[str, int]:
    return {
        "contracts": Contract.objects.exclude(answer="").count(),
        **Entry.objects.aggregate(releases=Sum("releases", default=0)),
        **Zoo.objects.aggregate(prestige=Sum("prestige", default=0)),
    }


def _by_period(rows: Any) -> list[int]:
    periods = rows.annotate(period=(F("tick") - 1) / PERIOD_TICKS).order_by()
    counts = dict(periods.values_list("period").annotate(Count("pk")))
    return [counts.get(period, 0) for period in range((current_tick() - 1) // PERIOD_TICKS + 1)]


def by_strategy() -> dict[str, dict[str, float]]:
    """Medians. Worth is the purse and escrow, what buildings cost, and animals at base price."""
    content = live_content()
    in_bids = Lot.objects.exclude(leader=None).values_list("leader").annotate(Sum("escrow"))
    in_ads = Ad.objects.filter(HOLDS_ESCROW).values_list("zoo").annotate(Sum("price"))
    escrow = Counter(dict(in_bids)) + Counter(dict(in_ads))
    zoos: dict[str, list[dict[str, float]]] = defaultdict(list)
    for bot in Bot.objects.order_by("strategy"):
        estate = estate_of(bot.pk)
        held = sum(content.get(Species, animal.species).price for animal in estate.animals)
        built = sum(building.paid for building in estate.buildings)
        zoos[bot.strategy].append(
            {
                "worth": estate.zoo.coins + escrow.get(bot.pk, 0) + built + held,
                "hourly_takings": estate.zoo.hourly_takings,
                "animals": len(estate.placed),
                "research_level": estate.zoo.research_level,
            }
        )
    return {
        key: {name: round(statistics.median(row[name] for row in rows), 1) for name in rows[0]}
        for key, rows in zoos.items()
    }
