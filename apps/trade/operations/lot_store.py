"""Locking the zoos that a lot concerns, and writing the lot back."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from apps.core.reading import Rows, select
from apps.core.rules.refusals import NotFound, require_possible_ids
from apps.core.tracking import Tracker
from apps.notifications.operations.sending import actor_answers
from apps.trade.models import Lot
from apps.trade.rules.lots import LotState
from apps.trade.rules.messages import LotEvent
from apps.zoo.operations.store import Editing, editing
from apps.zoo.rules import absence


class _LeaderChanged(Exception):
    pass


@contextmanager
def editing_lots(
    lot_ids: Sequence[int], actor_id: int | None = None, pedigrees: bool = True
) -> Iterator[tuple[list[LotState], Editing]]:
    """Lock their sellers, their leaders and the actor together. Lots that are gone are left out."""
    while True:
        rows = select(Rows(Lot, ["seller_id", "id", "leader_id"], {"id": lot_ids}))
        zoo_ids = {actor_id, *(pk for seller, _, leader in rows for pk in (seller, leader))}
        try:
            with editing(*filter(None, zoo_ids), pedigrees=pedigrees) as edit:
                tracker = Tracker(Lot, LotState)
                found = {lot.id: lot for lot in tracker.load_matching(["id"], id=lot_ids)}
                if any(lot.leader_id not in (None, *zoo_ids) for lot in found.values()):
                    # Rolling back frees the locks, to take them again in order.
                    raise _LeaderChanged
                lots = [found[pk] for pk in lot_ids if pk in found]
                yield lots, edit
                tracker.write(lots)
                return
        except _LeaderChanged:
            continue


@contextmanager
def editing_lot(lot_id: int, actor_id: int) -> Iterator[tuple[LotState, Editing]]:
    """For the actor it counts as presence."""
    require_possible_ids([lot_id])
    with editing_lots([lot_id], actor_id) as (lots, edit):
        if not lots:
            raise NotFound
        absence.come_back(edit.estates[actor_id], edit.content)
        yield lots[0], edit
        if lots[0].leader_id == actor_id:
            actor_answers(LotEvent.OUTBID, params__lot=lot_id)


def open_lot(lot: LotState) -> LotState:
    Tracker(Lot, LotState).write([lot])
    return lot
