"""For each task, the terms that one zoo could meet. `amount` is the kind of contract's own."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from apps.cities.rules.content import Campaign, CityTuning
from apps.contracts.rules.content import Task
from apps.contracts.rules.means import Means
from apps.contracts.rules.progress import Facts
from apps.contracts.rules.state import Terms
from apps.core.rules.numbers import round_figure
from apps.core.rules.refusals import why_not
from apps.genetics.rules.coats import rare_coats
from apps.genetics.rules.odds import Known, coat_odds, star_odds
from apps.genetics.rules.traits import STARS
from apps.zoo.rules import feeding, grid
from apps.zoo.rules.bloodlines import price_of_a_test
from apps.zoo.rules.habitats import decorating
from apps.zoo.rules.habitats.content import needs_of
from apps.zoo.rules.habitats.layout import Exhibit
from apps.zoo.rules.tuning import CareTuning


def _decide(means: Means, amount: int) -> Iterator[Terms]:
    yield Terms()


def _supply(means: Means, amount: int) -> Iterator[Terms]:
    yield from map(Terms, means.broods)


def _supply_stars(means: Means, amount: int) -> Iterator[Terms]:
    """The most stars that its pairs will give, if that is `amount` or more."""

    def chance(least: int, first: Known, second: Known) -> float:
        odds = star_odds(means.content, first, second)
        return sum(odds[stars] for stars in STARS if stars >= least)

    for species in means.broods:
        likely = [each for each in STARS if means.will_breed(species, partial(chance, each))]
        if likely and likely[-1] >= amount:
            yield Terms(species, stars=likely[-1])


def _supply_coat(means: Means, amount: int) -> Iterator[Terms]:
    def chance(species: str, coat: str, first: Known, second: Known) -> float:
        return coat_odds(means.content, species, first, second).coats.get(coat, 0)

    for species in means.broods:
        for coat in rare_coats(means.content, species):
            if means.will_breed(species, partial(chance, species, coat.key)):
                yield Terms(species, coat.key)


def _births(means: Means, amount: int) -> Iterator[Terms]:
    """`amount` for each pair."""
    broods = [brood for each in means.broods.values() for brood in each]
    if births := sum(min(amount, brood.babies) for brood in broods):
        yield Terms(target=births, start=means.estate.zoo.births)


def _gene_tests(means: Means, amount: int) -> Iterator[Terms]:
    """Of one herd: a count of the whole zoo would fall with each tested baby that is sold."""
    untested = Counter(animal.species for animal in means.estate.placed if not animal.tested)
    for species, count in sorted(untested.items()):
        if count >= amount and amount * price_of_a_test(means.content, species) <= means.research:
            yield Terms(species, target=means.facts.animals_tested(species) + amount)


def _welfare(means: Means, amount: int) -> Iterator[Terms]:
    """What enrichment alone would bring, if that is `amount` points more than today's best."""
    for exhibit in means.facts.layout.exhibits.values():
        for species in sorted(exhibit.conditions.herds):
            if missing := needs_of(means.content, species).liked - exhibit.conditions.enrichment:
                welfare = _enriched(means, exhibit, sorted(missing)).best_welfare(species)
                if welfare >= means.facts.best_welfare(species) + amount:
                    yield Terms(species, target=welfare)


def _enriched(means: Means, exhibit: Exhibit, kinds: list[str]) -> Facts:
    trial = means.estate.copy()
    trial.zoo.coins = means.coins
    free = sorted(grid.free_cells(trial).intersection(exhibit.habitat.cells))
    for kind in kinds:
        if free and not why_not(decorating.plan_decoration, trial, means.content, kind, *free[-1]):
            decorating.plan_decoration(trial, means.content, kind, *free.pop()).apply(trial)
    return Facts(trial, means.content, means.facts.relations)


def _inspection(means: Means, amount: int) -> Iterator[Terms]:
    if (thriving := means.facts.thriving_habitats) >= amount:
        yield Terms(target=thriving)


def _herd(means: Means, amount: int) -> Iterator[Terms]:
    """One more in its largest group."""
    for species in means.broods:
        size = means.facts.largest_herd(species)
        homes = (e for e in _homes(means, species) if e.conditions.herds[species] == size)
        likes_more = size < needs_of(means.content, species).largest_group
        if likes_more and any(means.can_house(species, each.habitat.cells) for each in homes):
            yield Terms(species, target=size + 1)


def _new_species(means: Means, amount: int) -> Iterator[Terms]:
    kept = {animal.species for animal in means.estate.animals}
    for species in sorted(means.lab_prices.keys() - kept):
        if means.can_buy(species) and means.can_house(species, means.estate.cells):
            yield Terms(species)


def _companions(means: Means, amount: int) -> Iterator[Terms]:
    for species in sorted({animal.species for animal in means.estate.placed}):
        friends = filter(means.can_buy, needs_of(means.content, species).friends)
        if not means.facts.has_companions(species) and any(
            means.can_house(friend, home.habitat.cells)
            for friend in friends
            for home in _homes(means, species)
        ):
            yield Terms(species)


def _homes(means: Means, species: str) -> list[Exhibit]:
    exhibits = means.facts.layout.exhibits.values()
    return [each for each in exhibits if species in each.conditions.herds]


def _visitors(means: Means, amount: int) -> Iterator[Terms]:
    """Those of `amount` ticks, at the present pace."""
    zoo = means.estate.zoo
    ticks = min(amount, means.tuning.budget_ticks)
    if zoo.stay and (visitors := round_figure(sum(zoo.leaving) / zoo.stay * ticks)):
        yield Terms(target=visitors, start=zoo.admitted_total)


def _campaign(means: Means, amount: int) -> Iterator[Terms]:
    if any(each.price <= means.coins for each in means.content.offered(Campaign)):
        yield Terms()


def _food_aid(means: Means, amount: int) -> Iterator[Terms]:
    """What its own animals eat in `amount` game days."""
    content = means.content
    rations = round_figure(feeding.rations_a_day(means.estate, content) * amount)
    # No market is dearer than the purse's own price.
    affordable = rations * content.one(CareTuning).ration_price <= means.coins
    if means.cities and affordable and 0 < rations <= content.one(CityTuning).most_rations:
        yield Terms(target=rations)


def _research(means: Means, amount: int) -> Iterator[Terms]:
    """The points of `amount` ticks."""
    if 0 < (points := round_figure(means.estate.zoo.research_rate * amount)) <= means.research:
        yield Terms(target=points)


def _expedition(means: Means, amount: int) -> Iterator[Terms]:
    """One of the hardest that are advised for its ranger."""
    hardest = max((area.difficulty.rank for area in means.zones), default=0)
    yield from (Terms(zone_id=a.site_id) for a in means.zones if a.difficulty.rank == hardest)


POSSIBLE_TERMS: dict[str, Callable[[Means, int], Iterator[Terms]]] = {
    Task.DECIDE: _decide,
    Task.SUPPLY: _supply,
    Task.SUPPLY_STARS: _supply_stars,
    Task.SUPPLY_COAT: _supply_coat,
    Task.BIRTHS: _births,
    Task.GENE_TESTS: _gene_tests,
    Task.WELFARE: _welfare,
    Task.INSPECTION: _inspection,
    Task.HERD: _herd,
    Task.NEW_SPECIES: _new_species,
    Task.COMPANIONS: _companions,
    Task.VISITORS: _visitors,
    Task.CAMPAIGN: _campaign,
    Task.FOOD_AID: _food_aid,
    Task.RESEARCH: _research,
    Task.EXPEDITION: _expedition,
}
