from contextlib import nullcontext
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser, call_command
from django.urls import reverse

from apps.content.models import Release
from apps.content.operations import read_packs
from apps.content.queries import Draft, live_content, live_tables
from apps.content.rules.changes import by_id
from apps.content.rules.problems import InvalidContent
from apps.content.starter import count_waiting
from apps.content.validation import describe
from apps.game.management.arguments import seed_number
from apps.game.management.base import known_schema
from apps.game.operations.setup import set_up
from apps.game.queries.schema import has_a_world
from apps.operators.backups.restoring import all_or_nothing
from apps.operators.backups.saving import back_up, dated_path
from apps.operators.management.base import OperatorCommand
from apps.operators.operations.logbook import record
from apps.operators.rules.messages import LogbookCode


class Command(OperatorCommand):
    help = "Migrate, load and publish the starter content, and create the world. Safe to repeat."
    needs_world = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--seed", type=seed_number, help="of the terrain and the weather; default: random"
        )

    def handle(self, *args: Any, seed: int | None, **options: Any) -> None:
        migrations, upgrading = len(known_schema().pending), has_a_world()
        if upgrading and migrations:
            self._keep_the_present()
        try:
            # If the content is refused, the version that was running must still fit the tables.
            with all_or_nothing() if upgrading and migrations else nullcontext():
                call_command("migrate", interactive=False, verbosity=0)
                releases = Release.objects.count()
                world = set_up(seed, repeatable=False)
                release = live_content().release
                if upgrading and (migrations or Release.objects.count() > releases):
                    record(
                        self.operator, LogbookCode.UPGRADED, migrations=migrations, release=release
                    )
        except InvalidContent as invalid:
            heading = "This version cannot run on the content. Nothing was changed."
            raise CommandError("\n".join([heading, *map(describe, invalid.problems)])) from None
        self._name_rows_held_back()
        self._point_to_starter_update()
        self.stdout.write(f"Ready: seed {world.seed}, tick {world.tick}, release {release}.")

    def _keep_the_present(self) -> None:
        kept = dated_path(settings.BUILAZOO_HOME, "before-upgrade")
        try:
            back_up(kept)
        except OSError as error:
            raise CommandError(f"Cannot write {kept}: {error.strerror}.") from None
        self.stdout.write(f"The game as it was is in {kept}.")

    def _name_rows_held_back(self) -> None:
        starter = by_id(read_packs(settings.STARTER_CONTENT))
        if waiting := sorted(starter.keys() - by_id(live_tables()).keys()):
            self.stdout.write("These new rows clash with the live content, and wait in the draft:")
            self.stdout.write("\n".join(f"  {table} {key}" for table, key in waiting))

    def _point_to_starter_update(self) -> None:
        if count := count_waiting(Draft()):
            self.stdout.write(
                f"A starter update is waiting. Rows with new values: {count}. A designer can take "
                f"them at {settings.SITE_URL}{reverse('studio_starter')}"
            )
