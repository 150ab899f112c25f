"""What happens round each zoo, a twenty-fourth of the world at a time."""

from collections.abc import Sequence
from typing import Any

from django.db.models import F, Func, QuerySet

from apps.cities.operations.events import let_cities_live
from apps.cities.queries import cities_due
from apps.core.prepared import prepared
from apps.core.rules.batches import batches_of
from apps.game.operations.batches import batch_size
from apps.game.operations.bot_zoos import fill_in_neighbours, short_of_neighbours
from apps.game.operations.incidents import set_aside_on_failure
from apps.game.operations.phases.base import Tick, share_of_zoos
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.models import Zoo
from apps.zoo.operations.hours import RUNNING
from apps.zoo.operations.store import editing
from apps.zoo.rules import coverage, routine


def divide_cities(tick: Tick) -> list[Sequence[int]]:
    return list(batches_of(batch_size(), cities_due(tick.sky)))


def run_cities(tick: Tick, city_ids: Sequence[int]) -> None:
    let_cities_live(tick.sky, tick.secret, city_ids)


def keep_players_company(tick: Tick) -> None:
    """Neighbours go on holiday, so each player's are counted again once a game day."""
    for zoo in short_of_neighbours(_homes_of_players_due(tick.number), tick.content):
        tick.lease.keep()
        with set_aside_on_failure(Zoo, zoo.pk, tick.number):
            fill_in_neighbours(zoo, tick.content)


def share_research(tick: Tick) -> None:
    """Each zoo looks at its neighbours once a game day, at an hour of its own."""
    if not _one_left_behind(tick.number):
        return
    rows = sorted(_research_centres())
    looking = [at for at, row in enumerate(rows) if (row[0] + tick.number) % TICKS_A_DAY == 0]
    centres = [coverage.Centre(*row[1:]) for row in rows]
    for zoo_id, level in coverage.new_unlocks(centres, looking):
        tick.lease.keep()
        with (
            set_aside_on_failure(Zoo, zoo_id, tick.number),
            editing(zoo_id, tick=tick.number) as edit,
        ):
            routine.unlock(edit.estates[zoo_id], level)


@prepared
def _homes_of_players_due(tick: int) -> QuerySet[Zoo, tuple[int, float, float]]:
    players = share_of_zoos(tick).filter(owner__isnull=False, **RUNNING)
    return players.values_list("pk", "site__x", "site__y")


@prepared
def _one_left_behind(tick: int) -> QuerySet[Zoo, int]:
    top = Zoo.objects.order_by().values(top=Func(F("research_level"), function="MAX"))
    return share_of_zoos(tick).filter(unlocked_level__lt=top).values_list("pk", flat=True)[:1]


@prepared
def _research_centres() -> QuerySet[Zoo, Any]:
    columns = "id", "site__x", "site__y", "research_level", "covered_zoos", "unlocked_level"
    return Zoo.objects.values_list("serial", *columns)
