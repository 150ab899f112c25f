"""Locking the zoos that a lot concerns, and writing the lot back."""

from collections.abc import Iterator
from contextlib import contextmanager

from apps.core.rules.refusals import NotFound
from apps.core.tracking import Tracker
from apps.trade.models import Lot
from apps.trade.rules.lots import LotState
from apps.zoo.operations.store import Editing, editing
from apps.zoo.rules import absence


class _LeaderChanged(Exception):
    pass


@contextmanager
def editing_lot(lot_id: int, actor_id: int | None = None) -> Iterator[tuple[LotState, Editing]]:
    """Lock the seller, the leader and the actor together. For the actor it counts as presence."""
    while parties := Lot.objects.filter(pk=lot_id).values_list("seller_id", "leader_id").first():
        try:
            with editing(*{pk for pk in (*parties, actor_id) if pk is not None}) as edit:
                tracker = Tracker(Lot, LotState)
                [lot] = tracker.load_matching(["id"], id=[lot_id])
                if lot.leader_id not in (None, *edit.estates):
                    # Rolling back frees the locks, to take them again in order.
                    raise _LeaderChanged
                if actor_id is not None:
                    absence.come_back(edit.estates[actor_id], edit.content)
                yield lot, edit
                tracker.write([lot])
                return
        except _LeaderChanged:
            continue
    raise NotFound


def open_lot(lot: LotState) -> LotState:
    Tracker(Lot, LotState).write([lot])
    return lot
