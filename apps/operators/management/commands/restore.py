import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from django.conf import settings
from django.core.management import CommandError, CommandParser

from apps.game.management.base import known_schema
from apps.game.management.waiting import when_no_tick_runs
from apps.game.queries.schema import has_a_world
from apps.operators.backups import restoring
from apps.operators.backups.archive import BadBackup, Manifest
from apps.operators.backups.saving import dated_path
from apps.operators.backups.tables import Busy
from apps.operators.management.base import OperatorCommand
from apps.operators.operations.logbook import record
from apps.operators.rules.messages import LogbookCode
from apps.operators.rules.words import printable
from apps.world.models import World
from apps.world.operations.lease import leased
from apps.world.queries import the_world

_ATTEMPTS, _SECONDS_BETWEEN = 20, 1


class Command(OperatorCommand):
    help = "Replace the whole game with a backup. The game that it replaces is backed up first."
    needs_world = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path)

    def handle(self, *args: Any, path: Path, **options: Any) -> None:
        if known_schema().pending and has_a_world():
            raise CommandError("This database is of an older version: run `setup` first.")
        try:
            with restoring.opened(path) as (backup, manifest):
                if has_a_world():
                    world = self._replace_the_present(path, backup, manifest)
                else:
                    with restoring.all_or_nothing():
                        restoring.load(backup, manifest)
                        world = self._record(path)
        except BadBackup as error:
            raise CommandError(f"Cannot restore {path}. {error} Nothing was changed.") from None
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename or path}: {error.strerror}.") from None
        self.stdout.write(f"Restored the world of seed {world.seed}, at tick {world.tick}.")
        if world.paused:
            self.stdout.write("It is paused: `resume` starts it.")

    def _replace_the_present(self, path: Path, backup: ZipFile, manifest: Manifest) -> World:
        kept = dated_path(settings.BUILAZOO_HOME, "before-restore")
        with ExitStack() as held:
            # A tick under way would go on into the restored world. Once the tables are locked
            # the lease may lapse, so a restore that is killed holds nothing up.
            lease = when_no_tick_runs(lambda: held.enter_context(leased()))
            for _ in range(_ATTEMPTS):
                when_no_tick_runs(lambda: restoring.take_batches(lease))
                try:
                    with restoring.all_or_nothing():
                        with restoring.replacing_the_present(kept, manifest):
                            restoring.load(backup, manifest)
                        world = self._record(path)
                except Busy:
                    time.sleep(_SECONDS_BETWEEN)
                else:
                    self.stdout.write(f"The game as it was is in {kept}.")
                    return world
        raise CommandError("A long transaction, perhaps a backup, holds the database. Try later.")

    def _record(self, path: Path) -> World:
        """Returns the world as restored, before any tick moves it on."""
        record(self.operator, LogbookCode.RESTORED, path=printable(path.resolve()))
        return the_world()
