from typing import Any

from apps.operators.management.base import OperatorCommand
from apps.operators.operations.switches import freeze_market


class Command(OperatorCommand):
    help = "Stop auctions. Lots keep their bids and the time that they have left."

    def handle(self, *args: Any, **options: Any) -> None:
        self.confirm(freeze_market(self.operator))
