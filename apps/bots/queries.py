from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from django.db.models import QuerySet

from apps.bots.models import Bot
from apps.bots.rules.ads_in_view import AdInView
from apps.bots.rules.content import BotTuning, Strategy
from apps.bots.rules.outlook import LotInView, Outlook
from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.core.tracking import columns_of
from apps.genetics.rules.heredity import Genome
from apps.genetics.rules.odds import known_of
from apps.trade.models import Lot, Sale
from apps.trade.models.auctions import CLOSING_ORDER, IS_LIVE
from apps.trade.queries.ads import open_ads
from apps.trade.queries.labs import shelves_in_view
from apps.trade.rules.ads import AdState
from apps.trade.rules.bidding import least_bid
from apps.trade.rules.lots import LotState
from apps.trade.rules.prices import References
from apps.world.models import World
from apps.world.rules.content import Biome
from apps.world.rules.geometry import Spot, distance_km
from apps.world.rules.terrain import terrain_at
from apps.world.rules.view import view_km
from apps.zoo.queries import estate_of, sites_in_view
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import Source

_LOT_COLUMNS = columns_of(LotState)
_AD_COLUMNS = columns_of(AdState)
_SHOWN = (
    "seller__site__x",
    "seller__site__y",
    "seller__owner",
    "animal__origin",
    "animal__serial",
    "animal__first_zoo",
    "animal__source",
)
_GENES = [
    f"animal__{column}"
    for column in ("stars", "inbreeding", "tag", "pedigree", "tested", *Genome._fields)
]


def bots_due(tick: int, among: Sequence[int] | None = None) -> list[Bot]:
    """In a crowded world some must wait: those who have waited longest go first."""
    due = _running().filter(next_turn__lte=tick).order_by("next_turn", "zoo__serial")
    if among is not None:
        return list(due.filter(pk__in=among))
    return list(due[: live_content().one(BotTuning).turns_a_tick])


def new_lots_by_bot(content: Catalogue, world: World) -> list[tuple[Bot, list[LotInView]]]:
    """Players' lots that have just opened, each shown to the nearest bots that could keep it.

    Those that close soonest come first, and the rest wait for the neighbours' turns. So does a
    bot's lot, which gives players a chance at it.
    """
    tuning = content.one(BotTuning)
    opened_at = world.tick + 1 - tuning.attention_ticks
    new = Lot.objects.filter(IS_LIVE, opened_at=opened_at, seller__owner__isnull=False)
    if not new.exists():
        return []
    seen = list(_read(new, content, most=tuning.turns_a_tick))
    nearest = [_nearest_bots(content, spot, lot.species) for lot, spot, _ in seen]
    # Every lot gets one look before any gets a second.
    looks = [
        (bots[rank], notice)
        for rank in range(tuning.attentive_bots)
        for bots, (_, _, notice) in zip(nearest, seen, strict=True)
        if rank < len(bots)
    ]
    shown: dict[Bot, list[LotInView]] = defaultdict(list)
    for bot, notice in looks[: tuning.turns_a_tick]:
        shown[bot].append(notice)
    return sorted(shown.items(), key=lambda pair: pair[0].zoo.serial)


def _nearest_bots(content: Catalogue, spot: Spot, species: str) -> list[Bot]:
    radius = view_km(content, 0)
    able = _running().filter(
        zoo__research_level__gte=content.get(Species, species).level,
        **_square("zoo__site", spot, radius),
    )
    by_distance = sorted(
        (distance_km(spot, bot.zoo.site.spot), bot.zoo.serial, bot) for bot in able
    )
    return [bot for km, _, bot in by_distance if km <= radius]


def home_biome(content: Catalogue, world_seed: int, bot: Bot) -> Biome:
    return terrain_at(content, world_seed, bot.zoo.site.spot).biome


def species_led_by(bot: Bot) -> list[str]:
    return list(Lot.objects.filter(leader_id=bot.pk).values_list("species", flat=True))


def quick_look(bot: Bot, prices: References, world: World, notices: Sequence[LotInView]) -> Outlook:
    """Enough to bid with."""
    content = prices.content
    return Outlook(
        estate_of(bot.pk),
        content,
        world.tick,
        content.get(Strategy, bot.strategy),
        home_biome(content, world.seed, bot).key,
        prices,
        notices,
        species_led_by(bot),
    )


