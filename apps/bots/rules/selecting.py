"""Breeding better animals: which to let go, which babies to keep, and which lots would help."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean

from apps.bots.rules.content import BloodlineTuning
from apps.bots.rules.merits import coats_to_come, merit
from apps.bots.rules.outlook import LotInView, Outlook, once_a_look
from apps.content.rules.catalogue import Catalogue
from apps.zoo.rules import breeding
from apps.zoo.rules.habitats.content import needs_of
from apps.zoo.rules.state import AnimalState, Source

Herd = Sequence[AnimalState]


def herds_at_hand(outlook: Outlook) -> dict[str, list[AnimalState]]:
    """By species, the highest level first."""
    herds = defaultdict(list)
    for animal in outlook.kept:
        if animal.ready or animal.footprint:
            herds[animal.species].append(animal)
    return {key: herds[key] for key in sorted(herds, key=lambda k: (-outlook.species(k).level, k))}


def spare_of(outlook: Outlook, herd: Herd) -> AnimalState:
    """The one with the least claim to stay, or a worse one that leaves the herd as many pairs."""
    content = outlook.content
    first, *others = sorted(herd, key=lambda each: claim_to_stay(outlook, each))
    least_gain = content.one(BloodlineTuning).least_gain
    worse = [
        each
        for each in others
        if not _just_bought(each)
        and (gain := merit(content, first) - merit(content, each)) > 0
        # Parting a pair loses its progress.
        and (gain >= least_gain or not outlook.estate.pair_of(each))
    ]
    if not worse:
        return first
    mates = _possible_mates(content, herd)
    pairs = _pairs_without(mates, first)
    worse.sort(key=lambda each: merit(content, each))
    return next((each for each in worse if _pairs_without(mates, each) >= pairs), first)


def claim_to_stay(outlook: Outlook, animal: AnimalState) -> tuple[bool, bool, bool, bool, int]:
    """Its own babies go first and a purchase just made goes last; singles before partners."""
    return (
        animal.origin != outlook.estate.origin,
        _just_bought(animal),
        outlook.estate.pair_of(animal) is not None,
        animal.source == Source.ZOO,
        animal.serial,
    )


@once_a_look
def heirs(outlook: Outlook) -> Mapping[str, AnimalState]:
    """By species: a fine baby that no animal of a full herd could pair with, kept in addition.

    It cannot breed with its parents, so without this a single pair would never be bettered.
    """
    content, tuning = outlook.content, outlook.content.one(BloodlineTuning)
    herds, found = herds_at_hand(outlook), dict[str, AnimalState]()
    for species in sorted(herds, key=lambda key: -outlook.worth(key)):
        herd, size = herds[species], outlook.herd_size(species)
        fits = len(herd) == size + 1 <= needs_of(content, species).largest_group
        if len(found) < tuning.heirs and fits and not outlook.has_outgrown(species):
            spare = spare_of(outlook, herd)
            usual = fmean(merit(content, each) for each in herd if each is not spare)
            own = spare.origin == outlook.estate.origin
            if own and merit(content, spare) >= usual + tuning.least_gain:
                found[species] = spare
    return found


def gain_from(outlook: Outlook, lot: LotInView) -> float:
    """Over the worst of its herd, or a lab's animal. Alleles that meet one of its own add more."""
    content, herd = outlook.content, outlook.herd_of(lot.species)
    worst = min((merit(content, each) for each in herd), default=0)
    match = max((coats_to_come(content, lot, each) for each in herd), default=0)
    return merit(content, lot) + match - worst


def _just_bought(animal: AnimalState) -> bool:
    return animal.source == Source.ZOO and not animal.footprint


def _possible_mates(content: Catalogue, herd: Herd) -> dict[int, set[int]]:
    """By serial number, were they all side by side."""
    return {
        one.serial: {
            other.serial for other in herd if not breeding.blood_mismatch(content, one, other)
        }
        for one in herd
    }


def _pairs_without(mates: dict[int, set[int]], leaving: AnimalState) -> int:
    """Those with the fewest suitors choose first."""
    single, pairs = set(mates) - {leaving.serial}, 0

    def choice(serial: int) -> tuple[int, int]:
        return len(mates[serial] & single), serial

    while single:
        single.remove(one := min(single, key=choice))
        if suitors := mates[one] & single:
            single.remove(min(suitors, key=choice))
            pairs += 1
    return pairs
