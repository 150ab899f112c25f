"""Pairs, their pace, and births."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_up
from apps.core.rules.randomness import seeded
from apps.core.rules.refusals import Refusal
from apps.core.rules.text import Message, gettext_noop
from apps.genetics.rules import effects, heredity, pedigree
from apps.genetics.rules.content import COMMON
from apps.zoo.rules import facilities, feeding, grid, lodging, scores, studbook
from apps.zoo.rules.comfort import comfort_of
from apps.zoo.rules.content import Kind, Species
from apps.zoo.rules.habitats.content import HabitatTuning
from apps.zoo.rules.habitats.layout import Layout, survey
from apps.zoo.rules.habitats.welfare import breeding_factor
from apps.zoo.rules.messages import ZooEvent, ZooRefusal
from apps.zoo.rules.state import AnimalState, Estate, PairState, Source, Whereabouts
from apps.zoo.rules.tuning import BreedingTuning, StartTuning


class Obstacle(Message):
    """Why an animal does not breed, from the furthest from a birth to the nearest."""

    NO_MATE = gettext_noop("It needs another animal of its species on the ground.")
    RELATED = gettext_noop("It cannot breed with its parent or its child.")
    SAME_ORIGIN = gettext_noop("It needs a partner that was not born in the same zoo.")
    NO_OUTSIDE_BLOOD = gettext_noop(
        "At this level one partner must be bought from another zoo, or rescued."
    )
    MATE_TAKEN = gettext_noop("The animals that would suit it already have partners.")
    NOT_ADJACENT = gettext_noop("Move it next to its partner.")
    UNFED = gettext_noop("Both partners must be fed.")
    BAD_GROUND = gettext_noop("One partner cannot breed on its biome or at its temperature.")
    PAUSED = gettext_noop("You have paused this pair.")
    NO_ROOM = gettext_noop("The baby is waiting for a place in the nursery or a sale slot.")


class Factor(Message):
    """What multiplies a pair's speed."""

    GROUND = gettext_noop("Biome and temperature")
    WELFARE = gettext_noop("Welfare")
    FERTILITY = gettext_noop("The parents' fertility")
    INBREEDING = gettext_noop("Inbred parents")
    ZOO_SCORE = gettext_noop("The zoo's reproduction score")
    CARRIED_SCORE = gettext_noop("Score brought from elsewhere")
    UPBRINGING = gettext_noop("Raised in a good nursery")
    BUILDINGS = gettext_noop("Food store and landscaping")
    BIRTHS = gettext_noop("Recent births")
    DEATHS = gettext_noop("Recent deaths")


class _Couple(NamedTuple):
    """A pair's two animals, and how fertile each is where it stands."""

    first: AnimalState
    second: AnimalState
    fertilities: tuple[float, float]


def mismatch(content: Catalogue, first: AnimalState, second: AnimalState) -> Obstacle | None:
    """Why two placed animals cannot make a pair."""
    if reason := blood_mismatch(content, first, second):
        return reason
    return Obstacle.NOT_ADJACENT if grid.cells_apart(first, second) > 1 else None


def blood_mismatch(content: Catalogue, first: AnimalState, second: AnimalState) -> Obstacle | None:
    """Why two animals could not make a pair, even side by side."""
    if first.species != second.species:
        return Obstacle.NO_MATE
    if _is_parent(first, second) or _is_parent(second, first):
        return Obstacle.RELATED
    if first.origin == second.origin:
        return Obstacle.SAME_ORIGIN
    rare = (
        content.get(Species, first.species).level >= content.one(BreedingTuning).outside_blood_level
    )
    if rare and not (first.outside_blood or second.outside_blood):
        return Obstacle.NO_OUTSIDE_BLOOD
    return None


def partners(estate: Estate, pair: PairState) -> tuple[AnimalState, AnimalState]:
    return estate.animal(pair.first_id), estate.animal(pair.second_id)


