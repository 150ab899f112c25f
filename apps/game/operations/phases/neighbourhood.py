"""What happens round each zoo, a twenty-fourth of the world at a time."""

from collections.abc import Sequence

from django.db.models import Max

from apps.cities.operations.events import let_cities_live
from apps.cities.queries import cities_due
from apps.core.reading import plain_rows
from apps.core.rules.batches import batches_of
from apps.game.operations.batches import batch_size
from apps.game.operations.bot_zoos import fill_in_neighbours, short_of_neighbours
from apps.game.operations.incidents import set_aside_on_failure
from apps.game.operations.phases.base import Tick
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
    players = tick.share_of_zoos().filter(owner__isnull=False, **RUNNING)
    for zoo in short_of_neighbours(players, tick.content):
        tick.lease.keep()
        with set_aside_on_failure(Zoo, zoo.pk, tick.number):
            fill_in_neighbours(zoo, tick.content)


def share_research(tick: Tick) -> None:
    """Each zoo looks at its neighbours once a game day, at an hour of its own."""
    top = Zoo.objects.aggregate(top=Max("research_level", default=0))["top"]
    if not tick.share_of_zoos().filter(unlocked_level__lt=top).exists():
        return
    columns = "id", "site__x", "site__y", "research_level", "covered_zoos", "unlocked_level"
    rows = sorted(plain_rows(Zoo.objects.values_list("serial", *columns)))
    looking = [at for at, row in enumerate(rows) if (row[0] + tick.number) % TICKS_A_DAY == 0]
    centres = [coverage.Centre(*row[1:]) for row in rows]
    for zoo_id, level in coverage.new_unlocks(centres, looking):
        tick.lease.keep()
        with (
            set_aside_on_failure(Zoo, zoo_id, tick.number),
            editing(zoo_id, tick=tick.number) as edit,
        ):
            routine.unlock(edit.estates[zoo_id], level)
