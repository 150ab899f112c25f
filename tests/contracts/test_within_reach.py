"""A thousand contracts of the starter content, drawn for zoos of every level, then played.

The zoos are in memory. `test_answers.py` plays campaigns and zones, which need a world.
"""

from collections import Counter
from copy import copy
from random import Random

import pytest

from apps.cities.rules.content import Campaign
from apps.cities.rules.deals import CityRelationsState
from apps.contracts.rules.answering import Sender, plan_answer
from apps.contracts.rules.content import TAKES_AN_ANIMAL, ContractTuning, Task
from apps.contracts.rules.means import Means, Office
from apps.contracts.rules.offering import draw_contracts
from apps.contracts.rules.progress import Facts, animals_for, is_met
from apps.core.rules.refusals import why_not
from apps.genetics.rules import coats, heredity
from apps.trade.rules import labs
from apps.trade.rules.content import LabOffer
from apps.world.rules.geometry import Spot
from apps.zoo.rules import bloodlines, grid, lodging, placement, purse
from apps.zoo.rules.content import LEVELS, Species
from apps.zoo.rules.habitats import decorating
from apps.zoo.rules.habitats.content import needs_of
from apps.zoo.rules.messages import ZooReason
from apps.zoo.rules.state import LODGED, CellState, Source, Whereabouts, block
from apps.zoo.rules.tuning import CareTuning
from tests.support.content import starter_content
from tests.support.sandbox import Sandbox

CONTENT = starter_content()
TUNING = CONTENT.one(ContractTuning)
ZOOS_A_LEVEL, DRAWS_A_ZOO, CROWD = 3, 16, 40
HOME = Spot(0, 0)
LAB_PRICES = {each.species: labs.asking_price(CONTENT, each) for each in CONTENT.offered(LabOffer)}
BY_CHANCE = Task.SUPPLY_STARS, Task.SUPPLY_COAT


def zoo_of_level(level, rng):
    """Three pairs, each in a pen of its own, which is sometimes cramped or already enriched."""
    box = Sandbox(coins=rng.choice([0, 10**6]), seed=f"zoo {rng.random()}")
    box.content = CONTENT
    for kind in "research", "food", "nursery", "ticket_office":
        box.building(kind, level if kind == "research" else max(2, level))
    known = [each for each in CONTENT.offered(Species) if level - 3 < each.level <= level]
    for number, species in enumerate(rng.sample(known, 3)):
        biome = max(species.habitats, key=lambda each: each.breeding).biome
        top = 6 + 3 * number
        pen = block(1, top, rng.randint(2 * species.width + 1, 9), 3)
        for x, y in pen:
            box.estate.cells[x, y] = CellState(0, 1, x, y, biome, species.ideal_temperature)
        regional = coats.regional_coats(CONTENT, species.key, HOME)
        for x in 1, 1 + species.width:
            genome = heredity.of_the_wild(CONTENT, regional, rng)
            box.put(species.key, x, top, Source.RESCUE, genome=genome, tested=rng.random() < 0.5)
        if rng.random() < 0.5:
            enrich(box, species.key)
    box.tick(48, from_cities=CROWD)
    return box


def facts_of(box):
    return Facts(box.estate, CONTENT, CityRelationsState(1))


def draw_for(box):
    drawn = []
    for number in range(DRAWS_A_ZOO):
        facts = facts_of(twin_of(box))
        facts.estate.zoo.secret += str(number)
        means = Means(facts, HOME, [Office(1)], [Office(2)], LAB_PRICES, [])
        drawn += draw_contracts(means, ())
    return drawn


def twin_of(box):
    twin = copy(box)
    twin.estate = box.estate.copy()
    twin.zoo = twin.estate.zoo
    return twin


def cells_beside(box, species):
    homes = (e for e in facts_of(box).layout.exhibits.values() if species in e.conditions.herds)
    return sorted(grid.free_cells(box.estate) & {at for e in homes for at in e.habitat.cells})


def enrich(box, species):
    for kind in sorted(needs_of(CONTENT, species).liked):
        for at in cells_beside(box, species)[-1:]:
            if not why_not(box.ask, decorating.plan_decoration, kind, *at):
                box.act(decorating.plan_decoration, kind, *at)


