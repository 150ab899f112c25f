from typing import Any

from django.conf import settings
from django.core.management import CommandParser

from apps.operators.management.base import OperatorCommand
from apps.operators.operations.players import issue_reset_link


class Command(OperatorCommand):
    help = "Issue a link that resets an account's password. It is the last line printed."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        player, link = issue_reset_link(self.operator, name)
        self.stdout.write(f"This link is for {player} alone. It works once, for a day.")
        self.stdout.write("The account has no e-mail address until its owner gives one again.")
        if not settings.SITE_URL:
            self.stdout.write("Put the site's address before it, or set BUILAZOO_URL.")
        self.stdout.write(link)
