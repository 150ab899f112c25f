import json
import signal
import sys
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import OperationalError

from apps.content.rules.problems import InvalidContent
from apps.content.validation import describe
from apps.core.rules.refusals import Refusal
from apps.game.queries.schema import Schema, has_a_world
from apps.wording.messages import explain

# A shell reports a signal as this status plus its number.
_KILLED = 128


class GameCommand(BaseCommand):
    """Turns the failures that an operator can mend into one clear message."""

    needs_world = True
    requires_system_checks = []

    def run_from_argv(self, argv: list[str]) -> None:
        # Python's default dies on the spot, leaving scratch folders, databases and processes.
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(_KILLED + number))
        super().run_from_argv(argv)

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            if self.needs_world and not is_set_up():
                raise CommandError("The database is not ready: run `setup` first.")
            return super().execute(*args, **options)
        except Refusal as refusal:
            raise CommandError(explain(refusal)) from None
        except InvalidContent as invalid:
            raise CommandError("\n".join(map(describe, invalid.problems))) from None
        except OperationalError as error:
            raise CommandError(f"The database cannot be used: {error}") from None

    def print_json(self, value: Any) -> None:
        self.stdout.write(json.dumps(value, ensure_ascii=False))


def known_schema() -> Schema:
    """This version would mislabel a newer one's rows in a backup, and leave its tables behind."""
    schema = Schema()
    if not schema.knows(schema.applied):
        raise CommandError(
            "This database is of a newer version. To go back, restore into an empty one."
        )
    return schema


def is_set_up() -> bool:
    return has_a_world() and not Schema().pending