def obstacle(estate: Estate, content: Catalogue, animal: AnimalState) -> Obstacle | None:
    """What stops a placed animal; for one with no partner, what its best candidate lacks."""
    if pair := estate.pair_of(animal):
        fed = feeding.fed_serials(estate, content)
        return _wait(pair) or _halt(content, _couple(estate, content, pair), fed)
    found = []
    for other in estate.placed:
        if other is not animal:
            reason = mismatch(content, animal, other) or Obstacle.NOT_ADJACENT
            taken = reason == Obstacle.NOT_ADJACENT and estate.pair_of(other)
            found.append(Obstacle.MATE_TAKEN if taken else reason)
    return max(found, key=list(Obstacle).index, default=Obstacle.NO_MATE)


def speed_factors(estate: Estate, content: Catalogue, pair: PairState) -> dict[Factor, float]:
    couple, layout = _couple(estate, content, pair), survey(estate, content)
    return _own_factors(content, couple, layout) | _zoo_factors(estate, content)


def progress_at(pair: PairState, clock: int) -> float:
    if pair.duration is None:
        return pair.progress
    return min(1, pair.progress + (clock - pair.since) / pair.duration)


def next_try_at(pair: PairState) -> int | None:
    if pair.duration is None:
        return None
    return pair.since + max(1, round_up((1 - pair.progress) * pair.duration))


def match_pairs(estate: Estate, content: Catalogue) -> None:
    """Pair up neighbours. A parted pair keeps its progress until either finds someone else."""
    settled = {
        animal_id
        for pair in estate.pairs
        if pair.expecting or not mismatch(content, *partners(estate, pair))
        for animal_id in (pair.first_id, pair.second_id)
    }
    for first, second in combinations([a for a in estate.placed if a.id not in settled], 2):
        both = {first.id, second.id}
        if settled.isdisjoint(both) and not mismatch(content, first, second):
            settled |= both
            parted = [p for p in estate.pairs if both & {p.first_id, p.second_id}]
            Pairing(first, second, parted).apply(estate)


def rate_pairs(estate: Estate, content: Catalogue, layout: Layout) -> None:
    fed = feeding.fed_serials(estate, content)
    for pair in estate.pairs:
        couple = _couple(estate, content, pair)
        halted = _halt(content, couple, fed)
        pair.speed = 0 if halted else math.prod(_own_factors(content, couple, layout).values())


def set_pace(estate: Estate, content: Catalogue) -> None:
    """Bank a pair's progress only when its speed changes, so that a second look changes nothing."""
    zoo_speed = math.prod(_zoo_factors(estate, content).values())
    for pair in estate.pairs:
        advancing = pair.speed and not _wait(pair)
        duration = _duration(estate, content, pair, zoo_speed) if advancing else None
        if duration != pair.duration:
            pair.progress = progress_at(pair, estate.zoo.clock)
            pair.since, pair.duration = estate.zoo.clock, duration


def parents_to_be(estate: Estate) -> list[AnimalState]:
    """Those that may have a baby in this hour."""
    near = (pair for pair in estate.pairs if pair.expecting or _may_try(estate, pair))
    ids = {each for pair in near for each in (pair.first_id, pair.second_id)}
    return [animal for animal in estate.animals if animal.id in ids]


def try_for_babies(estate: Estate, content: Catalogue, chance: float) -> None:
    zoo = estate.zoo
    for pair in _in_order(estate, (pair for pair in estate.pairs if _may_try(estate, pair))):
        first, second = partners(estate, pair)
        roll = seeded(zoo.secret, zoo.clock, "breeding", first.serial).random()
        pair.since, pair.duration = zoo.clock, None
        if roll < chance or _is_first_litter(estate, first, second):
            pair.progress, pair.expecting = 1, True
            if not _give_birth(estate, content, pair):
                estate.record(ZooEvent.BIRTH_WAITS, **first.named)
        else:
            pair.progress = 1 - content.one(BreedingTuning).retry_share


def deliver_waiting_babies(estate: Estate, content: Catalogue) -> None:
    for pair in _in_order(estate, (p for p in estate.pairs if p.expecting and not p.paused)):
        _give_birth(estate, content, pair)


@dataclass(frozen=True)
class Pause:
    pair: PairState
    paused: bool

    def apply(self, estate: Estate) -> None:
        self.pair.paused = self.paused


