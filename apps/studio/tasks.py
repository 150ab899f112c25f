import os
import subprocess
import sys
import threading

from celery import shared_task
from django.conf import settings
from django.db import connection
from django.utils import timezone

from apps.content.operations import turn_calendar
from apps.content.queries import calendar_is_behind
from apps.game.operations.periodic import take_turn
from apps.studio import scheduling, simulations
from apps.studio.models import Failure


@shared_task
def follow_calendar() -> None:
    """Most runs find nothing to do, and write nothing."""
    if scheduling.due():
        take_turn("calendar", scheduling.due, scheduling.publish_if_due)
    if calendar_is_behind(timezone.localdate()):
        turn_calendar()


@shared_task
def launch_simulation(simulation_id: int) -> None:
    """Returns at once: this worker may be the only one, and has ticks to run."""
    command = [sys.executable, "-m", "builazoo", "run_simulation", str(simulation_id)]
    # It starts in another folder, where a relative path would name another home.
    environment = os.environ | {"BUILAZOO_HOME": str(settings.BUILAZOO_HOME)}
    try:
        process = subprocess.Popen(
            command, cwd=settings.CODE_FOLDER, env=environment, stdin=subprocess.DEVNULL
        )
    except OSError as error:
        simulations.fail(simulation_id, Failure.CRASHED, str(error))
    else:
        threading.Thread(target=_see_out, args=(process, simulation_id), daemon=True).start()


def _see_out(process: subprocess.Popen[bytes], simulation_id: int) -> None:
    if status := process.wait():
        try:
            simulations.note_exit(simulation_id, status)
        finally:
            connection.close()
