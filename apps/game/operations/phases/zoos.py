"""Each sector's flows of visitors, then its zoos' hour."""

from collections.abc import Sequence
from functools import partial

from django.conf import settings
from django.db import transaction

from apps.cities.operations.deals import credit_visitors
from apps.cities.queries import catchment_of_sector
from apps.game.operations.phases.base import Tick
from apps.standing_orders.queries import markets_ordered_from
from apps.standing_orders.rules import orders
from apps.world.queries import sectors, the_world
from apps.world.rules.calendar import TICKS_A_DAY
from apps.world.rules.geometry import Spot
from apps.world.rules.sectors import Sector
from apps.zoo.models import Zoo
from apps.zoo.operations import hours
from apps.zoo.rules.routine import Chores
from apps.zoo.rules.state import ZooState


def divide(tick: Tick) -> list[Sector]:
    return sectors(tick.secret, the_world().zoos_founded, settings.TICK_BATCH_SIZE)


def run_sector(tick: Tick, sides: Sequence[float]) -> None:
    sector = Sector(*sides)
    catchment = catchment_of_sector(tick.sky, sector)
    spots = {zoo.id: Spot(zoo.x, zoo.y) for zoo in catchment.zoos if sector.holds(zoo.x, zoo.y)}
    crowds = catchment.crowds()

    def breeding_chance(zoo_id: int) -> float:
        return tick.sky.breeding_chance_at(spots[zoo_id])

    def chores_for(due: Sequence[ZooState]) -> Chores:
        buyers = [zoo.id for zoo in due if zoo.food_market_id]
        markets = markets_ordered_from(buyers, tick.sky) if buyers else {}
        return partial(orders.carry_out, markets=markets)

    @transaction.atomic
    def run(zoo_ids: Sequence[int]) -> None:
        number, content = tick.number, tick.content
        zoos = hours.run_hour(zoo_ids, number, content, crowds, breeding_chance, chores_for)
        if daily := [zoo for zoo in zoos if (zoo.serial + number) % TICKS_A_DAY == 0]:
            flows = catchment.flows_to([zoo.id for zoo in daily])
            influxes = [(zoo, [flow.influx for flow in flows[zoo.id]]) for zoo in daily]
            credit_visitors(content, influxes, number)

    if spots:
        tick.as_one_or_singly(Zoo, sorted(spots), run)
