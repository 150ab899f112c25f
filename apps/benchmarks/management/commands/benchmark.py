from collections.abc import Iterable
from functools import partial
from importlib.util import find_spec
from shutil import which
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import ProgrammingError, connection

from apps.benchmarks import summaries
from apps.benchmarks.browser import find_chromium, measure_browser, with_weather
from apps.benchmarks.database import scratch_database
from apps.benchmarks.load import measure_load
from apps.benchmarks.pages import WARM_UP_ROUNDS, measure_pages
from apps.benchmarks.tick import WARM_UP_TICKS, measure_ticks
from apps.benchmarks.workers import measure_workers
from apps.benchmarks.world import build_world
from apps.content.operations import read_packs
from apps.game.management.arguments import whole_number
from apps.game.management.base import GameCommand
from apps.game.management.waiting import with_progress
from apps.simulation import scratch
from apps.simulation.management.scratch import create_scratch_world
from apps.world.rules.content import Look

_SUMMARIES = {
    "tick": summaries.of_ticks,
    "workers": summaries.of_workers,
    "pages": summaries.of_pages,
    "load": summaries.of_load,
    "browser": summaries.of_browser,
}


class Command(GameCommand):
    help = "Time the shipped rules on a believable world, in a scratch database of the same kind."
    needs_world = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("subject", choices=list(_SUMMARIES))
        parser.add_argument("--zoos", type=whole_number(1, 10**6), default=10_000)
        parser.add_argument("--ticks", type=whole_number(1, 1000), default=9, help="to measure")
        parser.add_argument("--players", type=whole_number(1, 2000), default=200, help="for load")
        parser.add_argument(
            "--seconds", type=whole_number(1, 3600), default=120, help="for load and browser"
        )
        parser.add_argument(
            "--weather",
            choices=[each.value for each in Look],
            default=Look.RAIN.value,
            help="for browser",
        )
        parser.add_argument("--night", action="store_true", help="for browser")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, subject: str, zoos: int, **given: Any) -> None:
        sizes = {name: given[name] for name in ("ticks", "players", "seconds")}
        if tables := scratch.scratch_tables():
            create_scratch_world(1, tables)
            if subject == "browser":
                self.print_json(measure_browser(given["seconds"], given["night"]))
                return
            build_world(zoos, partial(with_progress, label="Building the world"))
            # PostgreSQL remembers what each prepared statement cost while the tables were empty.
            connection.close()
            self.print_json(_measure(subject, **sizes))
            return
        if subject == "load" and not (find_spec("locust") and find_spec("gunicorn")):
            raise CommandError("It needs gunicorn and locust: install builazoo[dev].")
        if subject == "workers" and not (
            connection.vendor == "postgresql" and which("redis-server")
        ):
            raise CommandError("It needs PostgreSQL, and redis-server on PATH.")
        options = [f"--{name}={size}" for name, size in (sizes | {"zoos": zoos}).items()]
        tables = read_packs(settings.STARTER_CONTENT)
        if subject == "browser":
            if not (find_spec("playwright") and find_chromium()):
                raise CommandError("It needs Chromium, and playwright: install builazoo[dev].")
            tables = with_weather(tables, given["weather"])
            options += ["--night"] if given["night"] else []
        arguments = "benchmark", subject, *options
        try:
            with scratch_database() as url:
                results = scratch.run_in_scratch(tables, *arguments, database_url=url, pruning=True)
        except ProgrammingError as error:
            raise CommandError(f"A scratch database cannot be made: {error}") from None
        except scratch.ScratchRunFailed:
            raise CommandError("The benchmark failed: see the error above.") from None
        if given["json"]:
            self.print_json(results)
        else:
            self.stdout.write("\n".join(_SUMMARIES[subject](results)))


def _measure(subject: str, ticks: int, players: int, seconds: int) -> dict[str, Any]:
    if subject == "load":
        return measure_load(players, seconds)
    if subject == "pages":
        return measure_pages(_rounds(WARM_UP_ROUNDS + ticks))
    if subject == "workers":
        return measure_workers(_rounds(WARM_UP_TICKS + ticks))
    return measure_ticks(_rounds(WARM_UP_TICKS + ticks))


def _rounds(count: int) -> Iterable[int]:
    return scratch.telling_progress(with_progress(range(count), "Ticking"))
