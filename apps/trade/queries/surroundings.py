"""What the map shows of trade, for zoos that are known to be in view."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db.models import QuerySet

from apps.core.prepared import prepared
from apps.core.reading import Rows, select_together
from apps.core.tracking import columns_of, state_from
from apps.social.queries.ties import hidden_from
from apps.trade.models import Delivery, Lot, Route
from apps.trade.queries.labs import rare_offers_bought, rare_purchases
from apps.trade.queries.lots import open_lots
from apps.trade.rules.lots import LotState
from apps.zoo.models import Animal
from apps.zoo.rules.state import AnimalState


class OpenLot(NamedTuple):
    state: LotState
    baby: bool
    coat: str


class Truck(NamedTuple):
    id: int
    zoo_id: int
    origin_id: int
    left_at: int
    arrives_at: int


class Usage(NamedTuple):
    """How busy a road is, as of its last trip."""

    zoo_id: int
    origin_id: int
    traffic: float
    last_trip_at: int


class Arrivals(NamedTuple):
    """`bought` is each lab's id and rare offer's key that the viewer has had."""

    trucks: list[Truck]
    roads: list[Usage]
    bought: set[tuple[int, str]]


def open_lots_of(zoo_ids: Sequence[int], viewer_id: int, tick: int) -> list[OpenLot]:
    """Soonest to close first."""
    rows = _open_lots_of(list(zoo_ids), viewer_id, tick)
    return [OpenLot(LotState(*state), baby, coat) for baby, coat, *state in rows]


@prepared
def _open_lots_of(zoo_ids: list[int], viewer_id: int, tick: int) -> QuerySet[Lot, Any]:
    lots = open_lots(tick).filter(seller__in=zoo_ids).exclude(seller__in=hidden_from(viewer_id))
    columns = "animal__baby", "animal__coat", *columns_of(LotState)
    return lots.order_by("ends_at", "pk").values_list(*columns)


def animals_of(lots: Sequence[OpenLot]) -> dict[int, AnimalState]:
    """By id. The map has many lots, and only a chosen zoo's are shown in full."""
    rows = Animal.objects.filter(pk__in=[lot.state.animal_id for lot in lots])
    return {row.pk: state_from(row, AnimalState) for row in rows}


def arrivals_at(zoo_ids: Sequence[int], viewer_id: int, tick: int) -> Arrivals:
    """One query. A truck or a road may start in the fog."""
    trucks, roads, purchases = select_together(
        Rows(Delivery, Truck._fields, {"zoo_id": zoo_ids}),
        Rows(Route, Usage._fields, {"zoo_id": zoo_ids}),
        rare_purchases(viewer_id),
    )
    return Arrivals(
        [truck for truck in map(Truck._make, trucks) if truck.arrives_at is not None],
        list(map(Usage._make, roads)),
        rare_offers_bought(purchases, tick),
    )