def house(box, animal, cells):
    for at in cells:
        if not why_not(box.ask, placement.plan_placement, animal.id, *at):
            plan = box.ask(placement.plan_placement, animal.id, *at)
            if not (plan.dangers or plan.prey):
                return box.move(animal, *at)
    return None


def buy_and_house(box, species, cells):
    affordable = LAB_PRICES.get(species, box.zoo.coins + 1) <= box.zoo.coins
    if not affordable or CONTENT.get(Species, species).level > box.zoo.research_level:
        return None
    return house(box, box.lodge(species, ready=True), cells)


def work_on(box, contract):
    """What a player would do at once, with the zoo's own money and points."""
    if contract.task == Task.WELFARE:
        enrich(box, contract.species)
    elif contract.task == Task.NEW_SPECIES:
        buy_and_house(box, contract.species, sorted(box.estate.cells))
    elif contract.task == Task.COMPANIONS:
        friends = sorted(needs_of(CONTENT, contract.species).friends)
        any(buy_and_house(box, each, cells_beside(box, contract.species)) for each in friends)
    elif contract.task == Task.HERD:
        for young in animals_for(facts_of(box), with_task(contract, Task.SUPPLY))[:1]:
            house(box, young, cells_beside(box, contract.species))
    elif contract.task == Task.GENE_TESTS:
        for animal in [each for each in box.estate.placed if each.species == contract.species]:
            if not why_not(box.ask, bloodlines.plan_gene_test, animal.id):
                box.act(bloodlines.plan_gene_test, animal.id)
    elif contract.task == Task.FOOD_AID:
        price = round(contract.target * CONTENT.one(CareTuning).ration_price)
        if price <= box.zoo.coins:
            purse.pay(box.estate, price, ZooReason.FOOD)
            box.zoo.food_stock += contract.target


def with_task(contract, task):
    changed = copy(contract)
    changed.task = task
    return changed


def can_fulfil(box, contract):
    trial, contract = twin_of(box), copy(contract)
    work_on(trial, contract)
    facts = facts_of(trial)
    if contract.task == Task.CAMPAIGN:
        cheapest = min(each.price for each in CONTENT.offered(Campaign))
        facts = Facts(trial.estate, CONTENT, facts.relations, [1] * (cheapest <= trial.zoo.coins))
    if not is_met(facts, contract):
        return False
    animal = animals_for(facts, contract)[0].id if contract.task in TAKES_AN_ANIMAL else None
    free = next(each for each in contract.rewards if each.coins >= 0)
    plan_answer(facts, contract, free.answer, animal).apply(trial.estate, Sender("Ash", HOME))
    return trial.zoo.prestige >= free.prestige > 0


def play(box, contracts):
    """A visit every two hours. Returns the contracts that were never met."""
    while contracts and box.zoo.clock + 120 < contracts[0].ends_at:
        box.tick(120, from_cities=CROWD)
        contracts = [each for each in contracts if not can_fulfil(box, each)]
        clear_the_nursery(box, {each.species for each in contracts})
    return contracts


def clear_the_nursery(box, wanted):
    """A wanted baby that was born into a sale slot takes a place that comes free."""
    for animal in box.estate.animals_in(*LODGED):
        if animal.ready:
            lodging.send(box.estate, animal, Whereabouts.SOLD)
    for baby in box.estate.animals_in(Whereabouts.FOR_SALE):
        if baby.species in wanted and not why_not(box.ask, lodging.plan_take_back, baby.id):
            box.act(lodging.plan_take_back, baby.id)
        else:
            lodging.send(box.estate, baby, Whereabouts.SOLD)
    box.review()


@pytest.mark.slow
def test_each_can_be_met_with_what_its_zoo_can_reach():
    rng, drawn, missed = Random(1), Counter(), Counter()
    for level in [*LEVELS] * ZOOS_A_LEVEL:
        box = zoo_of_level(level, rng)
        contracts = draw_for(box)
        assert len(contracts) == DRAWS_A_ZOO * TUNING.offers
        drawn.update(each.task for each in contracts)
        missed.update(each.task for each in play(box, contracts))

    assert drawn.total() >= 1000
    assert drawn.keys() == {*Task} - {Task.EXPEDITION}
    assert missed.keys() <= {*BY_CHANCE}, missed
    assert missed.total() <= (1 - TUNING.least_chance) * sum(drawn[task] for task in BY_CHANCE)
