"""The next thing to do towards a goal of breeding, from what the player knows.

Whatever is left to luck has a hold, so that it never takes the screen from another objective.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations, product

from apps.core.rules.refusals import Refusal, attempt, why_not
from apps.genetics.rules import coats
from apps.genetics.rules.content import COMMON
from apps.objectives.rules import errands
from apps.objectives.rules.errands import Errand, Task
from apps.objectives.rules.goals import Goal, Situation
from apps.objectives.rules.messages import Hold
from apps.zoo.rules import bloodlines, breeding, grid, placement, studbook
from apps.zoo.rules.state import AnimalState, Position, Source, Whereabouts

_Couple = tuple[AnimalState, AnimalState]
# Every screen shows an objective, so few are tried.
_MOST_TRIED = 3


def towards(now: Situation, goal: str) -> Errand:
    return _ERRANDS[goal](now)


def _kept(now: Situation) -> list[AnimalState]:
    return [a for a in now.estate.animals if not a.listed and a.state != Whereabouts.FOR_SALE]


def _name(now: Situation) -> Errand:
    unnamed = [animal for animal in _kept(now) if not animal.renamed]
    if not unnamed:
        return errands.towards(now, Goal.ANIMALS_PLACED, None)
    finest = max(unnamed, key=lambda a: (a.coat != COMMON, a.stars, a.source == Source.BORN))
    return Errand(Task.NAME_ANIMAL, animal=finest)


def _test_among(now: Situation, animals: list[AnimalState]) -> Errand | None:
    """The cheapest test, of the animal most likely to hide something."""

    def rank(animal: AnimalState) -> tuple[int, bool, bool]:
        price = bloodlines.price_of_a_test(now.content, animal.species)
        return price, animal.source != Source.RESCUE, animal.source in (Source.SHELTER, Source.BORN)

    animal = min((each for each in animals if not each.tested), key=rank, default=None)
    if animal is None:
        return None
    hold = why_not(bloodlines.plan_gene_test, now.estate, now.content, animal.id)
    return Errand(Task.TEST_ANIMAL, hold, animal)


def _test(now: Situation) -> Errand:
    return _test_among(now, _kept(now)) or errands.towards(now, Goal.ANIMALS_PLACED, None)


def _find_allele(now: Situation) -> Errand:
    """Only a rescue is likely enough to be worth asking for a test."""
    rescues = [a for a in _kept(now) if a.source == Source.RESCUE and a.coat == COMMON]
    return _test_among(now, rescues) or Errand(Task.FIND_COAT, Refusal(Hold.NO_KNOWN_CARRIER))


def _breed_stars(now: Situation) -> Errand:
    couples = [breeding.partners(now.estate, pair) for pair in now.estate.pairs]
    if not couples:
        return errands.towards(now, Goal.PAIRS, None)
    animal, mate = max(couples, key=lambda both: sum(sum(each.traits) for each in both))
    return Errand(Task.SEE_ODDS, Refusal(Hold.BETTER_PARENTS), animal, mate=mate)


def _breed_coat(now: Situation) -> Errand:
    estate = now.estate
    carriers = [animal for animal in _kept(now) if animal.known.rare_alleles]
    couples = list(_promising(now, carriers))
    for animal, mate in couples:
        if (pair := estate.pair_of(animal)) and pair is estate.pair_of(mate):
            return Errand(Task.SEE_ODDS, Refusal(Hold.CARRIERS_PAIRED), animal, mate=mate)
    placed = [both for both in couples if all(each.state == Whereabouts.PLACED for each in both)]
    for animal, mate in placed[:_MOST_TRIED]:
        if errand := _unite(now, animal, mate):
            return errand
    if couples:
        animal, mate = couples[0]
        return Errand(Task.SEE_ODDS, Refusal(Hold.CARRIERS_APART), animal, mate=mate)
    species = tuple(dict.fromkeys(animal.species for animal in carriers))
    return Errand(Task.FIND_COAT, Refusal(Hold.TWO_CARRIERS), species=species)


def _promising(now: Situation, carriers: list[AnimalState]) -> Iterator[_Couple]:
    """Those that could breed side by side, and give a coat that the zoo has not bred."""
    content, bred = now.content, studbook.rare_coats_bred(now.estate)
    herds = defaultdict(list)
    for animal in carriers:
        herds[animal.species].append((animal, animal.known.rare_alleles))
    for species, herd in herds.items():
        for (one, its), (other, others) in combinations(herd, 2):
            shown = {coats.in_order(content, *both)[0] for both in product(its, others)}
            new = any((species, coat) not in bred for coat in shown)
            if new and not breeding.blood_mismatch(content, one, other):
                yield one, other


def _unite(now: Situation, animal: AnimalState, mate: AnimalState) -> Errand | None:
    if grid.cells_apart(animal, mate) <= 1:
        hold = why_not(breeding.plan_pairing, now.estate, now.content, animal.id, mate.id)
        return Errand(Task.CHOOSE_MATE, hold, animal, mate=mate)
    for mover, host in ((mate, animal), (animal, mate)):
        if cell := _cell_beside(now, mover, host):
            return Errand(Task.BRING_TOGETHER, animal=mover, mate=host, cell=cell)
    return None


def _cell_beside(now: Situation, mover: AnimalState, host: AnimalState) -> Position | None:
    for x, y in grid.free_blocks(grid.free_cells(now.estate), mover.width, mover.depth):
        if grid.cells_apart(replace(mover, x=x, y=y), host) <= 1:
            plan = attempt(placement.plan_placement, now.estate, now.content, mover.id, x, y)
            if not isinstance(plan, Refusal) and not plan.harmful and plan.comfort.fertility:
                return x, y
    return None


_ERRANDS: dict[str, Callable[[Situation], Errand]] = {
    Goal.ANIMALS_NAMED: _name,
    Goal.ANIMALS_TESTED: _test,
    Goal.RARE_ALLELES: _find_allele,
    Goal.STARS_BRED: _breed_stars,
    Goal.RARE_COATS_BRED: _breed_coat,
}
GOALS = frozenset(_ERRANDS)
