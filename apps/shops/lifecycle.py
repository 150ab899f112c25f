from apps.lifecycle.answers import Delete, Elsewhere, Keep, LeaveOut, NoRows
from apps.lifecycle.registry import register
from apps.lifecycle.steps import ZooChange
from apps.lifecycle.tables import ZooTables
from apps.shops.models import Stock, StockLine
from apps.shops.operations import clear_expired_stocks, empty_stocks_of


@register
class Stocks(ZooTables):
    tables = (Stock,)
    founding = NoRows()
    takeover = Keep("Bots do not shop.")
    exporting = downloading = LeaveOut("They are the vendors', and short-lived.")
    pruning = Keep("A zoo has at most one for each zone.")

    def starting_over(self, change: ZooChange) -> None:
        """The rows count renewals, so that the same wares are not drawn again."""
        empty_stocks_of(change.zoo_id)

    erasing = importing = starting_over

    def expiring(self) -> None:
        clear_expired_stocks()


@register
class StockLines(ZooTables):
    tables = (StockLine,)
    owner = "stock__zoo"
    founding = NoRows()
    starting_over = erasing = importing = Delete()
    takeover = Keep("Bots do not shop.")
    exporting = downloading = LeaveOut("They are the vendors', and short-lived.")
    pruning = Keep("They expire.")
    expiring = Elsewhere("They go when their stock is emptied.")
