import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from django.db.models import QuerySet

from apps.bots.models import Bot
from apps.bots.rules.ads_in_view import AdInView
from apps.bots.rules.content import BotTuning, Strategy
from apps.bots.rules.outlook import LotInView, Market, Outlook
from apps.bots.rules.provisioning import runs_short
from apps.cities.queries import next_sky, towns_within
from apps.cities.rules.deals import ration_price
from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.core.prepared import prepared
from apps.core.reading import Row, plain_rows
from apps.core.tracking import columns_of
from apps.genetics.rules.heredity import Genome
from apps.genetics.rules.odds import known_of
from apps.trade.models import Ad, Lot, Sale
from apps.trade.models.auctions import CLOSING_ORDER, IS_LIVE
from apps.trade.queries.ads import open_ads
from apps.trade.queries.labs import shelves_in_view
from apps.trade.rules.ads import AdState
from apps.trade.rules.bidding import least_bid
from apps.trade.rules.lots import LotState
from apps.trade.rules.prices import References
from apps.world.models import Site, World
from apps.world.rules.content import Biome
from apps.world.rules.geometry import Spot, distance_km
from apps.world.rules.nearby import spots_by_centre
from apps.world.rules.terrain import terrain_at
from apps.world.rules.view import view_km
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import Estate, Source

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


# `turns_a_tick` is for each so many bots.
_BOTS_AN_ALLOWANCE = 1000


class NewLot(NamedTuple):
    """`parties` are its seller and its leader, if it has one."""

    id: int
    parties: Sequence[int]


