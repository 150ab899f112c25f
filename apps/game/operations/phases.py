"""What a tick does. A phase may be run again after a crash, and does nothing twice."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from apps.accounts.operations import forget_old_receipts
from apps.cities.queries import visitors_at
from apps.content.rules.catalogue import Catalogue
from apps.game.operations.incidents import OUTAGES, set_aside_on_failure
from apps.game.rules import coverage
from apps.trade.models import Delivery
from apps.trade.operations.deliveries import deliver
from apps.trade.queries import deliveries_due
from apps.world.operations.lease import Lease
from apps.world.rules.calendar import TICKS_A_DAY, date_at
from apps.zoo.models import Zoo
from apps.zoo.operations import hours
from apps.zoo.operations.store import editing
from apps.zoo.rules import routine

BATCH_SIZE = 500


@dataclass(frozen=True)
class Tick:
    number: int
    content: Catalogue
    seed: int
    lease: Lease
    pause_seconds: float = 0


def run_zoos(tick: Tick) -> None:
    from_cities = visitors_at(tick.content, tick.number)
    chance = date_at(tick.content, tick.number).season.breeding_chance

    def run(zoo_ids: list[int]) -> None:
        hours.run_hour(zoo_ids, tick.number, tick.content, from_cities, lambda _: chance)

    waiting = hours.zoos_awaiting(tick.number)
    for start in range(0, len(waiting), BATCH_SIZE):
        if start:
            time.sleep(tick.pause_seconds)
        tick.lease.keep()
        batch = waiting[start : start + BATCH_SIZE]
        try:
            run(batch)
        except OUTAGES:
            raise
        except Exception:
            for zoo_id in batch:
                tick.lease.keep()
                with set_aside_on_failure(Zoo, zoo_id, tick.number):
                    run([zoo_id])


def unload_trucks(tick: Tick) -> None:
    for delivery in deliveries_due(tick.number):
        tick.lease.keep()
        with set_aside_on_failure(Delivery, delivery.pk, tick.number):
            deliver(delivery, tick.number)


def share_research(tick: Tick) -> None:
    """Each zoo looks at its neighbours once a game day, at an hour of its own."""
    rows = list(
        Zoo.objects.order_by("serial").values_list(
            "serial", "id", "site__x", "site__y", "research_level", "covered_zoos", "unlocked_level"
        )
    )
    looking = [at for at, row in enumerate(rows) if (row[0] + tick.number) % TICKS_A_DAY == 0]
    centres = [coverage.Centre(*row[1:]) for row in rows]
    for zoo_id, level in coverage.new_unlocks(centres, looking):
        tick.lease.keep()
        with (
            set_aside_on_failure(Zoo, zoo_id, tick.number),
            editing(zoo_id, tick=tick.number) as edit,
        ):
            routine.unlock(edit.estates[zoo_id], level)


def tidy_up(tick: Tick) -> None:
    if tick.number % TICKS_A_DAY == 0:
        forget_old_receipts()


# A tick cut short stores the name of its phase: do not rename one.
PHASES: dict[str, Callable[[Tick], None]] = {
    "zoos": run_zoos,
    "deliveries": unload_trucks,
    "research": share_research,
    "tidying": tidy_up,
}
