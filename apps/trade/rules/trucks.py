from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_up
from apps.core.rules.refusals import Refusal
from apps.trade.rules.content import TradeTuning
from apps.trade.rules.messages import TradeEvent, TradeWhy
from apps.world.rules.calendar import date_at
from apps.zoo.rules import facilities, lodging
from apps.zoo.rules.content import Kind
from apps.zoo.rules.state import AnimalState, Estate, Whereabouts


@dataclass(frozen=True, slots=True)
class Trip:
    """`score_kept` is the share of its reproduction score that the passenger arrives with."""

    ticks: int
    score_kept: float


def trip(estate: Estate, content: Catalogue, km: float, tick: int) -> Trip:
    tuning, truck = content.one(TradeTuning), facilities.best(estate, content, Kind.TRUCK)
    driving = km / tuning.km_per_tick / date_at(content, tick).season.truck_speed
    ticks = max(1, round_up((tuning.loading_ticks + driving) / truck.speed))
    return Trip(ticks, (1 - truck.score_wear) ** ticks)


def require_idle_truck(estate: Estate, content: Catalogue) -> None:
    if not lodging.idle_trucks(estate, content):
        raise Refusal(TradeWhy.TRUCK_BUSY)


def arrive(estate: Estate, content: Catalogue, animal: AnimalState) -> None:
    lodging.send(estate, animal, Whereabouts.WAITING)
    lodging.unload_trucks(estate, content)
    waits = animal.state == Whereabouts.WAITING
    estate.record(
        TradeEvent.DELIVERY_WAITS if waits else TradeEvent.DELIVERY_COMPLETE, **animal.named
    )
