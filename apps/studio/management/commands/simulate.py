import os
import sys
from argparse import BooleanOptionalAction
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.utils import translation

from apps.content.rules.packs import Tables
from apps.core.rules.numbers import MAX_AMOUNT, MAX_BIGINT
from apps.game.management.arguments import seed_number, whole_number
from apps.game.management.base import GameCommand
from apps.game.management.waiting import with_progress
from apps.simulation import scratch
from apps.simulation.comparison import Run, play_sides
from apps.simulation.management.scratch import content_to_play, create_world_to_play
from apps.simulation.options import Options
from apps.simulation.run import simulate
from apps.studio.simulation_report import REPORT, report_file
from apps.zoo.rules.content import TOP_LEVEL


class Command(GameCommand):
    help = "Run bots on the real engine in a scratch database. A seed always gives the same result."
    needs_world = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--ticks", type=whole_number(1, 10**7), default=1440)
        parser.add_argument("--zoos", type=whole_number(1, 10**5), default=20)
        parser.add_argument("--seed", type=seed_number, default=1)
        parser.add_argument("--draft", action="store_true", help="play the unpublished content")
        parser.add_argument("--json", action="store_true")
        parser.add_argument(
            "--level", type=whole_number(1, TOP_LEVEL), default=1, help="research level to start at"
        )
        parser.add_argument(
            "--purse",
            type=whole_number(0, MAX_AMOUNT // 2),
            help="Dollawrs added to each zoo; by default, to match --level",
        )
        parser.add_argument(
            "--expeditions", action=BooleanOptionalAction, help="by default, only for a report"
        )
        parser.add_argument(
            "--detailed", action="store_true", help="add a report's figures to the JSON"
        )
        parser.add_argument(
            "--report",
            type=Path,
            metavar="PATH",
            help="write one HTML file; with --draft, it compares live and draft content",
        )
        parser.add_argument(
            "--seeds", type=whole_number(1, 100), default=1, help="how many a report averages"
        )
        parser.add_argument(
            "--language",
            choices=dict(settings.LANGUAGES),
            help="of the report; by default, that of LANG",
        )

    def handle(self, *args: Any, report: Path | None, **given: Any) -> None:
        if given["expeditions"] is None:
            given["expeditions"] = report is not None
        options = Options(**{field.name: given[field.name] for field in fields(Options)})
        if tables := scratch.scratch_tables():
            self._run_here(tables, options)
            return
        if given["seeds"] > 1 and not report:
            raise CommandError("--seeds needs --report.")
        tables = content_to_play(given["draft"])
        try:
            if report:
                contents = [content_to_play(draft=False), tables] if given["draft"] else [tables]
                results = _report(report, contents, options, given["seeds"], given["language"])
            else:
                results = scratch.run_in_scratch(tables, "simulate", *options.arguments())
        except scratch.ScratchRunFailed:
            raise CommandError("The simulation failed: see the error above.") from None
        if given["json"]:
            self.print_json(results)
        else:
            self.stdout.write("\n".join(_summary(results)))
            if report:
                self.stdout.write(f"\nThe report is in {report}")

    def _run_here(self, tables: Tables, options: Options) -> None:
        create_world_to_play(options.seed, tables)
        ticks = scratch.telling_progress(with_progress(range(options.ticks), "Simulating"))
        results, tick_ms = simulate(options, ticks)
        print(f"{tick_ms:.1f} ms a tick", file=sys.stderr)
        self.print_json(results)


def _report(
    path: Path, contents: list[Tables], options: Options, seeds: int, language: str | None
) -> Run:
    """Returns the first seed's run of the last content."""
    if path.is_dir() or not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise CommandError(f"Cannot write {path}: name a file in a folder that you may write to.")
    if options.seed + seeds - 1 > MAX_BIGINT:
        raise CommandError(f"The last seed must be at most {MAX_BIGINT}.")
    with _naming_failures(path):
        REPORT.require_room_at(path)
    sides = play_sides(contents, options, seeds)
    spoken = os.environ.get("LANG", "")[:2]
    with translation.override(language or (spoken if spoken in dict(settings.LANGUAGES) else "en")):
        page = report_file(sides)
    with _naming_failures(path), REPORT.writing(path) as file:
        file.write(page.encode())
    return sides[-1].runs[0]


@contextmanager
def _naming_failures(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from None


def _summary(results: dict[str, Any]) -> list[str]:
    deaths = ", ".join(f"{count} {cause}" for cause, count in results["deaths"].items() if count)
    row = "{key:<14}{worth:>14,.0f}{hourly_takings:>12,.0f}{animals:>9g}{research_level:>10g}"
    expeditions = "Expeditions: {expeditions_won} won out of {expeditions}.".format(**results)
    return [
        "{zoos} zoos, {ticks} ticks: {births} births, {sales} sales.".format(**results),
        f"Deaths: {deaths or 'none'}.",
        *([expeditions] if results["expeditions"] else []),
        *(results["breaches"] or ["The audit is clean."]),
        f"\n{'Median of':<14}{'worth':>14}{'takings':>12}{'animals':>9}{'research':>10}",
        *(row.format(key=key, **figures) for key, figures in results["strategies"].items()),
    ]
