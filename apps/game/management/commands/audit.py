from typing import Any

from django.core.management import CommandError

from apps.game.management.base import GameCommand
from apps.game.queries.audit import audit


class Command(GameCommand):
    help = "Check money, animals and cells from the stored rows. Exits 1 and names each breach."

    def handle(self, *args: Any, **options: Any) -> None:
        breaches = audit()
        self.stdout.write("\n".join(breaches) or "The audit is clean.")
        if breaches:
            raise CommandError(f"Breaches found: {len(breaches)}.")
