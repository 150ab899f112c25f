from typing import Any

from apps.operators.management.base import OperatorCommand
from apps.operators.operations.switches import pause


class Command(OperatorCommand):
    help = "Stop the world's clock after the tick under way. Players can still act."

    def handle(self, *args: Any, **options: Any) -> None:
        self.confirm(pause(self.operator))