def ids_of_bots_due(tick: int) -> list[int]:
    """Those who have waited longest go first.

    Only a rush makes some wait: a tick has room for twice as many as ever play on average.
    """
    if not (due := _ids_due(tick)):
        return []
    tuning = live_content().one(BotTuning)
    if len(due) <= tuning.turns_a_tick:
        return due
    return due[: max(tuning.turns_a_tick, 2 * Bot.objects.count() // tuning.turn_ticks)]


@prepared
def bots_due(tick: int, among: list[int]) -> QuerySet[Bot]:
    return _due(tick).filter(pk__in=among)


@prepared
def _ids_due(tick: int) -> QuerySet[Bot, int]:
    return _due(tick).values_list("pk", flat=True)


def _due(tick: int) -> QuerySet[Bot]:
    return _running().filter(next_turn__lte=tick).order_by("next_turn", "zoo__serial")


def looks_due(content: Catalogue, tick: int) -> list[tuple[int, list[NewLot]]]:
    """By bot: players' lots that have just opened, each shown to the nearest that could keep it.

    Those that close soonest come first, and the rest wait for the neighbours' turns. So does a
    bot's lot, which gives players a chance at it.
    """
    tuning = content.one(BotTuning)
    opened = _players_lots_opened_at(tick - tuning.attention_ticks)
    lots = [lot for lot in opened if lot[2] in content.table(Species)]
    if not lots:
        return []
    of_a_bot = "zoo__serial", "zoo__site__x", "zoo__site__y", "zoo__research_level", "pk"
    bots = sorted(plain_rows(_running().values_list(*of_a_bot)))
    most = tuning.turns_a_tick * math.ceil(len(bots) / _BOTS_AN_ALLOWANCE)
    sellers, homes = [lot[:2] for lot in lots[:most]], [bot[1:3] for bot in bots]
    looks = []
    for at, near, km2 in spots_by_centre(sellers, homes, view_km(content, 0)):
        level = content.get(Species, lots[at][2]).level
        able = [bot for _, bot in sorted(zip(km2, near, strict=True)) if bots[bot][3] >= level]
        looks += [(rank, at, bot) for rank, bot in enumerate(able[: tuning.attentive_bots])]
    shown = defaultdict(list)
    # Every lot gets one look before any gets a second.
    for _, at, bot in sorted(looks)[:most]:
        lot_id, *parties = lots[at][3:]
        shown[bot].append(NewLot(lot_id, [zoo for zoo in parties if zoo]))
    return [(bots[bot][4], seen) for bot, seen in sorted(shown.items())]


@prepared
def _players_lots_opened_at(tick: int) -> QuerySet[Lot, Any]:
    new = Lot.objects.filter(IS_LIVE, opened_at=tick, seller__set_aside=False)
    columns = "seller__site__x", "seller__site__y", "species", "pk", "seller", "leader"
    return new.exclude(seller__owner=None).order_by(*CLOSING_ORDER).values_list(*columns)


def lots_to_look_at(
    content: Catalogue, lot_ids: Mapping[int, Sequence[int]]
) -> list[tuple[Bot, list[LotInView]]]:
    """`lot_ids` go by bot."""
    lots = _shown(Lot.objects.filter(pk__in={pk for each in lot_ids.values() for pk in each}))
    notices = {lot.id: notice for lot, _, notice in _read(lots, content)}
    return [
        (bot, [notices[pk] for pk in lot_ids[bot.pk] if pk in notices])
        for bot in _running().filter(pk__in=lot_ids).order_by("zoo__serial")
    ]


def home_biome(content: Catalogue, world_seed: int, bot: Bot) -> Biome:
    return terrain_at(content, world_seed, bot.zoo.site.spot).biome


def species_led_by(bot: Bot) -> list[str]:
    return _species_led(bot.pk)


@prepared
def _species_led(zoo_id: int) -> QuerySet[Lot, str]:
    return Lot.objects.filter(leader_id=zoo_id).values_list("species", flat=True)


def quick_look(
    bot: Bot, estate: Estate, prices: References, world: World, notices: Sequence[LotInView]
) -> Outlook:
    """Enough to bid with."""
    content = prices.content
    return Outlook(
        estate,
        content,
        world.tick,
        content.get(Strategy, bot.strategy),
        home_biome(content, world.seed, bot).key,
        prices,
        notices,
        species_led_by(bot),
    )


def full_look(bot: Bot, estate: Estate, prices: References, world: World) -> Outlook:
    content, home = prices.content, bot.zoo.site.spot
    radius = view_km(content, bot.zoo.map_level)
    nearby = _lots_in_square(*home, radius)
    seen = [row for row in _read(nearby, content) if distance_km(home, row[1]) <= radius]
    notices = [
        notice
        for lot, _, notice in seen
        if lot.takes_bids(world.tick) and bot.pk not in (lot.seller_id, lot.leader_id)
    ]
    shelves = shelves_in_view(bot.zoo, content, world) if bot.zoo.idle_trucks else ()
    ads = ads_in_view(bot, content, world.tick)
    market = _cheapest_market(content, world, home, radius) if runs_short(estate, content) else None
    bid_on = {lot.animal_id for lot, *_ in seen if lot.seller_id == bot.pk and lot.leader_id}
    outlook = quick_look(bot, estate, prices, world, notices)
    return replace(outlook, shelves=shelves, ads=ads, spoken_for=bid_on, market=market)


def _cheapest_market(content: Catalogue, world: World, home: Spot, km: float) -> Market | None:
    towns = towns_within(next_sky(content, world), home, km)
    markets = (Market(e.city.id, ration_price(content, e)) for e in towns if not e.ruined)
    return min(markets, key=lambda market: market.ration_price, default=None)


def ads_in_view(bot: Bot, content: Catalogue, tick: int) -> list[AdInView]:
    """Its own too. Players' come first, then the oldest."""
    rows = _ads_within(*bot.zoo.site.spot, view_km(content, bot.zoo.map_level), tick)
    seen = (AdInView(AdState(*ad), owner is not None) for owner, *ad in rows)
    known = (each for each in seen if each.ad.species in content.table(Species))
    return sorted(known, key=lambda each: not each.of_a_player)


@prepared
def _ads_within(x: float, y: float, radius_km: float, tick: int) -> QuerySet[Ad, Any]:
    found = open_ads(tick).filter(zoo__site__in=Site.objects.within(Spot(x, y), radius_km))
    return found.order_by("posted_at", "zoo__serial", "pk").values_list("zoo__owner", *_AD_COLUMNS)


def _running() -> QuerySet[Bot]:
    columns = "serial", "secret", "map_level", "idle_trucks", "research_level", "site__x", "site__y"
    return (
        Bot.objects.filter(set_aside=False, zoo__set_aside=False)
        .select_related("zoo__site")
        .only("strategy", "next_turn", *(f"zoo__{column}" for column in columns))
    )


@prepared
def _lots_in_square(x: float, y: float, radius_km: float) -> QuerySet[Lot, Any]:
    return _shown(
        Lot.objects.filter(
            set_aside=False,
            seller__site__x__range=(x - radius_km, x + radius_km),
            seller__site__y__range=(y - radius_km, y + radius_km),
        )
    )


def _shown(lots: QuerySet[Lot]) -> QuerySet[Lot, Any]:
    """A damaged seller would trip every bot."""
    sound = lots.filter(IS_LIVE, seller__set_aside=False)
    return sound.order_by(*CLOSING_ORDER).values_list(*_SHOWN, *_GENES, *_LOT_COLUMNS)


def _read(lots: Iterable[Row], content: Catalogue) -> Iterable[tuple[LotState, Spot, LotInView]]:
    """Each lot, where it is sold, and what of it is public."""
    shown, of_the_lot = len(_SHOWN), len(_SHOWN) + len(_GENES)
    rows: list[tuple[Any, ...]] = [
        (LotState(*row[of_the_lot:]), Spot(*row[:2]), row[shown:of_the_lot], *row[2:shown])
        for row in lots
    ]
    rows = [row for row in rows if row[0].species in content.table(Species)]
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
