"""What a bot spends its money on: whatever repays soonest, by its own tastes."""

from collections.abc import Iterator
from typing import NamedTuple

from apps.bots.rules import grounds, keeping, wishes
from apps.bots.rules.moves import Move, MoveKind
from apps.bots.rules.outlook import Outlook
from apps.trade.rules import labs
from apps.trade.rules.content import LabOffer
from apps.zoo.rules import construction, facilities, grid, land, lodging, sale_slots
from apps.zoo.rules.content import SHAPERS, TOP_LEVEL, BuildingKind, Kind, Species, building_level
from apps.zoo.rules.state import Whereabouts
from apps.zoo.rules.tuning import VisitorTuning


class Project(NamedTuple):
    move: Move
    price: int
    gain: float
    # Bought as soon as it can be paid for, however slowly it repays.
    is_a_goal: bool = False

    @property
    def payback(self) -> float:
        return self.price / self.gain


def investments(outlook: Outlook) -> Iterator[Move]:
    """It saves for its best project, and meanwhile buys only what is small beside it."""
    zoo, tuning = outlook.estate.zoo, outlook.tuning
    within_reach = zoo.coins + zoo.hourly_takings * tuning.saving_ticks
    projects = [
        project
        for project in (*_buildings(outlook), *_lab_animals(outlook))
        if project.gain > 0 and project.price <= within_reach
    ]
    budget: float = zoo.coins
    for project in sorted(projects, key=lambda project: project.payback):
        if project.price > zoo.coins:
            budget = min(budget, zoo.coins * tuning.pocket_money)
            continue
        repays = project.is_a_goal or project.payback <= tuning.payback_ticks
        if project.price <= (budget if repays else budget * tuning.pocket_money):
            yield project.move
    for move, price in _comforts(outlook):
        if price <= zoo.coins * tuning.pocket_money:
            yield move


def _buildings(outlook: Outlook) -> Iterator[Project]:
    estate, content, strategy = outlook.estate, outlook.content, outlook.strategy
    zoo, inside = estate.zoo, sum(estate.zoo.leaving)
    gains = _gains_in_births(outlook)
    if inside >= zoo.visitor_places * outlook.tuning.full_house:
        gains[Kind.TICKET_OFFICE] = zoo.hourly_takings / facilities.units(
            estate, Kind.TICKET_OFFICE
        )
    if inside > zoo.gift_places:
        visitors = content.one(VisitorTuning)
        places = min(inside - zoo.gift_places, content.get(BuildingKind, Kind.GIFT_SHOP).capacity)
        spent = zoo.attractiveness**visitors.spending_exponent * visitors.gift_factor
        gains[Kind.GIFT_SHOP] = places * spent * strategy.love_of_shops
    # The next level is worth having once it shows the best that this one unlocks.
    shown = max((outlook.species(animal.species).level for animal in estate.placed), default=0)
    if zoo.research_level <= min(shown, TOP_LEVEL - 1):
        gains[Kind.RESEARCH] = zoo.hourly_takings * strategy.love_of_research
    for kind, gain in gains.items():
        move, price = (
            grounds.add_unit(outlook, kind),
            construction.unit_price(estate, content, kind),
        )
        if move.do == MoveKind.BUY_CELL:
            price += land.cell_price(estate, content)
        yield Project(move, price, gain, is_a_goal=kind == Kind.RESEARCH)


def _gains_in_births(outlook: Outlook) -> dict[Kind, float]:
    estate, content = outlook.estate, outlook.content
    parents = (outlook.species(estate.animal(pair.first_id).species) for pair in estate.pairs)
    young = sum(wishes.yield_of_a_pair(outlook, species) for species in parents)
    gains = {}
    for kind in (Kind.FOOD, *SHAPERS):
        if (level := facilities.highest_level(estate, kind)) < TOP_LEVEL:
            bonus = building_level(content, kind, level + 1).breeding_bonus
            bonus -= building_level(content, kind, level).breeding_bonus if level else 0
            gain = young * bonus * outlook.strategy.love_of_pairs
            price = construction.unit_price(estate, content, kind)
            if price <= gain * outlook.tuning.payback_ticks:
                gains[kind] = gain
    return gains


def _lab_animals(outlook: Outlook) -> Iterator[Project]:
    if not lodging.idle_trucks(outlook.estate, outlook.content):
        return
    nearest: dict[str, tuple[labs.Shelf, LabOffer]] = {}
    for shelf in outlook.shelves:
        for offer in shelf.still_on_offer:
            # A baby would wait in the truck for as long as the nursery stays full.
            if not offer.baby:
                nearest.setdefault(offer.species, (shelf, offer))
    for species, (shelf, offer) in nearest.items():
        # Where two already wait for outside blood, a third from a lab would only join them.
        waiting = sum(keeping.needs_new_blood(outlook, each) for each in outlook.herd_of(species))
        if species in outlook.on_offer or waiting > 1:
            continue
        if wish := wishes.wish_for(outlook, outlook.species(species)):
            price = labs.asking_price(outlook.content, offer) + wish.extras
            yield Project(Move(MoveKind.BUY_OFFER, (shelf.site_id, offer.key)), price, wish.gain)


def _comforts(outlook: Outlook) -> Iterator[tuple[Move, int]]:
    """What relieves a queue, with its price."""
    estate, content = outlook.estate, outlook.content
    queues = {
        Kind.NURSERY: not lodging.free_places(estate, content, Whereabouts.NURSERY),
        Kind.RECEPTION: not lodging.free_places(estate, content, Whereabouts.RECEPTION),
        Kind.TRUCK: bool(estate.animals_in(Whereabouts.WON)),
    }
    for kind, queueing in queues.items():
        if queueing and facilities.units(estate, kind) < TOP_LEVEL:
            yield grounds.add_unit(outlook, kind), construction.unit_price(estate, content, kind)
    slot_price = sale_slots.slot_price(estate, content)
    if slot_price is not None and not lodging.free_sale_slots(estate):
        yield Move(MoveKind.BUY_SALE_SLOT), round(slot_price / outlook.strategy.love_of_trade)
    if _is_cramped(outlook) and land.cell_on_sale(estate, content):
        yield Move(MoveKind.BUY_CELL), land.cell_price(estate, content)


def _is_cramped(outlook: Outlook) -> bool:
    """It has no cell to spare, or no block for the largest animals that it could keep."""
    species = outlook.content.offered(Species)
    sizes = {(each.width, each.depth) for each in species if wishes.can_keep(outlook, each)}
    free = outlook.free_cells
    return len(free) <= 1 or not all(grid.free_blocks(free, *size) for size in sizes)
