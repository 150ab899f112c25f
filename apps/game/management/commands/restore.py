from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import connection
from django.utils import timezone

from apps.game.backups import restoring
from apps.game.backups.archive import BadBackup
from apps.game.backups.saving import back_up
from apps.game.management.base import GameCommand, is_set_up, when_no_tick_runs
from apps.world.models import World
from apps.world.operations.lease import leased

_LONGEST_RESTORE = timedelta(minutes=30)


class Command(GameCommand):
    help = "Replace the whole game with a backup. The game that it replaces is backed up first."
    needs_world = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path)

    def handle(self, *args: Any, path: Path, **options: Any) -> None:
        try:
            with restoring.opened(path) as (backup, manifest), ExitStack() as held:
                if is_set_up():
                    # A tick under way would go on into the restored world.
                    lease = when_no_tick_runs(lambda: held.enter_context(leased()))
                    lease.renew(length=_LONGEST_RESTORE)
                    self._keep_the_present()
                elif _has_an_older_world():
                    raise CommandError("This database is of an older version: run `setup` first.")
                world = restoring.restore(backup, manifest)
        except BadBackup as error:
            raise CommandError(f"Cannot restore {path}. {error} Nothing was changed.") from None
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename}: {error.strerror}.") from None
        self.stdout.write(f"Restored the world of seed {world.seed}, at tick {world.tick}.")

    def _keep_the_present(self) -> None:
        kept = settings.BUILAZOO_HOME / f"before-restore-{timezone.now():%Y%m%d-%H%M%S}.zip"
        back_up(kept)
        self.stdout.write(f"The game as it was is in {kept}.")


def _has_an_older_world() -> bool:
    return World._meta.db_table in connection.introspection.table_names() and World.objects.exists()
