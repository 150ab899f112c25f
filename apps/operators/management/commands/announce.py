from typing import Any

from django.core.management import CommandError, CommandParser

from apps.operators.management.base import OperatorCommand
from apps.operators.operations.switches import announce, take_notice_down


class Command(OperatorCommand):
    help = "Write in every player's journal, and show a banner until it is cleared."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("text", nargs="?", default="")
        parser.add_argument("--fr", default="", help="the same in French")
        parser.add_argument("--clear", action="store_true", help="take the banner down")

    def handle(self, *args: Any, text: str, fr: str, clear: bool, **options: Any) -> None:
        if clear == bool(text or fr):
            raise CommandError("Give either a text or --clear.")
        by = self.operator
        self.confirm(take_notice_down(by) if clear else announce(by, text, fr))
