"""A simulation's life: asked for by a designer, then carried out by a process of its own."""

import signal

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from apps.content.queries import digest_of, live_content, live_tables
from apps.content.rules import packs
from apps.content.rules.problems import InvalidContent
from apps.content.validation import problems_in
from apps.simulation.comparison import play_sides
from apps.simulation.options import Options
from apps.simulation.scratch import ScratchRunFailed
from apps.studio.models import Failure, Simulation, State

KEPT = 10


class AlreadyRunning(Exception):
    pass


class _NoLongerWanted(Exception):
    pass


def ask_for(draft: packs.Tables, author_id: int | None, **options: int) -> Simulation:
    """A draft with no change is not played a second time."""
    if problems := problems_in(draft):
        raise InvalidContent(problems)
    for other in Simulation.objects.filter(state=State.RUNNING).defer("packs"):
        if other.notice_silence():
            fail(other.pk, Failure(other.failure))
    live = live_tables()
    try:
        with transaction.atomic():
            simulation = Simulation.objects.create(
                author_id=author_id,
                release=live_content().release,
                draft_digest=digest_of(draft),
                packs=[packs.pack(each) for each in ([live] if draft == live else [live, draft])],
                **options,
            )
    except IntegrityError:
        raise AlreadyRunning from None
    old = list(Simulation.objects.values_list("pk", flat=True)[KEPT:])
    Simulation.objects.filter(pk__in=old).only("pk").delete()
    return simulation


def stop(simulation_id: int) -> None:
    """Its process sees this at its next sign of life."""
    _running(simulation_id).update(state=State.STOPPED)


def fail(simulation_id: int, failure: Failure, detail: str = "") -> None:
    _running(simulation_id).update(state=State.FAILED, failure=failure, detail=detail)


def note_exit(simulation_id: int, status: int, last_words: str = "") -> None:
    """For a process that ended badly."""
    if status < 0:
        fail(simulation_id, Failure.KILLED, signal.strsignal(-status) or "")
    else:
        fail(simulation_id, Failure.CRASHED, last_words)


def carry_out(simulation_id: int) -> None:
    """It takes minutes. A task delivered twice finds it begun, and does nothing."""
    running = _running(simulation_id)
    if not running.filter(begun=False).update(begun=True, heard_at=timezone.now()):
        return
    asked = Simulation.objects.get(pk=simulation_id)
    options = Options(ticks=asked.ticks, zoos=asked.zoos, level=asked.level, expeditions=True)

    def watch(share: float) -> None:
        if not running.update(per_cent=int(share * 100), heard_at=timezone.now()):
            raise _NoLongerWanted

    try:
        sides = play_sides(list(map(packs.unpack, asked.packs)), options, asked.seeds, watch)
    except _NoLongerWanted:
        pass
    except ScratchRunFailed as failed:
        note_exit(simulation_id, failed.status, failed.last_words)
    except KeyboardInterrupt:
        fail(simulation_id, Failure.KILLED)
    except Exception as error:
        fail(simulation_id, Failure.CRASHED, repr(error))
        raise
    else:
        running.update(state=State.DONE, per_cent=100, runs=[side.runs for side in sides])


def _running(simulation_id: int) -> QuerySet[Simulation]:
    return Simulation.objects.filter(pk=simulation_id, state=State.RUNNING)
