"""A believable world of any size. Only ever built on a scratch database."""

import math
from collections.abc import Callable, Iterable

from django.db import connection
from django.db.models import F

from apps.benchmarks import district
from apps.benchmarks.tiling import Tiling
from apps.bots.models import Bot
from apps.bots.operations import time_between_turns
from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.core.bulk import update_rows
from apps.trade.models import Ad, Delivery, Lot
from apps.trade.rules.ad_content import AdTuning
from apps.world.models import World
from apps.world.rules.calendar import TICKS_A_DAY
from apps.world.rules.geometry import Spot
from apps.zoo.models import Zoo

# For every 200 zoos, a lot closes and a truck arrives at each tick.
_ZOOS_A_DEADLINE = 200
# Shares no factor with the spans that it scatters ids over.
_SCATTER = 37


def build_world(zoos: int, progress: Callable[[range], Iterable[int]] = iter) -> None:
    """After `set_up`. The first district's players are named player1, player2…"""
    content = live_content()
    districts = math.ceil(zoos / district.plots_a_side(content) ** 2)
    each, spare = divmod(zoos, districts)
    district.settle_district(content, each)
    # Whole days, or the copies' days would no longer close at their stored deadlines.
    stride = math.ceil(each / TICKS_A_DAY) * TICKS_A_DAY
    tiling = Tiling(districts, stride)
    tiling.copy(progress(range(1, districts)))
    for number in range(spare):
        south, east = (district.SIDE_KM * (at + 0.5) for at in divmod(number, tiling.columns))
        district.settle_zoo(content, districts * stride + number + 1, Spot(east, south))
    # Newcomers settle beyond the furthest corner.
    settled_km2 = 2 * math.pi * (tiling.columns * district.SIDE_KM) ** 2
    World.objects.update(zoos_founded=districts * stride + spare, settled_km2=settled_km2)
    _spread_deadlines(content)
    _spread_turns(content)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE" if connection.vendor == "postgresql" else "ANALYZE")


def act_on_zoos(one_in: int, tick: int) -> None:
    """Their players were here. Making them due costs the tick more than a real action does."""
    acted_on = Zoo.objects.alias(turn=(F("pk") * _SCATTER + tick) % one_in).filter(turn=0)
    acted_on.update(seen_at=F("clock"), due_at=0)


def _spread_deadlines(content: Catalogue) -> None:
    closes_at = 1 + F("pk") * _SCATTER % (_ZOOS_A_DEADLINE // district.ZOOS_A_LOT)
    # Long open, or bots would all be shown them as new at one tick.
    Lot.objects.update(opened_at=-TICKS_A_DAY, ends_at=closes_at, due_at=closes_at)
    Delivery.objects.update(
        arrives_at=1 + F("pk") * _SCATTER % (_ZOOS_A_DEADLINE // district.ZOOS_A_TRUCK)
    )
    Ad.objects.update(ends_at=1 + F("pk") * _SCATTER % content.one(AdTuning).ad_ticks)


def _spread_turns(content: Catalogue) -> None:
    """As in a world that has run for a while, where as many bots play at every tick."""
    every = time_between_turns(content, district.RESEARCH_LEVEL)
    bots = Bot.objects.order_by("zoo__serial").values_list("pk", flat=True)
    update_rows(Bot, ["next_turn"], [(pk, 1 + at * _SCATTER % every) for at, pk in enumerate(bots)])
