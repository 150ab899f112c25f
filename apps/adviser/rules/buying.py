"""Advice on animals to buy."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from apps.adviser.rules.case import Advice, Case, Limit
from apps.adviser.rules.trials import NoWay, Step, StepKind, Trial
from apps.trade.rules import labs
from apps.zoo.rules import breeding
from apps.zoo.rules.content import TOP_LEVEL, Species
from apps.zoo.rules.state import AnimalState, Source
from apps.zoo.rules.tuning import BreedingTuning

# Of each sort, the most appealing. Trying more would make the page slow.
_MOST_TRIED = 5


class Find(NamedTuple):
    """An animal that can be had, and how."""

    species: Species
    step: Step
    source: Source = Source.LAB
    carried_score: float = 0

    def bring_home(self, trial: Trial) -> AnimalState:
        return trial.acquire(self.step, self.source, self.carried_score)


def mates(case: Case) -> Iterator[Advice | None]:
    on_offer, lonely = _on_offer(case), _lonely(case)
    rare = case.content.one(BreedingTuning).outside_blood_level
    finds = []
    for key, animal in lonely.items():
        species = case.content.get(Species, key)
        any_will_do = species.level < rare or animal.outside_blood
        at_auction = Find(
            species, Step(StepKind.BID, case.references.of(key), species=key), Source.ZOO
        )
        finds.append(on_offer.get(key, at_auction) if any_will_do else at_auction)
    for find in _most_appealing(finds):
        yield case.weigh(Limit.NO_MATE, partial(_pair_up, find), **lonely[find.species.key].named)


def collection(case: Case) -> Iterator[Advice | None]:
    level, lonely = case.estate.zoo.research_level, _lonely(case)
    finds = [
        find
        for key, find in _on_offer(case).items()
        if find.species.level <= level and key not in lonely
    ]
    for find in _most_appealing(finds):
        yield case.weigh(Limit.TOO_FEW_ANIMALS, find.bring_home)


def research(case: Case) -> Iterator[Advice | None]:
    """A level earns nothing by itself, so it is weighed with one animal that it allows."""
    level = case.estate.zoo.research_level + 1
    if level > TOP_LEVEL:
        return
    finds = (_sometimes_on_offer(case) | _on_offer(case)).values()
    for find in _most_appealing([find for find in finds if find.species.level == level]):
        yield case.weigh(Limit.RESEARCH_TOO_LOW, find.bring_home, level=level)


def _pair_up(find: Find, trial: Trial) -> None:
    newcomer = find.bring_home(trial)
    if trial.outcome().pair_of(newcomer) is None:
        raise NoWay


def _lonely(case: Case) -> dict[str, AnimalState]:
    """By species, one that no animal of the zoo would suit, unless another is on its way."""
    estate, placed = case.estate, case.estate.placed
    coming = {
        each.species for each in estate.animals if each.x is None and each.source != Source.BORN
    }
    return {
        animal.species: animal
        for animal in placed
        if animal.species not in coming
        and not estate.pair_of(animal)
        and breeding.obstacle(estate, case.content, animal) != breeding.Obstacle.NOT_ADJACENT
    }


def _on_offer(case: Case) -> dict[str, Find]:
    """By species, an adult if there is one, then the cheapest."""
    tick = case.outlook.tick - 1
    quotes = [
        labs.quote(case.estate, case.content, shelf, offer, tick, by_air=False)
        for shelf in case.shelves
        for offer in shelf.still_on_offer
    ]
    finds: dict[str, Find] = {}
    for quote in sorted(quotes, key=lambda quote: (quote.offer.baby, quote.total)):
        shelf, key = quote.shelf, quote.offer.species
        if key in finds:
            continue
        step = Step(
            StepKind.BUY_FROM_LAB,
            quote.total,
            species=key,
            site=shelf.site_id,
            site_name=shelf.name,
            key=quote.offer.key,
        )
        score = shelf.kind.reproduction_score * quote.trip.score_kept
        finds[key] = Find(case.content.get(Species, key), step, carried_score=score)
    return finds


def _sometimes_on_offer(case: Case) -> dict[str, Find]:
    return {
        offer.species: Find(
            case.content.get(Species, offer.species),
            Step(
                StepKind.WAIT_FOR_OFFER,
                labs.asking_price(case.content, offer),
                species=offer.species,
            ),
        )
        for kind in sorted({shelf.kind.key for shelf in case.shelves})
        for offer in labs.offer_table(case.content, kind)
        if offer.weight
    }


def _most_appealing(finds: list[Find]) -> list[Find]:
    return sorted(finds, key=lambda find: -find.species.appeal)[:_MOST_TRIED]
