"""A bot's chores: feeding, housing, and parting with the animals that it has no use for."""

from collections.abc import Iterable, Iterator
from itertools import permutations

from apps.bots.rules import grounds, mating, screening, selecting
from apps.bots.rules.content import BloodlineTuning, Strategy
from apps.bots.rules.merits import has_rare_blood, merit, promise
from apps.bots.rules.moves import Move, MoveKind
from apps.bots.rules.outlook import Outlook
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import seeded
from apps.genetics.rules.content import COMMON
from apps.trade.rules import lots
from apps.trade.rules.content import AuctionTuning
from apps.zoo.rules import breeding, construction, dangers, facilities, lodging
from apps.zoo.rules.content import Cause, Kind
from apps.zoo.rules.state import AnimalState, Whereabouts
from apps.zoo.rules.tuning import BreedingTuning

_WRONG_BLOOD = (breeding.Obstacle.NO_OUTSIDE_BLOOD, breeding.Obstacle.SAME_ORIGIN)
_MENDED_BY_MOVING = {Cause.ALONE, Cause.PREDATOR, Cause.BIOME, Cause.TEMPERATURE}


def chores(outlook: Outlook) -> Iterator[Move]:
    """Most pressing first."""
    yield from _food(outlook)
    yield from _rescues(outlook)
    yield from mating.pauses(outlook)
    yield from screening.of_babies(outlook)
    yield from _failed_sales(outlook)
    yield from _surplus(outlook)
    yield from _housing(outlook)
    yield from _matchmaking(outlook)
    yield from mating.better_matches(outlook)


def part_with(outlook: Outlook, animal: AnimalState) -> Move:
    """At auction if it can spare a slot, else to a lab."""
    if animal.state == Whereabouts.FOR_SALE or _spares_a_slot(outlook, animal.species):
        return _listing(outlook, animal)
    # These are worth more to other zoos than to a lab, so they take even a slot that it holds back.
    if _is_prized(outlook, animal) and lodging.free_sale_slots(outlook.estate):
        return _listing(outlook, animal)
    return Move(MoveKind.SELL_TO_LAB, (animal.id,))


