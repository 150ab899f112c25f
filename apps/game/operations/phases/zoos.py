"""Flows of visitors, worked out once for the whole world, then each zoo's hour."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from django.db import transaction

from apps.cities.operations.deals import credit_visitors
from apps.cities.queries import whole_catchment
from apps.cities.rules.flows import Influx
from apps.game.operations.phases.base import Tick, batched
from apps.standing_orders.operations import lock_food_orders
from apps.standing_orders.rules import orders
from apps.world.rules.geometry import Spot
from apps.zoo.models import Zoo
from apps.zoo.operations import hours
from apps.zoo.rules.visitors import Crowd


class Hour(NamedTuple):
    """What the world holds for one zoo. Once a day it has `influxes`, to credit cities by."""

    zoo_id: int
    x: float
    y: float
    crowd: Sequence[float]
    influxes: Sequence[Sequence[Any]] | None


def divide(tick: Tick) -> list[Sequence[Hour]]:
    waiting = set(hours.zoos_awaiting(tick.number))
    catchment = whole_catchment(tick.sky)
    tick.lease.keep()
    crowds = catchment.crowds()
    daily = catchment.flows_to(list(tick.share_of_zoos().values_list("pk", flat=True)))
    influxes = {zoo_id: [flow.influx for flow in flows] for zoo_id, flows in daily.items()}
    zoos = sorted(zoo for zoo in catchment.zoos if zoo.id in waiting)
    return list(batched([Hour(pk, x, y, crowds[pk], influxes.get(pk)) for pk, x, y, _ in zoos]))


def run_zoos(tick: Tick, batch: Sequence[Sequence[Any]]) -> None:
    by_zoo = {hour.zoo_id: hour for hour in map(Hour._make, batch)}
    crowds = {zoo_id: Crowd(*hour.crowd) for zoo_id, hour in by_zoo.items()}

    def breeding_chance(zoo_id: int) -> float:
        return tick.sky.breeding_chance_at(Spot(by_zoo[zoo_id].x, by_zoo[zoo_id].y))

    @transaction.atomic
    def run(zoo_ids: Sequence[int]) -> None:
        chores = partial(orders.carry_out, markets=lock_food_orders(zoo_ids, tick.sky))
        zoos = hours.run_hour(zoo_ids, tick.number, tick.content, crowds, breeding_chance, chores)
        daily = [
            (zoo, [Influx(*each) for each in influxes])
            for zoo in zoos
            if (influxes := by_zoo[zoo.id].influxes) is not None
        ]
        credit_visitors(tick.content, daily, tick.number)

    tick.in_batches(Zoo, list(by_zoo), run)
