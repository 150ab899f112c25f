"""Advice on which animals to pair and to show. It reads only what the player knows of them."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import combinations
from statistics import fmean

from apps.adviser.rules.case import HORIZON_DAYS, Advice, Case, Limit
from apps.adviser.rules.forecast import babies_a_day
from apps.adviser.rules.trials import NoWay, Trial
from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules import effects, pedigree
from apps.genetics.rules.traits import AVERAGE_STARS
from apps.genetics.rules.worth import baby_worth
from apps.standing_orders.rules import orders
from apps.zoo.rules import breeding, grid, placement
from apps.zoo.rules.state import AnimalState, Estate, Whereabouts

# Trying more would make the page slow, and only the best is shown.
_MOST_TRIED = 3
# Of each species, only the finest are matched with each other.
_MOST_MATCHED = 4
# A pair is not parted for less: it loses its progress.
_CLEARLY_BETTER = 1.1


def better_mate(case: Case) -> Iterator[Advice | None]:
    content, estate = case.content, case.estate
    worth = cache(partial(baby_worth, content))

    def merit(one: AnimalState, other: AnimalState) -> float:
        pace = fmean(effects.fertility(content, each) for each in (one, other))
        pace *= fmean(effects.inbred_fertility(content, each) for each in (one, other))
        return pace * worth(one.species, one.known, other.known)

    found = []
    for herd in _herds(estate).values():
        herd.sort(key=lambda a: (len(a.known.rare_alleles), sum(a.traits), -a.inbreeding))
        for both in combinations(herd[-_MOST_MATCHED:], 2):
            animal, mate = sorted(both, key=lambda each: estate.pair_of(each) is None)
            pairs = [pair for each in both if (pair := estate.pair_of(each))]
            if pairs and _would_suit(content, animal, mate):
                now = max(merit(*breeding.partners(estate, pair)) for pair in pairs)
                if (then := merit(animal, mate)) > _CLEARLY_BETTER * now:
                    found.append(((then - now) * case.references.of(animal.species), animal, mate))
    for _, animal, mate in sorted(found, key=lambda each: -each[0])[:_MOST_TRIED]:
        remedy = partial(_pair_up, animal.id, mate.id)
        yield _weigh(case, Limit.BETTER_MATE, remedy, animal, mate=mate.name)


def inbred_pair(case: Case) -> Iterator[Advice | None]:
    estate, herds = case.estate, _herds(case.estate)
    couples = [breeding.partners(estate, pair) for pair in estate.pairs if not pair.paused]
    found = [
        (kinship, animal, mate)
        for both in couples
        if (kinship := _kinship(*both))
        for animal in both
        for mate in herds[animal.species]
        if not estate.pair_of(mate) and _would_suit(case.content, animal, mate)
    ]
    found.sort(key=lambda each: (-each[0], -sum(each[1].traits) - sum(each[2].traits)))
    for kinship, animal, mate in found[:_MOST_TRIED]:
        remedy = partial(_pair_up, animal.id, mate.id)
        yield _weigh(case, Limit.KIN_PAIRED, remedy, animal, inbreeding=kinship)


def finer_animal(case: Case) -> Iterator[Advice | None]:
    """In the place of a plain one, if that pays more than showing both."""
    estate, appeal = case.estate, partial(effects.appeal, case.content)
    found = [
        (finer, plain)
        for finer in orders.ready_animals(estate)
        for plain in estate.placed
        if plain.species == finer.species and appeal(finer) > appeal(plain) and _is_plain(plain)
    ]
    found.sort(key=lambda two: (appeal(two[1]) - appeal(two[0]), bool(estate.pair_of(two[1]))))
    for finer, plain in found[:_MOST_TRIED]:
        remedy = partial(_put_instead, finer.id, plain.id)
        if instead := _weigh(case, Limit.FINER_WAITING, remedy, finer, mate=plain.name):
            beside = case.weigh(Limit.NOT_PLACED, partial(Trial.place, animal_id=finer.id))
            if beside is None or (beside.gain - instead.gain) * HORIZON_DAYS < beside.price:
                yield instead


def _herds(estate: Estate) -> dict[str, list[AnimalState]]:
    """By species, those that are free to take a new partner today."""
    herds = defaultdict(list)
    for animal in (*estate.placed, *orders.ready_animals(estate)):
        pair = estate.pair_of(animal)
        if not animal.listed and not (pair and (pair.paused or pair.expecting)):
            herds[animal.species].append(animal)
    return herds


def _kinship(one: AnimalState, other: AnimalState) -> float:
    return pedigree.inbreeding(one.family_tree, other.family_tree)


def _would_suit(content: Catalogue, one: AnimalState, other: AnimalState) -> bool:
    """Never kin, or one piece of advice would undo another."""
    return not breeding.blood_mismatch(content, one, other) and not _kinship(one, other)


def _is_plain(animal: AnimalState) -> bool:
    return not (animal.precious or animal.known.rare_alleles) and animal.stars <= AVERAGE_STARS


def _weigh(
    case: Case, limit: Limit, remedy: Callable[[Trial], None], animal: AnimalState, **params: object
) -> Advice | None:
    """With what it changes to the coats and stars of that species' babies."""

    def premium(estate: Estate) -> float:
        added = 0.0
        for pair in estate.pairs:
            first, second = breeding.partners(estate, pair)
            if first.species == animal.species:
                worth = baby_worth(case.content, first.species, first.known, second.known)
                added += babies_a_day(pair, case.content, case.surroundings) * (worth - 1)
        return added * case.references.of(animal.species)

    def carry_out(trial: Trial) -> None:
        before = premium(case.trial().outcome())
        remedy(trial)
        trial.premium = premium(trial.outcome()) - before

    return case.weigh(limit, carry_out, **animal.named, **params)


def _pair_up(animal_id: int, mate_id: int, trial: Trial) -> None:
    estate = trial.estate
    animal, mate = estate.animal(animal_id), estate.animal(mate_id)
    if mate.state != Whereabouts.PLACED or grid.cells_apart(animal, mate) > 1:
        homes = (home for home in trial.harmless_homes(mate) if animal in home.mates)
        if (home := next(homes, None)) is None:
            raise NoWay
        trial.place(mate_id, home)
    pair = trial.outcome().pair_of(animal)
    if pair is None or pair is not estate.pair_of(mate):
        trial.pair(animal_id, mate_id)


def _put_instead(finer_id: int, plain_id: int, trial: Trial) -> None:
    cell = trial.estate.animal(plain_id).footprint[0]
    trial.sell(plain_id)
    trial.place(finer_id, placement.plan_placement(trial.estate, trial.content, finer_id, *cell))
