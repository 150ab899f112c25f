from dataclasses import replace

from django.db.models import OuterRef, QuerySet, Subquery

from apps.bots.models import Bot
from apps.bots.rules.content import BotTuning, Strategy
from apps.bots.rules.outlook import Notice, Outlook
from apps.content.rules.catalogue import Catalogue
from apps.trade.models import Lot, Sale
from apps.trade.models.auctions import IS_LIVE
from apps.trade.queries.labs import shelves_in_view
from apps.trade.queries.lots import open_lots_in_view, state_of
from apps.trade.queries.prices import references
from apps.trade.rules.bidding import least_bid
from apps.world.models import Site, World
from apps.world.rules.content import Biome, WorldTuning
from apps.world.rules.geometry import distance_km
from apps.world.rules.terrain import terrain_at
from apps.zoo.queries import estate_of


def bots_due(tick: int) -> list[Bot]:
    return list(_running().filter(next_turn__lte=tick).order_by("zoo__serial"))


def bots_drawn_to_new_lots(content: Catalogue, tick: int) -> list[Bot]:
    tuning = content.one(BotTuning)
    drawn: dict[int, Bot] = {}
    new = Lot.objects.filter(IS_LIVE, opened_at=tick - tuning.attention_ticks)
    for lot in new.select_related("seller__site"):
        spot = lot.seller.site.spot
        around = Site.objects.within(spot, content.one(WorldTuning).view_km)
        bots = _running().filter(zoo__site__in=around).exclude(pk=lot.seller_id)
        nearest = sorted(
            bots, key=lambda bot: (distance_km(spot, bot.zoo.site.spot), bot.zoo.serial)
        )
        drawn |= {bot.zoo.serial: bot for bot in nearest[: tuning.attentive_bots]}
    return [drawn[serial] for serial in sorted(drawn)]


def home_biome(content: Catalogue, world_seed: int, bot: Bot) -> Biome:
    return terrain_at(content, world_seed, bot.zoo.site.spot).biome


def glance(bot: Bot, content: Catalogue, world: World) -> Outlook:
    """Enough to bid with."""
    return Outlook(
        estate_of(bot.pk),
        content,
        world.tick,
        content.get(Strategy, bot.strategy),
        home_biome(content, world.seed, bot).key,
        references(content),
        _notices(bot, content, world.tick),
        leading=list(Lot.objects.filter(leader_id=bot.pk).values_list("species", flat=True)),
    )


def full_look(bot: Bot, content: Catalogue, world: World) -> Outlook:
    own = Lot.objects.filter(IS_LIVE, seller_id=bot.pk).order_by("pk")
    return replace(
        glance(bot, content, world),
        own_lots=[state_of(lot) for lot in own],
        shelves=shelves_in_view(bot.zoo, content, world),
    )


def _running() -> QuerySet[Bot]:
    return Bot.objects.filter(set_aside=False, zoo__set_aside=False).select_related("zoo__site")


def _notices(bot: Bot, content: Catalogue, tick: int) -> list[Notice]:
    lately = Sale.objects.filter(
        animal=OuterRef("animal"), tick__gte=tick - content.one(BotTuning).resale_ticks
    )
    lots = (
        open_lots_in_view(bot.zoo, content, tick)
        .exclude(seller_id=bot.pk)
        .exclude(bids__zoo_id=bot.pk)
        .annotate(last_paid=Subquery(lately.order_by("-pk").values("price")[:1]))
    )
    return [
        Notice(
            lot.pk,
            f"{lot.seller.serial} {lot.animal.serial} {lot.opened_at}",
            lot.species,
            lot.animal.origin,
            least_bid(content, state_of(lot)),
            lot.ceiling,
            lot.last_paid,
        )
        for lot in lots
    ]
