from django.core.management import CommandError

from apps.game.management.base import GameCommand
from apps.operators.backups.schema import Schema
from apps.operators.models import LogbookEntry
from apps.operators.operations.logbook import Operator


class OperatorCommand(GameCommand):
    """A command that is written in the logbook."""

    @property
    def operator(self) -> Operator:
        return Operator.at_the_terminal()

    def confirm(self, entry: LogbookEntry) -> None:
        self.stdout.write(str(entry))


def known_schema() -> Schema:
    """This version would mislabel a newer one's rows in a backup, and leave its tables behind."""
    schema = Schema()
    if not schema.knows(schema.applied):
        raise CommandError(
            "This database is of a newer version. To go back, restore into an empty one."
        )
    return schema
