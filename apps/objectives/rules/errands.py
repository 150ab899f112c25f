"""The next thing to do towards a goal, and what it waits for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

from apps.cities.rules.content import Campaign, CityTuning
from apps.core.rules.numbers import round_up
from apps.core.rules.refusals import Refusal, why_not
from apps.equipment.rules.ranger import require_fit
from apps.expeditions.rules.content import Difficulty
from apps.objectives.rules.goals import Goal, Situation
from apps.objectives.rules.messages import Detour, Hold
from apps.trade.rules import labs, trucks
from apps.trade.rules.content import LabOffer
from apps.trade.rules.messages import TradeRefusal
from apps.zoo.rules import (
    breeding,
    construction,
    exploring,
    facilities,
    founding,
    grid,
    land,
    lodging,
)
from apps.zoo.rules.content import TOP_LEVEL, Kind, Species
from apps.zoo.rules.habitats.sites import building_site
from apps.zoo.rules.state import AnimalState, BuildingState, Position, Source, Whereabouts
from apps.zoo.rules.tuning import BreedingTuning


class Task(StrEnum):
    PLACE = "place"
    LOOK_AFTER = "look_after"
    BRING_TOGETHER = "bring_together"
    BUY_ANIMAL = "buy_animal"
    ASK_SHELTER = "ask_shelter"
    WELCOME = "welcome"
    BUILD = "build"
    UPGRADE = "upgrade"
    BUY_CELL = "buy_cell"
    LIST = "list"
    ANSWER = "answer"
    BID = "bid"
    POST_AD = "post_ad"
    BUY_FOOD = "buy_food"
    ADVERTISE = "advertise"
    ENLARGE_MAP = "enlarge_map"
    OPEN_HELIPORT = "open_heliport"
    SET_OUT = "set_out"
    FIGHT = "fight"
    EQUIP = "equip"
    DECORATE = "decorate"
    UNLOCK = "unlock"
    NAME_HABITAT = "name_habitat"
    REHOUSE = "rehouse"
    LANDSCAPE = "landscape"
    ARRANGE = "arrange"
    NAME_ANIMAL = "name_animal"
    TEST_ANIMAL = "test_animal"
    CHOOSE_MATE = "choose_mate"
    SEE_ODDS = "see_odds"
    FIND_COAT = "find_coat"
    READ_LETTERS = "read_letters"
    SET_FREE = "set_free"


@dataclass(frozen=True)
class Errand:
    """With a `hold`, the player can only wait. A `detour` says why the task is not the goal's own.

    `species` are those worth buying; with none, any will do. So will any cell, without a `cell`.
    """

    task: Task
    hold: Refusal | None = None
    animal: AnimalState | None = None
    building: BuildingState | None = None
    kind: str | None = None
    species: tuple[str, ...] = ()
    detour: Detour | None = None
    cell: Position | None = None
    decoration: str | None = None
    biome: str | None = None
    habitat: int | None = None
    mate: AnimalState | None = None


def towards(now: Situation, goal: str, building: str | None) -> Errand:
    return add_unit(now, building) if building else _ERRANDS[goal](now)


def saving(now: Situation, price: int) -> Refusal | None:
    missing = price - now.estate.zoo.coins
    return Refusal(Hold.SAVING, coins=missing) if missing > 0 else None


def _lack_of_truck(now: Situation) -> Refusal | None:
    return (
        None if lodging.idle_trucks(now.estate, now.content) else Refusal(TradeRefusal.TRUCK_BUSY)
    )


def add_unit(now: Situation, kind: str) -> Errand:
    hold = saving(now, construction.unit_price(now.estate, now.content, kind))
    if growing := facilities.next_to_upgrade(now.estate, kind):
        return Errand(Task.UPGRADE, hold, building=growing)
    site = building_site(now.estate, now.layout)
    return _lack_of_land(now) or Errand(Task.BUILD, hold, kind=kind, cell=site)


def buy_cell(now: Situation) -> Errand:
    return Errand(Task.BUY_CELL, saving(now, land.cell_price(now.estate, now.content)))


def _lack_of_land(now: Situation) -> Errand | None:
    if not grid.free_cells(now.estate) and land.cell_on_sale(now.estate, now.content):
        return replace(buy_cell(now), detour=Detour.LAND_FULL)
    return None


def _show(now: Situation, wanted: Callable[[AnimalState], bool]) -> Errand | None:
    """Bring onto the ground an animal that the zoo already owns."""
    estate, content = now.estate, now.content
    owned = [a for a in estate.animals if a.state != Whereabouts.PLACED and not a.listed]
    errands = [
        Errand(Task.PLACE, why_not(lodging.require_at_hand, estate, content, a), a)
        for a in owned
        if wanted(a)
    ]
    if not errands:
        return None
    errand = min(errands, key=lambda each: each.hold is not None)
    return _lack_of_room(now) or errand


def _lack_of_room(now: Situation) -> Errand | None:
    if len(now.estate.placed) >= facilities.capacity(now.estate, now.content, Kind.FOOD):
        return replace(add_unit(now, Kind.FOOD), detour=Detour.FOOD_STORE_FULL)
    return _lack_of_land(now)


def offers_within_reach(now: Situation) -> list[LabOffer]:
    return [
        offer
        for offer in now.content.offered(LabOffer)
        if (offer.always or offer.weight)
        and not (species := now.content.get(Species, offer.species)).retired
        and species.level <= now.estate.zoo.research_level
    ]


def _buy(now: Situation, among: set[str] | None = None) -> Errand:
    estate, content = now.estate, now.content
    if not why_not(founding.plan_shelter_pair, estate, content):
        return Errand(Task.ASK_SHELTER)
    offers = [o for o in offers_within_reach(now) if among is None or o.species in among]
    if not offers:
        if estate.zoo.research_level < TOP_LEVEL:
            return replace(add_unit(now, Kind.RESEARCH), detour=Detour.RESEARCH_TOO_LOW)
        return replace(_explore(now), detour=Detour.ONLY_RESCUES)
    cheapest = min(labs.asking_price(content, offer) for offer in offers)
    hold = _lack_of_truck(now) or saving(now, cheapest)
    worth_buying = () if among is None else tuple(sorted({offer.species for offer in offers}))
    return _lack_of_room(now) or Errand(Task.BUY_ANIMAL, hold, species=worth_buying)


def _add_animal(now: Situation) -> Errand:
    return _show(now, lambda animal: animal.source != Source.BORN) or _buy(now)


def add_species(now: Situation, among: set[str]) -> Errand:
    return _show(now, lambda animal: animal.species in among) or _buy(now, among)


def _show_species(now: Situation) -> Errand:
    every = {species.key for species in now.content.offered(Species)}
    return add_species(now, every - now.species_shown)


def first_animal(now: Situation) -> Errand:
    return _show(now, lambda animal: True) or _buy(now)


def _welcome(now: Situation) -> Errand:
    if not now.estate.placed:
        return first_animal(now)
    return Errand(Task.WELCOME, Refusal(Hold.VISITORS_COMING))


def _add_pair(now: Situation) -> Errand:
    estate, content = now.estate, now.content
    single = [animal for animal in estate.placed if not estate.pair_of(animal)]
    for animal in reversed(single):
        mismatches = (breeding.mismatch(content, animal, other) for other in single)
        if breeding.Obstacle.NOT_ADJACENT in mismatches:
            return Errand(Task.BRING_TOGETHER, animal=animal)
    if not single:
        return _add_animal(now)
    lonely = {animal.species for animal in single}
    mate = _show(now, lambda animal: animal.species in lonely and animal.source != Source.BORN)
    return mate or _buy(now, lonely)


def _breed(now: Situation) -> Errand:
    estate = now.estate
    due = [(at, p.first_id) for p in estate.pairs if (at := breeding.next_try_at(p)) is not None]
    if due:
        at, animal_id = min(due)
        hold = Refusal(Hold.BIRTH_DUE, ticks=max(1, at - estate.zoo.clock))
        return Errand(Task.LOOK_AFTER, hold, estate.animal(animal_id))
    if estate.pairs:
        return Errand(Task.LOOK_AFTER, animal=estate.animal(estate.pairs[0].first_id))
    return _add_pair(now)


def _sell(now: Situation) -> Errand:
    estate = now.estate
    if now.career.bids_to_answer:
        return Errand(Task.ANSWER)
    if any(animal.listed for animal in estate.animals):
        return Errand(Task.ANSWER, Refusal(Hold.LOT_RUNNING))
    if unsold := estate.animals_in(Whereabouts.FOR_SALE):
        return Errand(Task.LIST, animal=unsold[0])
    spare = [a for a in estate.animals if a.source == Source.BORN and not estate.pair_of(a)]
    errands = (
        Errand(Task.LIST, why_not(lodging.require_at_hand, estate, now.content, a), a)
        for a in spare
    )
    return min(errands, key=lambda each: each.hold is not None, default=None) or _breed(now)


def _bid(now: Situation) -> Errand:
    if now.career.lots_led:
        return Errand(Task.BID, Refusal(Hold.BID_LEADING))
    cheapest = min(species.price for species in now.content.offered(Species))
    # Buying at once needs a truck, and a bid can take hours to win.
    return _lack_of_room(now) or Errand(Task.BID, _lack_of_truck(now) or saving(now, cheapest))


def _ask_for_a_mate(now: Situation) -> Errand:
    estate, level = now.estate, now.content.one(BreedingTuning).outside_blood_level
    if estate.zoo.research_level < level:
        return Errand(Task.POST_AD, Refusal(Hold.MATES_AT_LABS, level=level))
    singles = (animal for animal in estate.placed if not estate.pair_of(animal))
    finest = max(singles, key=lambda a: now.content.get(Species, a.species).level, default=None)
    return Errand(Task.POST_AD, mate=finest)


def _stock_food(now: Situation) -> Errand:
    cities = now.content.one(CityTuning)
    return Errand(Task.BUY_FOOD, saving(now, round_up(cities.ration_price * cities.most_wealth)))


def _advertise(now: Situation) -> Errand:
    cheapest = min((campaign.price for campaign in now.content.offered(Campaign)), default=0)
    return Errand(Task.ADVERTISE, saving(now, cheapest))


def _twin(now: Situation) -> Errand:
    if now.career.campaigns:
        return Errand(Task.ADVERTISE, Refusal(Hold.RELATION_GROWING))
    return _advertise(now)


def _explore(now: Situation) -> Errand:
    if now.career.ranger_away:
        return Errand(Task.FIGHT)
    stamina = min(difficulty.stamina for difficulty in now.content.offered(Difficulty))
    hold = why_not(require_fit, now.career.ranger, now.content, now.estate.zoo.clock, stamina)
    return Errand(Task.SET_OUT, hold)


def _equip(now: Situation) -> Errand:
    new_slots = {*now.career.slots_in_bag} - {*now.career.slots_worn}
    return Errand(Task.EQUIP) if new_slots else _explore(now)


def _rescue(now: Situation) -> Errand:
    return _show(now, lambda animal: animal.source == Source.RESCUE) or _explore(now)


_ERRANDS: dict[str, Callable[[Situation], Errand]] = {
    Goal.ANIMALS_PLACED: _add_animal,
    Goal.LAB_ANIMALS_PLACED: lambda now: _show(now, lambda a: a.source == Source.LAB) or _buy(now),
    Goal.RESCUES_PLACED: _rescue,
    Goal.SPECIES_SHOWN: _show_species,
    Goal.SPECIES_KEPT: lambda now: _buy(now, now.species_missing),
    Goal.PAIRS: _add_pair,
    Goal.BIRTHS: _breed,
    Goal.VISITORS_ADMITTED: _welcome,
    Goal.UPGRADES: lambda now: add_unit(now, Kind.TICKET_OFFICE),
    Goal.RESEARCH_LEVEL: lambda now: add_unit(now, Kind.RESEARCH),
    Goal.CELLS_BOUGHT: buy_cell,
    Goal.AUCTION_SALES: _sell,
    Goal.AUCTION_PURCHASES: _bid,
    Goal.ADS_POSTED: _ask_for_a_mate,
    Goal.RATIONS: _stock_food,
    Goal.CAMPAIGNS: _advertise,
    Goal.TWINS: _twin,
    Goal.MAP_LEVEL: lambda now: Errand(
        Task.ENLARGE_MAP, why_not(exploring.plan_enlargement, now.estate, now.content)
    ),
    Goal.HELIPORT: lambda now: Errand(
        Task.OPEN_HELIPORT, why_not(trucks.plan_heliport, now.estate, now.content)
    ),
    Goal.EXPEDITIONS: _explore,
    Goal.ITEMS_WORN: _equip,
    Goal.RANGER_LEVEL: _explore,
    Goal.HARDEST_CLEARED: _explore,
}
