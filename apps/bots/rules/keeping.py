"""A bot's chores: feeding, housing, and parting with the animals that it has no use for."""

from collections.abc import Iterator

from apps.bots.rules import grounds
from apps.bots.rules.moves import Do, Move
from apps.bots.rules.outlook import Outlook
from apps.core.rules.randomness import seeded
from apps.trade.rules import labs, lots
from apps.trade.rules.content import AuctionTuning
from apps.zoo.rules import breeding, construction, facilities, lodging
from apps.zoo.rules.content import Cause, Kind
from apps.zoo.rules.state import AnimalState, Whereabouts

_MENDED_BY_MOVING = {Cause.ALONE, Cause.PREDATOR, Cause.BIOME, Cause.TEMPERATURE}


def chores(outlook: Outlook) -> Iterator[Move]:
    """Most pressing first."""
    yield from _answers(outlook)
    yield from _food(outlook)
    yield from _rescues(outlook)
    yield from _failed_sales(outlook)
    yield from _surplus(outlook)
    yield from _housing(outlook)


def part_with(outlook: Outlook, animal: AnimalState) -> Move:
    """At auction if a slot is free. It never opens at what a lab would pay for it."""
    if animal.state != Whereabouts.FOR_SALE and not lodging.free_sale_slots(outlook.estate):
        return Move(Do.SELL_TO_LAB, (animal.id,))
    content, strategy = outlook.content, outlook.strategy
    reference = outlook.references.of(animal.species)
    least = labs.floor_price(content, animal.species) + 1
    opening, asking = (
        min(max(least, round(reference * factor)), lots.ceiling_for(content, reference))
        for factor in sorted((strategy.opening_factor, strategy.asking_factor))
    )
    lengths = content.one(AuctionTuning).ticks_on_offer
    terms = lots.Terms(opening, lengths[len(lengths) // 2], buy_now=asking)
    return Move(Do.LIST, (animal.id, terms))


def weakest(outlook: Outlook) -> AnimalState | None:
    """The one to give up when room is short."""
    return min(
        outlook.estate.placed,
        key=lambda each: (outlook.species(each.species).appeal, _is_paired(outlook, each)),
        default=None,
    )


def _is_paired(outlook: Outlook, animal: AnimalState) -> bool:
    return outlook.estate.pair_of(animal) is not None


def _answers(outlook: Outlook) -> Iterator[Move]:
    """It takes any bid that still meets its opening price, by today's reference."""
    for lot in outlook.own_lots:
        if lot.awaits_answer(outlook.tick) and not lot.meets_reserve:
            fair = outlook.references.of(lot.species) * outlook.strategy.opening_factor
            yield Move(Do.ACCEPT_BID if lot.price >= round(fair) else Do.REFUSE_BID, (lot.id,))


def _food(outlook: Outlook) -> Iterator[Move]:
    estate, content = outlook.estate, outlook.content
    if any(animal.missed_ration for animal in estate.animals):
        yield Move(Do.FEED)
    short = len(estate.placed) > facilities.capacity(estate, content, Kind.FOOD)
    if short and construction.unit_price(estate, content, Kind.FOOD) <= estate.zoo.coins:
        yield grounds.add_unit(estate, Kind.FOOD)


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
        if not animal.listed and not animal.baby:
            roll = seeded(outlook.estate.zoo.seed, outlook.tick, "relist", animal.serial).random()
            tries_again = roll < outlook.strategy.replace_chance
            yield part_with(outlook, animal) if tries_again else Move(Do.SELL_TO_LAB, (animal.id,))


def _surplus(outlook: Outlook) -> Iterator[Move]:
    """Herds over their size; and, to keep partners on offer, one of two that need outside blood."""
    estate = outlook.estate
    at_hand = [each for each in outlook.kept if each.ready or each.footprint]
    for species in sorted({animal.species for animal in at_hand}):
        herd = [animal for animal in at_hand if animal.species == species]
        # Its own babies go first, then whoever has no partner, then the oldest.
        spare = min(
            herd,
            key=lambda each: (each.origin != estate.origin, _is_paired(outlook, each), each.serial),
        )
        if len(herd) > outlook.strategy.herd:
            yield part_with(outlook, spare)
        elif lodging.free_sale_slots(estate) and spare.footprint and len(herd) > 1:
            stuck = breeding.obstacle(estate, outlook.content, spare)
            if stuck in (breeding.Obstacle.NO_OUTSIDE_BLOOD, breeding.Obstacle.SAME_ORIGIN):
                yield part_with(outlook, spare)


def _housing(outlook: Outlook) -> Iterator[Move]:
    for animal in outlook.kept:
        if not animal.ready:
            continue
        if move := grounds.house(outlook, animal):
            yield move
        elif outlook.estate.zoo.coins < grounds.landscaping_price(
            outlook, outlook.species(animal.species)
        ):
            continue
        elif (last := weakest(outlook)) and outlook.species(last.species).appeal < outlook.species(
            animal.species
        ).appeal:
            yield part_with(outlook, last)
        else:
            yield part_with(outlook, animal)
