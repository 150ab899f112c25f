from typing import Any

from apps.operators.management.base import OperatorCommand
from apps.operators.operations.switches import resume


class Command(OperatorCommand):
    help = "Start the world's clock again. The pause is not caught up."

    def handle(self, *args: Any, **options: Any) -> None:
        self.confirm(resume(self.operator))
