import shutil
import signal
from dataclasses import asdict
from functools import partial
from importlib.util import find_spec
from typing import Any

import psycopg
from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import ProgrammingError, connection

from apps.benchmarks.database import scratch_database
from apps.benchmarks.processes import StackFailed
from apps.content.operations import read_packs
from apps.game.management.arguments import seed_number, whole_number
from apps.game.management.base import GameCommand
from apps.game.management.waiting import with_progress
from apps.simulation import scratch
from apps.simulation.management.scratch import create_scratch_world
from apps.soak.cast import Player, sign_up_players
from apps.soak.content import hurried
from apps.soak.summary import summary


class Command(GameCommand):
    help = (
        "Have players act at random on a scratch server whose parts are killed, "
        "then check that nothing was lost or doubled."
    )
    needs_world = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--actions", type=whole_number(100, 500_000), default=10_000)
        parser.add_argument("--players", type=whole_number(2, 1000), default=20)
        parser.add_argument("--seed", type=seed_number, default=1)
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, actions: int, players: int, seed: int, **given: Any) -> None:
        if tables := scratch.scratch_tables():
            create_scratch_world(seed, tables)
            self.print_json([asdict(player) for player in sign_up_players(players)])
            return
        _require_the_stack()
        # The servers have sessions of their own, so they would outlive a closed terminal.
        if signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
            signal.signal(signal.SIGHUP, signal.getsignal(signal.SIGTERM))
        try:
            report = _soak(actions, players, seed)
        except ProgrammingError as error:
            raise CommandError(f"A scratch database cannot be made: {error}") from None
        except scratch.ScratchRunFailed:
            raise CommandError("The world could not be made: see the error above.") from None
        except (StackFailed, psycopg.OperationalError) as failure:
            raise CommandError(f"The soak stopped. {failure}") from None
        if given["json"]:
            self.print_json(report)
        else:
            self.stdout.write("\n".join(summary(report)))
        if not report["ok"]:
            raise CommandError("The soak found faults.")


def _require_the_stack() -> None:
    if connection.vendor != "postgresql":
        raise CommandError("It needs DATABASE_URL to name a PostgreSQL server.")
    if not shutil.which("redis-server"):
        raise CommandError("It needs redis-server on PATH, to start one of its own.")
    if not (find_spec("psutil") and find_spec("gunicorn")):
        raise CommandError("It needs gunicorn and psutil: install builazoo[dev].")


def _soak(actions: int, players: int, seed: int) -> dict[str, Any]:
    # It imports psutil, which a plain installation lacks.
    from apps.soak.run import soak

    tables = hurried(read_packs(settings.STARTER_CONTENT))
    with scratch_database() as url:
        arguments = "soak", f"--players={players}", f"--seed={seed}"
        cast = scratch.run_in_scratch(tables, *arguments, database_url=url)
        progress = partial(with_progress, label="Playing")
        return soak(url, tables, [Player(**each) for each in cast], actions, seed, progress)
