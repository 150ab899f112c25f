import json
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser
from django.db import transaction

from apps.accounts.models import User
from apps.content import operations
from apps.content.queries import Draft
from apps.content.rules.changes import Change
from apps.content.rules.problems import InvalidContent
from apps.content.transfer.faults import FileRefused
from apps.content.transfer.importing import Plan, import_records, plan_import
from apps.content.transfer.reading import read_path
from apps.content.validation import problems_in
from apps.operators.management.base import OperatorCommand
from apps.operators.operations.logbook import record
from apps.operators.rules.messages import LogbookCode
from apps.operators.rules.words import printable


class Command(OperatorCommand):
    help = "Merge a pack, a workbook, a CSV file, or a folder or .zip of them, into the draft."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path)
        parser.add_argument("--dry-run", action="store_true", help="Only show the changes.")
        parser.add_argument("--publish", action="store_true", help="Then publish the whole draft.")
        parser.add_argument("--author", default="", help="The designer whose changes these are.")
        parser.add_argument(
            "--conflicts",
            choices=["file", "draft"],
            help="Which value to keep where both have changed a cell since the export.",
        )
        parser.add_argument(
            "--whole", action="store_true", help="Apply every cell, even those left as exported."
        )

    def handle(
        self, *args: Any, path: Path, dry_run: bool, publish: bool, author: str, **options: Any
    ) -> None:
        author_id, outcome = _designer_id(author) if author else None, "Nothing was published."
        try:
            reading = read_path(path)
            if options["whole"]:
                reading.take_whole()
            keep_draft = options["conflicts"] == "draft"
            if dry_run:
                plan = plan_import(reading.records, Draft(), author_id, keep_draft)
                outcome = "Dry run: nothing was saved."
                if publish and (problems := problems_in(plan.tables)):
                    raise InvalidContent(problems)
            else:
                with transaction.atomic():
                    plan = import_records(reading.records, author_id, keep_draft=keep_draft)
                    if not options["conflicts"]:
                        _refuse_conflicts(plan)
                    record(self.operator, LogbookCode.IMPORTED_CONTENT, path=printable(path))
                    if publish and (release := operations.publish(author_id)):
                        outcome = f"Release {release.number} is live."
        except FileRefused as refused:
            raise CommandError("\n".join(["Nothing was imported.", *refused.sentences])) from None
        except OSError as error:
            raise CommandError(f"{path} cannot be read: {error.strerror}.") from None
        counts = f"Rows: {plan.added} new, {plan.updated} changed, {plan.unchanged} unchanged."
        notes = [*reading.notes, *_conflicts(plan), *map(_left_alone, plan.left_alone)]
        self.stdout.write("\n".join([*notes, *map(_told, plan.changes), counts, outcome]))


def _refuse_conflicts(plan: Plan) -> None:
    """A file that comes from no known export is taken to mean every cell."""
    if any(conflict.id not in plan.taken_whole for conflict in plan.conflicts):
        advice = "Choose with --conflicts file or --conflicts draft."
        raise CommandError("\n".join(["Nothing was imported.", *_conflicts(plan), advice]))


def _conflicts(plan: Plan) -> list[str]:
    return [
        "Conflict with {}: {}".format(
            ", ".join(plan.conflict_authors[conflict.id].values()) or "another change",
            _told(conflict),
        )
        for conflict in plan.conflicts
    ]


def _left_alone(change: Change) -> str:
    cells = "{} {} ({})".format(*change.id, ", ".join(change.fields))
    return f"Changed in the draft since the export, and left as it is: {cells}"


def _designer_id(name: str) -> int:
    user = User.objects.named(name)
    if user is None or not user.is_staff:
        raise CommandError(f"No designer is named {name!r}.")
    return user.pk


def _told(change: Change) -> str:
    if change.before is None:
        return "+ {} {}".format(*change.id)
    lines = ["~ {} {}".format(*change.id)]
    for name in change.fields:
        old, new = (
            json.dumps(row[name], ensure_ascii=False) for row in (change.before, change.after)
        )
        lines.append(f"    {name}: {old} -> {new}")
    return "\n".join(lines)
