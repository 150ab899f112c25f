"""Why the world is falling behind, and what an operator can do about it."""

from collections.abc import Iterator
from typing import NamedTuple

from django.conf import settings
from django.utils.translation import gettext as _

from apps.game.operations.phases import PHASES
from apps.game.operations.phases.base import BatchedPhase
from apps.game.tasks import has_workers
from apps.operators.queries.pace import MOST_COUNTED, Backlog, Pace, Work
from apps.wording.formats import figure
from apps.world.models import World

# A rush, a retry or a market that reopens leaves work for a tick or two.
_TICKS_OF_GRACE = 2

CAUSES = "late_tick", "long_tick", *(work.value for work in Work)


class Delay(NamedTuple):
    # One of `CAUSES`, for scripts.
    cause: str
    problem: str
    remedy: str


def delays_of(world: World, pace: Pace) -> list[Delay]:
    """A paused world owes nothing but its pushes."""
    delays = [] if world.paused else list(_of_the_clock(world, pace))
    if pace.overdue[Work.PUSHES].size:
        delays.append(_overdue(Work.PUSHES, pace.overdue[Work.PUSHES]))
    return delays


def _of_the_clock(world: World, pace: Pace) -> Iterator[Delay]:
    if pace.ticks_behind:
        yield _late_tick(pace)
    if world.phase_ms and (world.tick_ms or 0) > settings.TICK_SECONDS * 1000:
        yield _long_tick(world)
    for work, backlog in pace.overdue.items():
        if backlog.ticks_late > _TICKS_OF_GRACE:
            yield _overdue(work, backlog)


def _late_tick(pace: Pace) -> Delay:
    if pace.batches:
        problem = _("Ticks behind: {ticks}. Batches left in phase “{phase}”: {batches}.")
        remedy = _("If that number does not fall, check the workers and Redis. Else add workers.")
    elif pace.phase:
        problem = _("Ticks behind: {ticks}. The tick under way has reached phase “{phase}”.")
        remedy = _("Read the workers' log, and look for a lock or a slow query in the database.")
    else:
        problem = _("Ticks behind: {ticks}. The next one has not begun.")
        remedy = _("Check that beat, a worker and Redis are running. No animal suffers meanwhile.")
    figures = {"ticks": figure(pace.ticks_behind), "batches": figure(pace.batches)}
    return Delay("late_tick", problem.format(phase=pace.phase, **figures), remedy)


def _long_tick(world: World) -> Delay:
    phase = max(world.phase_ms, key=world.phase_ms.__getitem__)
    problem = _("The last tick took {length} ms out of {most}, of which {part} in phase “{phase}”.")
    figures = {
        "length": figure(world.tick_ms or 0),
        "most": figure(settings.TICK_SECONDS * 1000),
        "part": figure(world.phase_ms[phase]),
    }
    if not isinstance(PHASES.get(phase), BatchedPhase):
        remedy = _(
            "Workers cannot share that phase. If this lasts, check the database's load, "
            "or raise BUILAZOO_TICK_SECONDS."
        )
    elif has_workers():
        remedy = _("Workers share that phase. If this lasts, add some.")
    else:
        remedy = _(
            "One process runs the whole tick. If this lasts, move to PostgreSQL, Redis and "
            "several workers, or raise BUILAZOO_TICK_SECONDS."
        )
    return Delay("long_tick", problem.format(phase=phase, **figures), remedy)


def _overdue(work: Work, backlog: Backlog) -> Delay:
    in_every_tick = _("Every tick should clear them: read the workers' log, then run “audit”.")
    problem, remedy = {
        Work.LOTS: (
            _("Lots past their end: {count}, the oldest by {ticks} ticks."),
            _("Workers close them between ticks: add workers. The “tick” command closes them all."),
        ),
        Work.TRUCKS: (
            _("Trucks not unloaded: {count}, the oldest for {ticks} ticks."),
            in_every_tick,
        ),
        Work.BOT_TURNS: (
            _("Bots waiting for their turn: {count}, the first for {ticks} ticks."),
            _(
                "A rush clears by itself. If this lasts, have a designer raise "
                "“Turns in a tick” in the bot settings."
            ),
        ),
        Work.ADS: (_("Ads past their end: {count}, the oldest by {ticks} ticks."), in_every_tick),
        Work.PUSHES: (
            _("Devices whose push is late: {count}."),
            _("Check that the push worker is running, and read its log."),
        ),
    }[work]
    count = figure(backlog.size) + ("+" if backlog.size >= MOST_COUNTED else "")
    return Delay(work.value, problem.format(count=count, ticks=figure(backlog.ticks_late)), remedy)
