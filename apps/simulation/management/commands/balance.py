from functools import partial
from typing import Any

from django.core.management import CommandError, CommandParser

from apps.game.management.arguments import seed_number, whole_number
from apps.game.management.base import GameCommand
from apps.game.management.waiting import with_progress
from apps.simulation import scratch
from apps.simulation.management.scratch import content_to_play, create_world_to_play
from apps.simulation.pacing import targets
from apps.simulation.pacing.first_hour import PATIENCE_TICKS
from apps.simulation.pacing.run import DAY_TICKS, Playthrough

VERDICTS = {True: "holds", False: "MISSES", None: "too soon"}


class Command(GameCommand):
    help = "Measure pacing and balance with a scripted player among bots, in a scratch database."
    needs_world = False

    def add_arguments(self, parser: CommandParser) -> None:
        days = whole_number(1, 365)
        parser.add_argument("--seed", type=seed_number, default=1)
        parser.add_argument(
            "--days", type=days, default=14, help="real days before the economy is judged"
        )
        parser.add_argument(
            "--most-days",
            type=days,
            default=35,
            help="real days at most; from day 30, research level 7 ends the run",
        )
        parser.add_argument("--draft", action="store_true", help="play the unpublished content")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, seed: int, days: int, most_days: int, **given: Any) -> None:
        if tables := scratch.scratch_tables():
            create_world_to_play(seed, tables)
            most_ticks = max(days, most_days) * DAY_TICKS + PATIENCE_TICKS
            ticks = scratch.telling_progress(with_progress(range(most_ticks), "Playing"))
            results = Playthrough(partial(next, ticks)).play(days, most_days)
            ticks.close()
            self.print_json(results)
            return
        arguments = f"--seed={seed}", f"--days={days}", f"--most-days={most_days}"
        try:
            results = scratch.run_in_scratch(content_to_play(given["draft"]), "balance", *arguments)
        except scratch.ScratchRunFailed:
            raise CommandError("The run failed: see the error above.") from None
        rows = targets.rows(results)
        if given["json"]:
            self.print_json(results | {"rows": [row._asdict() for row in rows]})
            return
        self.stdout.write(f"{'Measure':<44}{'Target':<20}Result")
        for measure, target, result, holds in rows:
            self.stdout.write(f"{measure:<44}{target:<20}{result:<18}{VERDICTS[holds]}")
