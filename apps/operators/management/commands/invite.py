from typing import Any

from django.core.management import CommandParser

from apps.game.management.arguments import whole_number
from apps.operators.management.base import OperatorCommand
from apps.operators.models import Invitation
from apps.operators.operations.invitations import invite, revoke


class Command(OperatorCommand):
    help = "Issue an invitation to sign up. The last line printed is its code."

    def add_arguments(self, parser: CommandParser) -> None:
        days = whole_number(1, Invitation.MOST_DAYS)
        parser.add_argument("--places", type=whole_number(1, Invitation.MOST_PLACES), default=1)
        parser.add_argument("--days", type=days, default=Invitation.USUAL_DAYS)
        parser.add_argument("--note", default="", help="whom it is for")
        parser.add_argument("--revoke", metavar="CODE", help="end an invitation instead")

    def handle(self, *args: Any, places: int, days: int, note: str, **options: Any) -> None:
        if options["revoke"] is not None:
            self.confirm(revoke(self.operator, options["revoke"]))
            return
        invitation = invite(self.operator, places, days, note)
        until = f"{invitation.expires_at:%Y-%m-%d %H:%M} UTC"
        self.stdout.write(f"Link: {invitation.path}\nPlaces: {places}, until {until}\nCode:")
        self.stdout.write(invitation.code)
