from contextlib import ExitStack
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from apps.content.queries import Draft
from apps.content.transfer.exporting import FORMATS, export_csv_files, export_file
from apps.content.transfer.faults import FileRefused
from apps.content.transfer.kinds import EXPORT_KINDS
from apps.core.files import FileKind
from apps.game.management.base import GameCommand


class Command(GameCommand):
    help = "Write the draft as a .json pack, an .xlsx workbook, or a folder or .zip of CSV files."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path)
        parser.add_argument(
            "--semicolons", action="store_true", help="CSV as French spreadsheets expect it."
        )

    def handle(self, *args: Any, path: Path, semicolons: bool, **options: Any) -> None:
        draft, separator = Draft(), ";" if semicolons else ","
        suffix = path.suffix.lower().removeprefix(".")
        try:
            if path.is_dir() or suffix not in (*FORMATS, "csv", "xls", "ods"):
                _write(path, export_csv_files(draft, separator), EXPORT_KINDS["csv"])
            elif suffix in FORMATS:
                _write(
                    path.parent,
                    {path.name: export_file(draft, suffix, separator)},
                    EXPORT_KINDS[suffix],
                )
            else:
                raise CommandError("Give a .json, .xlsx or .zip file, or a folder for CSV files.")
        except FileRefused as refused:
            raise CommandError("\n".join(refused.sentences)) from None
        except OSError as error:
            raise CommandError(f"{path} cannot be written: {error.strerror}.") from None
        self.stdout.write(f"Exported {len(draft.rows)} rows to {path}.")


def _write(folder: Path, files: dict[str, bytes], kind: FileKind) -> None:
    """An earlier export is only replaced once the new one is whole."""
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as unfinished:
        for name, data in files.items():
            file = unfinished.enter_context(kind.writing(folder / name))
            file.write(data)
            file.flush()
