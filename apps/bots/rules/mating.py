"""Choosing among neighbours which is to pair with which, and which pairs are to breed."""

from collections.abc import Iterator
from itertools import combinations

from apps.bots.rules import selecting
from apps.bots.rules.content import BloodlineTuning
from apps.bots.rules.merits import promise
from apps.bots.rules.moves import Move, MoveKind
from apps.bots.rules.outlook import Outlook
from apps.zoo.rules import breeding
from apps.zoo.rules.state import AnimalState, PairState


def better_matches(outlook: Outlook) -> Iterator[Move]:
    """Each raises the promise of a herd's pairs, and leaves it as many."""
    least_gain = outlook.content.one(BloodlineTuning).least_gain
    for herd in selecting.herds_at_hand(outlook).values():
        free = [each for each in herd if each.footprint and _may_change(outlook, each)]
        gains = {
            (one.id, other.id): _gain(outlook, one, other)
            for one, other in combinations(free, 2)
            if not breeding.mismatch(outlook.content, one, other)
        }
        for both in sorted(gains, key=lambda both: -gains[both]):
            if gains[both] >= least_gain:
                yield Move(MoveKind.CHOOSE_MATE, both)


def pauses(outlook: Outlook) -> Iterator[Move]:
    """The young of outgrown species would fill its nursery, and selling them its turns."""
    for pair in outlook.estate.pairs:
        species = outlook.estate.animal(pair.first_id).species
        rests = outlook.has_outgrown(species) and species not in outlook.keepsakes
        if pair.paused != rests:
            yield Move(MoveKind.PAUSE_PAIR, (pair.first_id, rests))


def _may_change(outlook: Outlook, animal: AnimalState) -> bool:
    pair, latest = outlook.estate.pair_of(animal), outlook.content.one(BloodlineTuning).late_change
    if pair is None:
        return True
    return not pair.expecting and breeding.progress_at(pair, outlook.estate.zoo.clock) <= latest


def _gain(outlook: Outlook, one: AnimalState, other: AnimalState) -> float:
    estate, content = outlook.estate, outlook.content
    pairs: list[PairState] = [pair for each in (one, other) if (pair := estate.pair_of(each))]
    before = [breeding.partners(estate, pair) for pair in pairs]
    left = [each for both in before for each in both if each.id not in (one.id, other.id)]
    after = [(one, other)]
    if len(left) == 2 and not breeding.mismatch(content, left[0], left[1]):
        after.append((left[0], left[1]))
    if len(after) != len(before):
        return 0
    then, now = (sum(promise(content, *both) for both in couples) for couples in (after, before))
    return then - now
