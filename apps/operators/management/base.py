from apps.game.management.base import GameCommand
from apps.operators.models import LogbookEntry
from apps.operators.operations.logbook import Operator


class OperatorCommand(GameCommand):
    """A command that is written in the logbook."""

    @property
    def operator(self) -> Operator:
        return Operator.at_the_terminal()

    def confirm(self, entry: LogbookEntry) -> None:
        self.stdout.write(str(entry))
