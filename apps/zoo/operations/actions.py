"""What a player can do inside the zoo. Each action plans again under the zoo's lock."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from apps.content.rules.catalogue import Catalogue
from apps.zoo.operations.store import acting, editing
from apps.zoo.rules import (
    absence,
    breeding,
    construction,
    feeding,
    founding,
    land,
    placement,
    purse,
    sale_slots,
)
from apps.zoo.rules.state import AnimalState, BuildingState, CellState, Estate

P = ParamSpec("P")
R = TypeVar("R", covariant=True)


class Plan(Protocol[R]):
    def apply(self, estate: Estate) -> R: ...


def carry_out(
    zoo_id: int,
    plan: Callable[Concatenate[Estate, Catalogue, P], Plan[R]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> R:
    with acting(zoo_id) as (estate, edit):
        return plan(estate, edit.content, *args, **kwargs).apply(estate)


def build(zoo_id: int, kind: str, x: int, y: int) -> BuildingState:
    return carry_out(zoo_id, construction.plan_build, kind, x, y)


def upgrade(zoo_id: int, building_id: int) -> BuildingState:
    return carry_out(zoo_id, construction.plan_upgrade, building_id)


def move_building(zoo_id: int, building_id: int, x: int, y: int) -> BuildingState:
    return carry_out(zoo_id, construction.plan_move, building_id, x, y)


def demolish(zoo_id: int, building_id: int) -> int:
    """Returns the refund."""
    return carry_out(zoo_id, construction.plan_demolition, building_id)


def buy_cell(zoo_id: int, x: int | None = None, y: int | None = None) -> CellState:
    [cell] = carry_out(zoo_id, land.plan_cell_purchase, x, y)
    return cell


def change_biome(zoo_id: int, x: int, y: int, biome: str, reach: int = 0) -> list[CellState]:
    return carry_out(zoo_id, land.plan_biome_change, x, y, biome, reach)


def change_temperature(
    zoo_id: int, x: int, y: int, temperature: int, reach: int = 0
) -> list[CellState]:
    return carry_out(zoo_id, land.plan_temperature_change, x, y, temperature, reach)


def place_animal(zoo_id: int, animal_id: int, x: int, y: int) -> AnimalState:
    return carry_out(zoo_id, placement.plan_placement, animal_id, x, y)


def buy_sale_slot(zoo_id: int) -> int:
    """Returns how many the zoo now has."""
    return carry_out(zoo_id, sale_slots.plan_slot_purchase)


def set_unsold_order(zoo_id: int, sell_to_lab: bool) -> None:
    carry_out(zoo_id, sale_slots.plan_unsold_order, sell_to_lab)


def pause_pair(zoo_id: int, animal_id: int, paused: bool) -> None:
    carry_out(zoo_id, breeding.plan_pause, animal_id, paused)


def feed_now(zoo_id: int) -> None:
    carry_out(zoo_id, feeding.plan_late_meal)


def ask_shelter(zoo_id: int) -> list[AnimalState]:
    return carry_out(zoo_id, founding.plan_shelter_pair)


def set_holiday(zoo_id: int, on_holiday: bool) -> None:
    with editing(zoo_id) as edit:
        estate = edit.estates[zoo_id]
        if not (on_holiday and estate.zoo.on_holiday):
            absence.come_back(estate, edit.content)
        if on_holiday:
            absence.start_holiday(estate)


def note_presence(zoo_id: int) -> None:
    """The player is at the screen. Looking does not end a holiday."""
    with editing(zoo_id) as edit:
        estate = edit.estates[zoo_id]
        if not estate.zoo.on_holiday:
            absence.come_back(estate, edit.content)


def grant(zoo_id: int, coins: int = 0, research: int = 0) -> Estate:
    """An operator's doing, so neither presence nor the end of a holiday."""
    with editing(zoo_id) as edit:
        purse.grant(edit.estates[zoo_id], coins, research)
        return edit.estates[zoo_id]
