from typing import Any

from django.core.management import CommandParser

from apps.operators.management.base import OperatorCommand
from apps.operators.operations.moderation import mute
from apps.social.models import Mute


class Command(OperatorCommand):
    help = "Stop a player from writing to others, and from giving names, for a time."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")
        parser.add_argument("reason", help="the player reads it")
        parser.add_argument(
            "--hours", type=int, default=Mute.USUAL_HOURS, help="real hours (default: %(default)s)"
        )

    def handle(self, *args: Any, name: str, reason: str, hours: int, **options: Any) -> None:
        self.confirm(mute(self.operator, name, hours, reason))