def plan_pause(estate: Estate, content: Catalogue, animal_id: int, paused: bool) -> Pause:
    animal = estate.animal(animal_id)
    pair = estate.pair_of(animal)
    if pair is None:
        raise Refusal(ZooRefusal.NO_PAIR, **animal.named)
    return Pause(pair, paused)


@dataclass(frozen=True)
class Pairing:
    """`parted` holds the pairs that the two leave."""

    animal: AnimalState
    mate: AnimalState
    parted: list[PairState]

    def taken_over(self, estate: Estate) -> PairState | None:
        """The one whose progress is not lost: a new mate must not delay a zoo's first baby."""
        if not _is_first_litter(estate, self.animal, self.mate):
            return None
        early = (pair for pair in self.parted if _is_first_litter(estate, *partners(estate, pair)))
        return max(early, key=lambda pair: progress_at(pair, estate.zoo.clock), default=None)

    def apply(self, estate: Estate) -> AnimalState:
        zoo = estate.zoo
        made = PairState(0, zoo.id, self.animal.id, self.mate.id, zoo.clock)
        if earlier := self.taken_over(estate):
            made.progress = progress_at(earlier, zoo.clock)
        estate.pairs = [*(pair for pair in estate.pairs if pair not in self.parted), made]
        return self.animal


def plan_pairing(estate: Estate, content: Catalogue, animal_id: int, mate_id: int) -> Pairing:
    both = animal, mate = estate.animal(animal_id), estate.animal(mate_id)
    for each in both:
        if each.state != Whereabouts.PLACED:
            raise Refusal(ZooRefusal.NOT_ON_THE_GROUND, **each.named)
    if reason := Obstacle.NO_MATE if animal is mate else mismatch(content, animal, mate):
        raise Refusal(ZooRefusal.UNSUITED, mate=mate.name, obstacle=reason.name, **animal.named)
    pairs = [estate.pair_of(each) for each in both]
    if pairs[0] and pairs[0] is pairs[1]:
        raise Refusal(ZooRefusal.NOTHING_TO_CHANGE)
    for each, pair in zip(both, pairs, strict=True):
        if pair and pair.expecting:
            raise Refusal(ZooRefusal.EXPECTING, **each.named)
    return Pairing(animal, mate, [pair for pair in pairs if pair])


def _may_try(estate: Estate, pair: PairState) -> bool:
    return (at := next_try_at(pair)) is not None and at <= estate.zoo.clock


def _in_order(estate: Estate, pairs: Iterable[PairState]) -> list[PairState]:
    return sorted(pairs, key=lambda pair: estate.animal(pair.first_id).serial)


def _is_parent(animal: AnimalState, child: AnimalState) -> bool:
    return animal.id in (child.first_parent_id, child.second_parent_id)


def _is_first_litter(estate: Estate, first: AnimalState, second: AnimalState) -> bool:
    return estate.zoo.births == 0 and Source.SHELTER in (first.source, second.source)


def _couple(estate: Estate, content: Catalogue, pair: PairState) -> _Couple:
    first, second = partners(estate, pair)
    fertilities = (
        comfort_of(estate, content, first).fertility,
        comfort_of(estate, content, second).fertility,
    )
    return _Couple(first, second, fertilities)


def _wait(pair: PairState) -> Obstacle | None:
    """These come and go without a survey."""
    if pair.paused:
        return Obstacle.PAUSED
    return Obstacle.NO_ROOM if pair.expecting else None


def _halt(content: Catalogue, couple: _Couple, fed: set[int]) -> Obstacle | None:
    first, second, fertilities = couple
    if reason := mismatch(content, first, second):
        return reason
    if first.serial not in fed or second.serial not in fed:
        return Obstacle.UNFED
    return Obstacle.BAD_GROUND if 0 in fertilities else None


