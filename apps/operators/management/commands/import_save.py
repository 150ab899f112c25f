import tempfile
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import transaction
from django.utils import timezone

from apps.content.queries import live_content
from apps.content.transfer.faults import FileRefused
from apps.game.management.arguments import zoo_of_player
from apps.operators.management.base import OperatorCommand
from apps.operators.operations.logbook import record
from apps.operators.rules.messages import LogbookCode
from apps.operators.rules.words import printable
from apps.saves.exporting import export_save, save_as_text
from apps.saves.importing import import_save
from apps.saves.reading import read_save


class Command(OperatorCommand):
    help = "Replace a player's zoo with a save. The zoo that it replaces is saved first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")
        parser.add_argument("path", type=Path)
        parser.add_argument("--dry-run", action="store_true", help="Only print the report.")

    def handle(self, *args: Any, name: str, path: Path, dry_run: bool, **options: Any) -> None:
        zoo = zoo_of_player(name)
        try:
            with path.open("rb") as file:
                save, report = read_save(file, live_content())
            kept = None if dry_run else _keep_the_present(zoo.pk)
        except FileRefused as refused:
            heading = f"Cannot import {path}. Nothing was changed."
            raise CommandError("\n".join([heading, *refused.sentences])) from None
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename}: {error.strerror}.") from None
        with transaction.atomic():
            report += import_save(zoo.pk, save)
            record(
                self.operator,
                LogbookCode.IMPORTED_SAVE,
                player=str(zoo.owner),
                path=printable(path),
            )
            transaction.set_rollback(dry_run)
        for sentence in report:
            self.stdout.write(sentence)
        self.stdout.write(
            f"{'Would import' if dry_run else 'Imported'} “{save.name}” for {zoo.owner}: "
            f"{save.zoo.coins + save.escrow} Dollawrs, {len(save.cells)} cells, "
            f"{len(save.buildings)} buildings, {len(save.animals)} animals."
        )
        self.stdout.write(f"The zoo as it was is in {kept}." if kept else "Nothing was changed.")


def _keep_the_present(zoo_id: int) -> str:
    prefix = f"before-import-{timezone.now():%Y%m%d-%H%M%S}-"
    with tempfile.NamedTemporaryFile(
        "w", prefix=prefix, suffix=".json", dir=settings.BUILAZOO_HOME, delete=False
    ) as file:
        file.write(save_as_text(export_save(zoo_id)))
    return file.name
