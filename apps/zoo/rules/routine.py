"""A zoo's hour. Every zoo has `pass_an_hour`; only one that is due has `attend` too.

`attend` and `review` change nothing unless a deadline has come, the zoo was acted on, or content
was published. So loading a zoo that was not due is harmless.
"""

from collections.abc import Callable

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_up
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.rules import (
    absence,
    breeding,
    dangers,
    facilities,
    feeding,
    lodging,
    purse,
    scores,
    studbook,
    visitors,
)
from apps.zoo.rules.content import Kind, building_level
from apps.zoo.rules.fingerprint import UNSURVEYED, fingerprint
from apps.zoo.rules.habitats import regions
from apps.zoo.rules.habitats.layout import Layout, gift_factor, survey
from apps.zoo.rules.messages import ZooEvent, ZooReason
from apps.zoo.rules.state import LODGED, AnimalState, Estate, ZooState
from apps.zoo.rules.tuning import VisitorTuning

# Standing orders. They answer whether they moved an animal.
Chores = Callable[[Estate, Catalogue], bool]


def pass_an_hour(zoo: ZooState, content: Catalogue, from_cities: visitors.Crowd) -> None:
    zoo.clock += 1
    visitors.pass_an_hour(zoo, content.one(VisitorTuning), from_cities)
    zoo.research += zoo.research_rate
    zoo.unbooked_research += zoo.research_rate


def is_due(zoo: ZooState, content: Catalogue) -> bool:
    return zoo.due_at <= zoo.clock or zoo.release != content.release


def attend(estate: Estate, content: Catalogue, breeding_chance: float, chores: Chores) -> None:
    zoo, growing = estate.zoo, _growing(estate)
    if closing := ticks_to_day_close(zoo) == TICKS_A_DAY:
        _close_the_day(estate, content)
    dangers.take_their_toll(estate, content)
    breeding.try_for_babies(estate, content, breeding_chance)
    review(estate, content)
    if (closing or any(animal.ready for animal in growing)) and chores(estate, content):
        review(estate, content)
    if absence.holiday_starts_at(zoo, content) <= zoo.clock:
        absence.start_holiday(estate)


def review(estate: Estate, content: Catalogue) -> None:
    """Bring all that follows from the zoo's state up to date, after any change."""
    studbook.enter_newcomers(estate)
    lodging.shelter_precious_babies(estate, content)
    lodging.unload_trucks(estate, content)
    breeding.deliver_waiting_babies(estate, content)
    lodging.mark_ready(estate, content)
    if estate.zoo.surveyed and estate.zoo.surveyed == fingerprint(estate, content):
        dangers.reassess_waiting(estate, content)
        _summarise_the_day(estate, content)
    else:
        _survey_again(estate, content)
    unlock(estate, estate.zoo.research_level)
    breeding.set_pace(estate, content)
    estate.zoo.release = content.release
    estate.zoo.due_at = _next_deadline(estate, content)


def unlock(estate: Estate, level: int) -> None:
    if level > estate.zoo.unlocked_level:
        estate.zoo.unlocked_level = level
        estate.record(ZooEvent.UNLOCKED, level=level)


def ticks_to_day_close(zoo: ZooState) -> int:
    """From 1 to 24. Days close at different hours, to spread the tick's work."""
    return TICKS_A_DAY - (zoo.clock + zoo.serial) % TICKS_A_DAY


def daily_upkeep(estate: Estate, content: Catalogue) -> int:
    return round_up(facilities.hourly_upkeep(estate, content) * TICKS_A_DAY)


def _close_the_day(estate: Estate, content: Catalogue) -> None:
    purse.book_the_day(estate)
    feeding.daily_meal(estate, content).apply(estate)
    purse.pay(estate, min(daily_upkeep(estate, content), estate.zoo.coins), ZooReason.UPKEEP)
    visitors.mark_the_unseen(estate, content)
    scores.fade(estate, content)


def _survey_again(estate: Estate, content: Catalogue) -> None:
    dangers.reassess(estate, content)
    layout = estate.last_survey = survey(estate, content)
    regions.remember(estate, layout.habitats)
    summarise(estate, content, layout)
    breeding.match_pairs(estate, content)
    breeding.rate_pairs(estate, content, layout)
    estate.zoo.surveyed = fingerprint(estate, content)


def summarise(estate: Estate, content: Catalogue, layout: Layout) -> None:
    """Store what the hourly pass needs, so that it can do without animals and buildings."""
    zoo = estate.zoo
    zoo.surveyed = UNSURVEYED
    zoo.lasting_attractiveness = scores.attractiveness(estate, content, layout).lasting
    zoo.gift_factor = gift_factor(estate, content, layout)
    zoo.stay = visitors.length_of_stay(estate, content)
    zoo.visitor_places = facilities.capacity(estate, content, Kind.TICKET_OFFICE)
    zoo.gift_places = facilities.capacity(estate, content, Kind.GIFT_SHOP)
    zoo.covered_zoos = facilities.capacity(estate, content, Kind.RESEARCH)
    zoo.research_level = facilities.highest_level(estate, Kind.RESEARCH)
    zoo.research_rate = sum(
        building_level(content, building.kind, building.level).research_points
        for building in estate.buildings
        if building.kind == Kind.RESEARCH
    )
    _summarise_the_day(estate, content)


def _summarise_the_day(estate: Estate, content: Catalogue) -> None:
    """The figures that change while the grounds do not."""
    zoo, (births, deaths) = estate.zoo, scores.recent_factors(estate, content)
    zoo.attractiveness = zoo.lasting_attractiveness * births * deaths
    zoo.reproduction_score = scores.reproduction_score(estate, content)
    zoo.idle_trucks = lodging.idle_trucks(estate, content)


def _growing(estate: Estate) -> list[AnimalState]:
    return [animal for animal in estate.animals_in(*LODGED) if not animal.ready]


def _next_deadline(estate: Estate, content: Catalogue) -> int:
    zoo, threatened = estate.zoo, [animal for animal in estate.animals if animal.dangers]
    return min(
        zoo.clock + ticks_to_day_close(zoo),
        absence.holiday_starts_at(zoo, content),
        *(lodging.ready_at(estate, content, animal) for animal in _growing(estate)),
        *(ends for animal in threatened for ends, _ in dangers.deadlines(zoo, animal)),
        *(due for pair in estate.pairs if (due := breeding.next_try_at(pair)) is not None),
    )
