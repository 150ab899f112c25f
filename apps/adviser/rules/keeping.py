"""Advice on the animals that a zoo has."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from apps.adviser.rules.case import Advice, Case, Limit
from apps.adviser.rules.forecast import forecast
from apps.adviser.rules.trials import NoWay, Step, StepKind, Trial
from apps.genetics.rules import effects
from apps.standing_orders.rules import orders
from apps.trade.rules.matching import GOOD
from apps.zoo.rules import breeding, dangers
from apps.zoo.rules.comfort import comfort_of
from apps.zoo.rules.content import Kind
from apps.zoo.rules.state import AnimalState, PairState, Whereabouts

# Trying more would make the page slow, and only the best is shown.
_MOST_TRIED = 3


def danger(case: Case) -> Advice | None:
    """The most urgent on the ground. Its gain is what that animal's death would cost."""
    threats = [
        (ends, animal.id, cause)
        for animal in case.estate.placed
        for cause, (_, ends) in animal.dangers.items()
    ]
    if not threats:
        return None
    _, animal_id, cause = min(threats)
    trial, now = case.trial(), case.as_it_is
    dangers.kill(trial.estate, animal := trial.estate.animal(animal_id), cause)
    bereft = forecast(trial.outcome(), case.content, case.surroundings)
    return Advice(
        Limit.IN_DANGER,
        {"cause": cause, **animal.named},
        [Step(StepKind.LOOK_AFTER, animal=animal_id, species=animal.species)],
        now.profit - bereft.profit,
        now.babies - bereft.babies,
        now.babies_worth - bereft.babies_worth,
    )


def waiting(case: Case) -> Iterator[Advice | None]:
    appeal = partial(effects.appeal, case.content)
    ready = sorted(orders.ready_animals(case.estate), key=appeal, reverse=True)

    def place(animals: list[AnimalState], trial: Trial) -> None:
        for animal in animals:
            trial.place(animal.id)

    for animal in ready[:_MOST_TRIED]:
        yield case.weigh(Limit.NOT_PLACED, partial(place, [animal]))
    # A zoo's first animal would be alone.
    if len(ready) > 1 and not case.estate.placed:
        yield case.weigh(Limit.NOT_PLACED, partial(place, ready[:_MOST_TRIED]))


def stuck_in_a_truck(case: Case) -> Iterator[Advice | None]:
    for animal in case.estate.animals_in(Whereabouts.WAITING)[:_MOST_TRIED]:
        unload = partial(Trial.unload, animal_id=animal.id)
        yield case.weigh(Limit.STUCK_IN_A_TRUCK, unload, **animal.named)


def apart(case: Case) -> Iterator[Advice | None]:
    parted = [
        animal
        for animal in case.estate.placed
        if breeding.obstacle(case.estate, case.content, animal) == breeding.Obstacle.NOT_ADJACENT
    ]
    for animal in parted[:_MOST_TRIED]:
        yield case.weigh(Limit.APART, partial(_join_a_mate, animal.id), **animal.named)


def ground(case: Case) -> Iterator[Advice | None]:
    def fertility(pair: PairState) -> float:
        both = breeding.partners(case.estate, pair)
        return min(comfort_of(case.estate, case.content, each).fertility for each in both)

    for pair in sorted(case.estate.pairs, key=fertility)[:_MOST_TRIED]:
        if fertility(pair) < GOOD and not pair.paused:
            named = case.estate.animal(pair.first_id).named
            yield case.weigh(Limit.POOR_GROUND, partial(_move_pair, pair), **named)


def nursery(case: Case) -> Iterator[Advice | None]:
    if any(pair.expecting and not pair.paused for pair in case.estate.pairs):
        yield case.weigh(Limit.NURSERY_FULL, lambda trial: trial.add_unit(Kind.NURSERY))


def _join_a_mate(animal_id: int, trial: Trial) -> None:
    animal = trial.estate.animal(animal_id)
    own = trial.estate.pair_of(animal)
    for home in trial.harmless_homes(animal):
        if any(trial.estate.pair_of(mate) in (None, own) for mate in home.mates):
            return trial.place(animal_id, home)
    raise NoWay


def _move_pair(pair: PairState, trial: Trial) -> None:
    """To the best ground that has room for both."""
    first = trial.estate.animal(pair.first_id)
    for home in trial.harmless_homes(first)[:_MOST_TRIED]:
        trial.steps.clear()
        trial.place(first.id, home)
        with suppress(NoWay):
            return _join_a_mate(pair.second_id, trial)
    raise NoWay
