from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from apps.game.management.arguments import whole_number
from apps.game.management.base import known_schema
from apps.operators.backups.saving import back_up, dated_path, keep_latest
from apps.operators.management.base import OperatorCommand
from apps.operators.operations.logbook import record
from apps.operators.rules.messages import LogbookCode
from apps.operators.rules.words import printable

_STEM = "builazoo"


class Command(OperatorCommand):
    help = "Write the whole game to one file, while it runs."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path, help="a file, or a folder to put a dated file in")
        parser.add_argument(
            "--keep", type=whole_number(1, 10**6), help="then delete the folder's older dated files"
        )

    def handle(self, *args: Any, path: Path, keep: int | None, **options: Any) -> None:
        known_schema()
        try:
            target = _target(path.resolve(), keep)
            rows = back_up(target)
            if keep:
                keep_latest(path, _STEM, keep)
        except OSError as error:
            raise CommandError(f"Cannot write {printable(path)}: {error.strerror}.") from None
        record(self.operator, LogbookCode.BACKED_UP, path=printable(target))
        self.stdout.write(f"Wrote {rows} rows to {printable(target)}.")


def _target(path: Path, keep: int | None) -> Path:
    if path.is_dir():
        return dated_path(path, _STEM)
    if keep:
        raise CommandError(f"--keep needs a folder, and {path} is not one.")
    return path
