"""Taking a zoo off the market, whatever it has on sale or has bid for."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Q

from apps.core.tracking import Tracker
from apps.trade.models import Lot
from apps.trade.models.auctions import IS_LIVE
from apps.trade.operations.ads import cancel_every_ad
from apps.trade.rules.bidding import release_escrow
from apps.trade.rules.lots import LotState, Status, end_unsold
from apps.trade.rules.messages import LotEvent
from apps.zoo.operations.store import Editing, editing


class _PartiesChanged(Exception):
    pass


@contextmanager
def leaving_the_market(zoo_id: int) -> Iterator[tuple[Editing, list[LotState]]]:
    """Lock a zoo with those that it trades with, and cancel the lots that it sells or leads.

    Its ads are cancelled too. All escrow goes back.
    """
    live = Lot.objects.filter(IS_LIVE, Q(seller_id=zoo_id) | Q(leader_id=zoo_id)).order_by("pk")
    while True:
        parties = {pk for pair in live.values_list("seller_id", "leader_id") for pk in pair if pk}
        try:
            with editing(*{zoo_id, *parties}) as edit:
                tracker = Tracker(Lot, LotState)
                lots = tracker.load(live)
                for lot in lots:
                    _cancel(edit, lot, zoo_id)
                tracker.write(lots)
                cancel_every_ad(edit, zoo_id)
                yield edit, lots
                return
        except _PartiesChanged:
            continue


def _cancel(edit: Editing, lot: LotState, leaver_id: int) -> None:
    leader_id = lot.leader_id
    if not {lot.seller_id, leader_id} <= {None, *edit.estates}:
        # Rolling back frees the locks, to take them again in order.
        raise _PartiesChanged
    release_escrow(edit.estates, lot)
    animal = end_unsold(edit.estates[lot.seller_id], lot, Status.WITHDRAWN)
    if leader_id == leaver_id:
        edit.estates[lot.seller_id].record(LotEvent.BID_CANCELLED, lot=lot.id, **animal.named)
    elif leader_id is not None:
        edit.estates[leader_id].record(LotEvent.LOT_CANCELLED, lot=lot.id, **animal.named)
