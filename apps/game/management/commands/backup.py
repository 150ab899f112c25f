from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from apps.game.backups.saving import back_up
from apps.game.management.base import GameCommand


class Command(GameCommand):
    help = "Write the whole game to one file, while it runs."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path)

    def handle(self, *args: Any, path: Path, **options: Any) -> None:
        try:
            rows = back_up(path.resolve())
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from None
        self.stdout.write(f"Wrote {rows} rows to {path}.")
