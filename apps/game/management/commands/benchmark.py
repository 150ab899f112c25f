from functools import partial
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser, call_command
from django.db import ProgrammingError

from apps.content.operations import read_packs
from apps.content.rules.packs import Tables
from apps.game.balance import scratch
from apps.game.benchmarks.database import scratch_database
from apps.game.benchmarks.tick import WARM_UP_TICKS, measure_ticks
from apps.game.benchmarks.world import build_world
from apps.game.management.base import GameCommand, is_set_up, whole_number, with_progress
from apps.game.operations.setup import set_up


class Command(GameCommand):
    help = "Time the shipped rules on a believable world, in a scratch database of the same kind."
    needs_world = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("subject", choices=["tick"])
        parser.add_argument("--zoos", type=whole_number(1, 10**6), default=10_000)
        parser.add_argument("--ticks", type=whole_number(1, 1000), default=9, help="to measure")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, subject: str, zoos: int, ticks: int, **given: Any) -> None:
        if tables := scratch.scratch_tables():
            _build(tables, zoos)
            rounds = with_progress(range(WARM_UP_TICKS + ticks), "Ticking")
            self.print_json(measure_ticks(scratch.telling_progress(rounds)))
            return
        arguments = "benchmark", subject, f"--zoos={zoos}", f"--ticks={ticks}"
        try:
            with scratch_database() as url:
                tables = read_packs(settings.STARTER_CONTENT)
                results = scratch.run_in_scratch(tables, *arguments, database_url=url, pruning=True)
        except ProgrammingError as error:
            raise CommandError(f"A scratch database cannot be made: {error}") from None
        except scratch.ScratchRunFailed:
            raise CommandError("The benchmark failed: see the error above.") from None
        if given["json"]:
            self.print_json(results)
        else:
            self.stdout.write("\n".join(_tick_summary(results)))


def _build(tables: Tables, zoos: int) -> None:
    if is_set_up():
        raise CommandError(f"{scratch.PACK_VARIABLE} is set, but this database is in use.")
    call_command("migrate", interactive=False, verbosity=0)
    set_up(1, tables)
    build_world(zoos, partial(with_progress, label="Building the world"))


def _tick_summary(results: dict[str, Any]) -> list[str]:
    floor = results["floor_ms"]
    rows = {"floor": floor, **results["phases_ms"], "whole tick": results["tick_ms"]}
    return [
        "{zoos:,} zoos on {database}, at most {peak_mb} MB of memory".format(**results),
        *(f"{name:<12}{ms:>12,.1f} ms{ms / floor:>8.1f} × floor" for name, ms in rows.items()),
    ]
