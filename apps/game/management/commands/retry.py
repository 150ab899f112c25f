from typing import Any

from apps.game.management.base import GameCommand
from apps.game.models import Incident
from apps.game.operations.incidents import retry


class Command(GameCommand):
    help = "Let the next tick take up whatever was set aside."

    def handle(self, *args: Any, **options: Any) -> None:
        incidents = list(Incident.objects.all())
        for incident in incidents:
            retry(incident)
        self.stdout.write(f"To be retried at the next tick: {len(incidents)}.")
