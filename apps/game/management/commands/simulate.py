import sys
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser, call_command

from apps.content.operations import read_packs
from apps.content.queries import draft_tables, live_tables
from apps.content.rules.packs import Tables
from apps.content.rules.problems import InvalidContent
from apps.content.validation import problems_in
from apps.game.balance import scratch
from apps.game.balance.simulation import simulate
from apps.game.management.base import GameCommand, is_set_up, whole_number, with_progress
from apps.game.operations.setup import set_up


class Command(GameCommand):
    help = "Run bots on the real engine in a scratch database. A seed always gives the same result."
    needs_world = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--ticks", type=whole_number(1, 10**7), default=1440)
        parser.add_argument("--zoos", type=whole_number(1, 10**5), default=20)
        parser.add_argument("--seed", type=whole_number(0, 2**63 - 1), default=1)
        parser.add_argument("--draft", action="store_true", help="play the unpublished content")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, ticks: int, zoos: int, seed: int, **options: Any) -> None:
        if tables := scratch.scratch_tables():
            self._run_here(tables, ticks, zoos, seed)
            return
        arguments = f"--ticks={ticks}", f"--zoos={zoos}", f"--seed={seed}"
        try:
            results = scratch.run_in_scratch(_content(options["draft"]), "simulate", *arguments)
        except scratch.ScratchRunFailed:
            raise CommandError("The simulation failed: see the error above.") from None
        if options["json"]:
            self.print_json(results)
        else:
            self.stdout.write("\n".join(_summary(results)))

    def _run_here(self, tables: Tables, ticks: int, zoos: int, seed: int) -> None:
        if is_set_up():
            raise CommandError(f"{scratch.PACK_VARIABLE} is set, but this database is in use.")
        call_command("migrate", interactive=False, verbosity=0)
        set_up(seed, tables)
        results, tick_ms = simulate(zoos, with_progress(range(ticks), "Simulating"))
        print(f"{tick_ms:.1f} ms a tick", file=sys.stderr)
        self.print_json(results)


def _content(draft: bool) -> Tables:
    """Before `setup`, the starter content."""
    if not is_set_up():
        return read_packs(settings.STARTER_CONTENT)
    tables = draft_tables() if draft else live_tables()
    if problems := problems_in(tables):
        raise InvalidContent(problems)
    return tables


def _summary(results: dict[str, Any]) -> list[str]:
    deaths = ", ".join(f"{count} {cause}" for cause, count in results["deaths"].items() if count)
    row = "{key:<14}{worth:>14,.0f}{hourly_takings:>12,.0f}{animals:>9g}{research_level:>10g}"
    return [
        "{zoos} zoos, {ticks} ticks: {births} births, {sales} sales.".format(**results),
        f"Deaths: {deaths or 'none'}.",
        *(results["breaches"] or ["The audit is clean."]),
        f"\n{'Median of':<14}{'worth':>14}{'takings':>12}{'animals':>9}{'research':>10}",
        *(row.format(key=key, **figures) for key, figures in results["strategies"].items()),
    ]
