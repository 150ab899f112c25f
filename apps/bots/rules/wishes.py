"""What one more animal of a species is worth to a bot."""

from dataclasses import dataclass, replace
from statistics import median

from apps.bots.rules import grounds, keeping
from apps.bots.rules.outlook import Outlook, once_a_look
from apps.cities.rules.content import CityTuning
from apps.trade.rules.content import TradeTuning
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.rules import construction, facilities, scores
from apps.zoo.rules.content import Kind, Species
from apps.zoo.rules.state import AnimalState, Source, Whereabouts
from apps.zoo.rules.tuning import VisitorTuning


@dataclass(frozen=True, slots=True)
class Wish:
    """`gain` is in Dollawrs a tick after food, by taste; `extras` is building and landscaping."""

    gain: float
    extras: int


def wish_for(outlook: Outlook, species: Species, hunts: bool = False) -> Wish | None:
    """None if its herd is full, or it could not be kept. A predator from another zoo `hunts`."""
    estate, content, strategy = outlook.estate, outlook.content, outlook.strategy
    herd = len(outlook.herd_of(species.key)) + outlook.leading.count(species.key)
    outgrown = outlook.has_outgrown(species.key) and estate.placed
    if outgrown or herd >= outlook.herd_size(species.key):
        return None
    if not can_keep(outlook, species) or not _has_room(outlook, species, hunts):
        return None
    extras = (
        0
        if grounds.suits_as_it_is(outlook, species)
        else grounds.landscaping_price(outlook, species)
    )
    mouths = min(len(estate.placed) + outlook.coming, outlook.tuning.most_animals)
    if mouths >= facilities.capacity(estate, content, Kind.FOOD):
        extras += construction.unit_price(estate, content, Kind.FOOD)
    taste = strategy.love_of_pairs if herd else strategy.love_of_novelty
    gain = _extra_takings(outlook, species) + (yield_of_a_pair(outlook, species) if herd % 2 else 0)
    cities = content.one(CityTuning)
    gain -= species.rations * cities.ration_price * cities.least_wealth / TICKS_A_DAY
    return Wish(gain * taste * outlook.fondness(species), extras)


def yield_of_a_pair(outlook: Outlook, species: Species) -> float:
    """Roughly, a tick."""
    return species.price / species.breeding_ticks * _care(outlook)


@once_a_look
def _care(outlook: Outlook) -> float:
    """Its pairs' usual speed, at a lab's price. At least 1, as auctions pay more."""
    estate = outlook.estate
    speeds = [
        outlook.species(estate.animal(pair.first_id).species).breeding_ticks / pair.duration
        for pair in estate.pairs
        if pair.duration
    ]
    return max(1, median(speeds or [0]) * outlook.content.one(TradeTuning).lab_buying_share)


def can_keep(outlook: Outlook, species: Species) -> bool:
    return species.level <= outlook.estate.zoo.research_level


def _has_room(outlook: Outlook, species: Species, hunts: bool) -> bool:
    """Free ground for it and for all that are on their way, or a lesser animal to replace."""
    estate, tuning, coming = outlook.estate, outlook.tuning, outlook.coming
    if coming > facilities.capacity(estate, outlook.content, Kind.RECEPTION):
        return False
    # A partner need only be better than the weakest animal; a new species must be far better.
    margin = 1 if outlook.herd_of(species.key) else tuning.replacement_gain
    replaces = _outclasses(outlook, species, margin)
    if len(estate.placed) + coming >= tuning.most_animals and not replaces:
        return False
    if len(grounds.room_for(outlook, species, hunts)) > coming:
        return True
    return not hunts and species.width == species.depth == 1 and replaces


@once_a_look
def _weakest(outlook: Outlook) -> AnimalState | None:
    return keeping.weakest(outlook, outlook.estate.placed)


def _outclasses(outlook: Outlook, species: Species, margin: float) -> bool:
    last = _weakest(outlook)
    return last is not None and outlook.worth(species.key) > outlook.worth(last.species) * margin


def _extra_takings(outlook: Outlook, species: Species) -> float:
    """Negative if its herd has so little room that one more would put visitors off."""
    estate, content = outlook.estate, outlook.content
    herd = [animal for animal in estate.placed if animal.species == species.key]
    if herd and not _outclasses(outlook, species, outlook.tuning.replacement_gain):
        # Which cell of the habitat it takes makes no difference.
        twin = replace(herd[0], id=0, serial=-1)
        now = outlook.attractiveness
        then = scores.attractiveness(
            replace(estate, animals=[*estate.animals, twin]), content
        ).score
    else:
        # It will be given a habitat as good as the others', at a lesser herd's cost if need be.
        newcomer = AnimalState(0, 0, 0, species.key, "", "", Source.LAB, Whereabouts.PLACED, 0)
        now, then = (
            scores.of_the_collection(replace(estate, animals=animals), content).score
            for animals in (estate.animals, [*estate.animals, newcomer])
        )
    if not now:
        return species.price
    tuning = content.one(VisitorTuning)
    # More visitors come, too. At a full gate they only raise the ticket's price.
    exponent = tuning.spending_exponent + (tuning.demand_exponent if outlook.is_full else 1)
    return float(estate.zoo.hourly_takings * ((then / now) ** exponent - 1))
