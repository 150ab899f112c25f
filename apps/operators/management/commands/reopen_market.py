from typing import Any

from apps.operators.management.base import OperatorCommand
from apps.operators.operations.switches import reopen_market


class Command(OperatorCommand):
    help = "Let auctions go on from where the freeze stopped them."

    def handle(self, *args: Any, **options: Any) -> None:
        self.confirm(reopen_market(self.operator))
