from typing import Any

from apps.game.models import Incident
from apps.operators.management.base import OperatorCommand
from apps.operators.operations.interventions import retry


class Command(OperatorCommand):
    help = "Let the next tick take up whatever was set aside."

    def handle(self, *args: Any, **options: Any) -> None:
        incidents = list(Incident.objects.all())
        retry(self.operator, incidents)
        self.stdout.write(f"To be retried at the next tick: {len(incidents)}.")