def terms_for(content: Catalogue, strategy: Strategy, species: str, reference: int) -> lots.Terms:
    """The lot accepts by itself, so that a winner need not wait for the bot's turn."""
    least = lots.least_price(content, species)
    opening, asking = (
        min(max(least, round(reference * factor)), lots.ceiling_for(content, reference))
        for factor in sorted((strategy.opening_factor, strategy.asking_factor))
    )
    lengths = content.one(AuctionTuning).ticks_on_offer
    return lots.Terms(opening, lengths[len(lengths) // 2], buy_now=asking, reserve=opening)


def weakest(outlook: Outlook, among: Iterable[AnimalState]) -> AnimalState | None:
    """The one to give up when room is short."""
    return min(
        (each for each in among if each.species not in outlook.keepsakes),
        key=lambda each: (
            outlook.worth(each.species),
            _is_paired(outlook, each),
            merit(outlook.content, each),
        ),
        default=None,
    )


def needs_new_blood(outlook: Outlook, animal: AnimalState) -> bool:
    if not animal.footprint or _is_paired(outlook, animal):
        return False
    return breeding.obstacle(outlook.estate, outlook.content, animal) in _WRONG_BLOOD


def _listing(outlook: Outlook, animal: AnimalState) -> Move:
    reference = outlook.references.of_animal(animal)
    terms = terms_for(outlook.content, outlook.strategy, animal.species, reference)
    return Move(MoveKind.LIST, (animal.id, terms))


def _is_prized(outlook: Outlook, animal: AnimalState) -> bool:
    """A rare coat, a tested carrier of a species not outgrown, or a mate that others may lack."""
    carrier = has_rare_blood(animal) and not outlook.has_outgrown(animal.species)
    outside_blood = outlook.content.one(BreedingTuning).outside_blood_level
    level = outlook.species(animal.species).level
    scarce = level >= max(outside_blood, outlook.estate.zoo.research_level)
    return carrier or animal.coat != COMMON or (scarce and animal.species not in outlook.on_offer)


def _clear_a_slot(outlook: Outlook, animal: AnimalState) -> Iterator[Move]:
    """A plain lot gives way, unless it has a bid: a newborn to the nursery, another to a lab."""
    estate, listing = outlook.estate, _listing(outlook, animal)
    for other in sorted(estate.animals_in(Whereabouts.FOR_SALE), key=outlook.references.of_animal):
        if has_rare_blood(other) or other.id in outlook.spoken_for:
            continue
        if other.growing:
            if lodging.free_places(estate, outlook.content, Whereabouts.NURSERY):
                yield Move(MoveKind.TAKE_BACK, (other.id,), then=(listing,))
        elif outlook.references.of_animal(other) <= outlook.references.of_animal(animal):
            yield Move(MoveKind.SELL_TO_LAB, (other.id,), then=(listing,))


def _lacks_a_slot(outlook: Outlook, animal: AnimalState) -> bool:
    return _is_prized(outlook, animal) and not lodging.free_sale_slots(outlook.estate)


def _spares_a_slot(outlook: Outlook, species: str) -> bool:
    """A level that it has outgrown gets one slot at most. A third are kept for its own level."""
    zoo, level = outlook.estate.zoo, outlook.species(species).level
    levels = {outlook.species(key).level for key in outlook.on_offer}
    if outlook.has_outgrown(species) and level in levels:
        return False
    kept = zoo.sale_slots // 3 if level < zoo.research_level else 0
    return lodging.free_sale_slots(outlook.estate) > kept


def _is_paired(outlook: Outlook, animal: AnimalState) -> bool:
    return outlook.estate.pair_of(animal) is not None


def _food(outlook: Outlook) -> Iterator[Move]:
    estate, content = outlook.estate, outlook.content
    if any(animal.missed_ration for animal in estate.animals):
        yield Move(MoveKind.FEED)
    short = len(estate.placed) > facilities.capacity(estate, content, Kind.FOOD)
    if short and construction.unit_price(estate, content, Kind.FOOD) <= estate.zoo.coins:
        yield grounds.add_unit(outlook, Kind.FOOD)


def _rescues(outlook: Outlook) -> Iterator[Move]:
    """Move an animal out of danger; sell one that nothing else has saved."""
    for animal in outlook.estate.animals:
        if not animal.dangers or animal.state == Whereabouts.FOR_SALE:
            continue
        left = min(ends for _, ends in animal.dangers.values()) - outlook.estate.zoo.clock
        if left <= outlook.tuning.rescue_ticks:
            yield part_with(outlook, animal)
        elif _MENDED_BY_MOVING & animal.dangers.keys() and (move := grounds.house(outlook, animal)):
            yield move


def _failed_sales(outlook: Outlook) -> Iterator[Move]:
    for animal in outlook.estate.animals_in(Whereabouts.FOR_SALE):
        if not animal.listed and not animal.growing:
            roll = seeded(outlook.estate.zoo.secret, outlook.tick, "relist", animal.serial).random()
            patience = outlook.content.one(BloodlineTuning).relist_chance
            tries_again = roll < (
                patience if has_rare_blood(animal) else outlook.strategy.replace_chance
            )
            yield (
                part_with(outlook, animal)
                if tries_again
                else Move(MoveKind.SELL_TO_LAB, (animal.id,))
            )


def _surplus(outlook: Outlook) -> Iterator[Move]:
    """Herds over their size; and, to keep partners on offer, one of two that need outside blood."""
    estate, heirs = outlook.estate, selecting.heirs(outlook)
    extras = list(heirs.values())
    for species, herd in selecting.herds_at_hand(outlook).items():
        if len(herd) > outlook.herd_size(species):
            if species in heirs:
                continue
            spare = selecting.spare_of(outlook, herd)
            if _lacks_a_slot(outlook, spare):
                yield from _clear_a_slot(outlook, spare)
                # Failing that, one in each herd waits for a slot.
                herd.remove(spare)
                extras.append(spare)
                if len(herd) <= outlook.herd_size(species):
                    continue
                if not _is_prized(outlook, other := selecting.spare_of(outlook, herd)):
                    spare = other
            yield part_with(outlook, spare)
        elif species not in outlook.on_offer and _spares_a_slot(outlook, species):
            herd.sort(key=lambda each: selecting.claim_to_stay(outlook, each))
            if needs_new_blood(outlook, herd[0]):
                waiting = (each for each in herd if needs_new_blood(outlook, each))
                yield part_with(outlook, min(waiting, key=lambda a: merit(outlook.content, a)))
    most = outlook.tuning.most_animals + sum(bool(each.footprint) for each in extras)
    if len(estate.placed) > most and (last := weakest(outlook, estate.placed)):
        yield part_with(outlook, last)


def _housing(outlook: Outlook) -> Iterator[Move]:
    for animal in outlook.kept:
        if not animal.ready:
            continue
        if outlook.species(animal.species).level > outlook.estate.zoo.research_level:
            # It was fetched for an ad that has gone.
            yield part_with(outlook, animal)
        elif move := grounds.house(outlook, animal):
            yield move
        elif outlook.estate.zoo.coins >= grounds.landscaping_price_for(outlook, animal):
            yield part_with(outlook, _to_evict(outlook, animal, outlook.estate.placed) or animal)


def _matchmaking(outlook: Outlook) -> Iterator[Move]:
    """Bring together two that could breed, at the cost of a lesser neighbour if need be."""
    placed = outlook.estate.placed
    singles = [
        each
        for each in placed
        if not _is_paired(outlook, each)
        and (each.species in outlook.keepsakes or not outlook.has_outgrown(each.species))
    ]
    apart = [
        (mover, mate)
        for mover, mate in permutations(singles, 2)
        if breeding.mismatch(outlook.content, mover, mate) == breeding.Obstacle.NOT_ADJACENT
    ]
    apart.sort(key=lambda both: -promise(outlook.content, *both))
    yield from filter(None, (grounds.house(outlook, mover, beside=mate) for mover, mate in apart))
    for mover, mate in apart:
        near = grounds.around(mate)
        if near.isdisjoint(outlook.free_cells) and not dangers.hunts(outlook.content, mate):
            neighbours = [each for each in placed if near.intersection(each.footprint)]
            if lesser := _to_evict(outlook, mover, neighbours):
                yield part_with(outlook, lesser)


def _to_evict(
    outlook: Outlook, animal: AnimalState, among: Iterable[AnimalState]
) -> AnimalState | None:
    """Only for an animal that one freed cell is enough for."""
    species, last = outlook.species(animal.species), weakest(outlook, among)
    if species.width * species.depth > 1 or dangers.hunts(outlook.content, animal) or last is None:
        return None
    return last if outlook.worth(last.species) < outlook.worth(species.key) else None