def full_look(bot: Bot, prices: References, world: World) -> Outlook:
    content, home = prices.content, bot.zoo.site.spot
    radius = view_km(content, bot.zoo.map_level)
    nearby = Lot.objects.filter(IS_LIVE, set_aside=False, **_square("seller__site", home, radius))
    seen = [row for row in _read(nearby, content) if distance_km(home, row[1]) <= radius]
    notices = [
        notice
        for lot, _, notice in seen
        if lot.takes_bids(world.tick) and bot.pk not in (lot.seller_id, lot.leader_id)
    ]
    shelves = shelves_in_view(bot.zoo, content, world) if bot.zoo.idle_trucks else ()
    ads = ads_in_view(bot, content, world.tick)
    return replace(quick_look(bot, prices, world, notices), shelves=shelves, ads=ads)


def ads_in_view(bot: Bot, content: Catalogue, tick: int) -> list[AdInView]:
    """Its own too. Players' come first, then the oldest."""
    found = open_ads(tick).filter(zoo__site__in=sites_in_view(bot.zoo, content))
    rows = found.order_by("posted_at", "zoo__serial", "pk").values_list("zoo__owner", *_AD_COLUMNS)
    seen = (AdInView(AdState(*ad), owner is not None) for owner, *ad in rows)
    known = (each for each in seen if each.ad.species in content.table(Species))
    return sorted(known, key=lambda each: not each.of_a_player)


def _running() -> QuerySet[Bot]:
    columns = "serial", "secret", "map_level", "idle_trucks", "research_level", "site__x", "site__y"
    return (
        Bot.objects.filter(set_aside=False, zoo__set_aside=False)
        .select_related("zoo__site")
        .only("strategy", "next_turn", *(f"zoo__{column}" for column in columns))
    )


def _square(site: str, centre: Spot, radius_km: float) -> dict[str, tuple[float, float]]:
    return {
        f"{site}__{axis}__range": (middle - radius_km, middle + radius_km)
        for axis, middle in centre._asdict().items()
    }


def _read(
    lots: QuerySet[Lot], content: Catalogue, most: int | None = None
) -> Iterable[tuple[LotState, Spot, LotInView]]:
    """Each lot, where it is sold, and what of it is public. A damaged one would trip every bot."""
    lots = lots.filter(seller__set_aside=False, species__in=list(content.table(Species)))
    shown, of_the_lot = len(_SHOWN), len(_SHOWN) + len(_GENES)
    rows: list[tuple[Any, ...]] = [
        (LotState(*row[of_the_lot:]), Spot(*row[:2]), row[shown:of_the_lot], *row[2:shown])
        for row in lots.order_by(*CLOSING_ORDER).values_list(*_SHOWN, *_GENES, *_LOT_COLUMNS)[:most]
    ]
    paid = _least_paid([lot for lot, *_, source in rows if source == Source.ZOO], content)
    for lot, spot, genes, player, origin, serial, first_zoo_id, source in rows:
        stars, inbreeding, tag, pedigree, tested, *genome = genes
        notice = LotInView(
            lot.id,
            f"{spot.x:.0f} {spot.y:.0f} {serial} {lot.opened_at}",
            lot.species,
            origin,
            least_bid(content, lot),
            lot.ceiling,
            lot.buy_now,
            paid.get(lot.animal_id),
            overlooked=player is not None and not lot.bid_count and source != Source.ZOO,
            first_zoo_id=first_zoo_id,
            known=known_of(Genome(*genome), tested),
            stars=stars,
            inbreeding=inbreeding,
            tag=tag,
            pedigree=pedigree,
        )
        yield lot, spot, notice


def _least_paid(lots: Sequence[LotState], content: Catalogue) -> dict[int, int]:
    """By animal. Neither a long lot nor a dear sale to a friend makes bots forget a bargain."""
    memory = content.one(BotTuning).resale_ticks
    since = {lot.animal_id: lot.opened_at - memory for lot in lots}
    if not since:
        return {}
    sales = Sale.objects.filter(animal__in=list(since)).order_by("-price")
    rows = sales.values_list("animal", "price", "tick")
    return {animal: price for animal, price, tick in rows if tick >= since[animal]}