def _own_factors(content: Catalogue, couple: _Couple, layout: Layout) -> dict[Factor, float]:
    first, second, fertilities = couple
    carried = max(first.carried_score, second.carried_score) / scores.TOP_SCORE
    welfare = sum(layout.residents[each.serial].welfare for each in (first, second)) / 2
    return {
        Factor.GROUND: sum(fertilities) / 2,
        Factor.WELFARE: breeding_factor(content.one(HabitatTuning), welfare),
        Factor.FERTILITY: fmean(effects.fertility(content, each) for each in (first, second)),
        Factor.INBREEDING: fmean(effects.inbred_fertility(content, one) for one in (first, second)),
        Factor.CARRIED_SCORE: 1 + content.one(BreedingTuning).carried_score_bonus * carried,
        Factor.UPBRINGING: 1 + (first.vigour + second.vigour) / 2,
    }


def _zoo_factors(estate: Estate, content: Catalogue) -> dict[Factor, float]:
    zoo, tuning = estate.zoo, content.one(BreedingTuning)
    helpers = [facilities.best(estate, content, Kind.FOOD), *facilities.shapers(estate, content)]
    return {
        Factor.ZOO_SCORE: 1 + tuning.score_bonus * zoo.reproduction_score / scores.TOP_SCORE,
        Factor.BUILDINGS: 1 + sum(level.breeding_bonus for level in helpers),
        Factor.BIRTHS: 1 + tuning.birth_bonus * scores.births_counted(estate, content),
        Factor.DEATHS: 1 / (1 + tuning.death_penalty * zoo.recent_deaths),
    }


def _duration(estate: Estate, content: Catalogue, pair: PairState, zoo_speed: float) -> float:
    first = estate.animal(pair.first_id)
    if not estate.zoo.births and _is_first_litter(estate, *partners(estate, pair)):
        return content.one(StartTuning).first_birth_ticks
    return content.get(Species, first.species).breeding_ticks / (zoo_speed * pair.speed)


def _give_birth(estate: Estate, content: Catalogue, pair: PairState) -> bool:
    if lodging.free_places(estate, content, Whereabouts.NURSERY):
        state = Whereabouts.NURSERY
    elif lodging.free_sale_slots(estate):
        state = Whereabouts.FOR_SALE
    else:
        return False
    first, second = partners(estate, pair)
    baby = _add_baby(estate, content, first, second, state)
    studbook.enter_birth(estate, baby)
    # A full nursery finds it a place: in a sale slot it would be auctioned by itself.
    if baby.novel:
        baby.state = Whereabouts.NURSERY
    # Once bred here, a coat that a parent shows is no news: a settled line would never stop.
    settled = estate.studbook[baby.species, baby.coat].births > 1
    foreseen = baby.coat == COMMON or (settled and baby.coat in (first.coat, second.coat))
    baby.unmet = baby.novel or not foreseen
    pair.progress, pair.since, pair.expecting = 0, estate.zoo.clock, False
    estate.zoo.births += 1
    estate.zoo.recent_births += 1
    _announce(estate, baby)
    return True


def _announce(estate: Estate, baby: AnimalState) -> None:
    """One line for each birth."""
    for_sale = baby.state == Whereabouts.FOR_SALE
    if baby.coat != COMMON:
        event = ZooEvent.RARE_BIRTH_FOR_SALE if for_sale else ZooEvent.RARE_BIRTH
    elif baby.novel:
        event = ZooEvent.BEST_BIRTH
    else:
        estate.record(ZooEvent.BORN_FOR_SALE if for_sale else ZooEvent.BORN, **baby.named)
        return
    estate.record(event, tag=baby.tag, stars=baby.stars, **baby.named | {"coat": baby.coat})


def _add_baby(
    estate: Estate, content: Catalogue, first: AnimalState, second: AnimalState, state: str
) -> AnimalState:
    dice, trees = lodging.dice_for_genes(estate), (first.family_tree, second.family_tree)
    return lodging.add_animal(
        estate,
        content,
        first.species,
        Source.BORN,
        state,
        heredity.of_parents(content, first.species, first.genome, second.genome, dice),
        baby=True,
        first_parent_id=first.id,
        second_parent_id=second.id,
        inbreeding=pedigree.inbreeding(*trees),
        pedigree=pedigree.of_a_baby(*trees),
    )
