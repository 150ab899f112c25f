"""Presence and holiday: whoever leaves with no warning showing loses nothing to neglect."""

from apps.content.rules.catalogue import Catalogue
from apps.zoo.rules.content import Cause
from apps.zoo.rules.messages import ZooEvent
from apps.zoo.rules.state import AnimalState, Estate, ZooState
from apps.zoo.rules.tuning import CareTuning


def deadline_on_return(zoo: ZooState, content: Catalogue, animal: AnimalState, cause: str) -> int:
    """When a danger kills, counting the time that its owner gets for not having seen it begin."""
    began, ends = animal.dangers[cause]
    if began <= zoo.seen_at:
        return ends
    return max(ends, zoo.clock + content.one(CareTuning).return_ticks)


def ticks_to_live(zoo: ZooState, content: Catalogue, animal: AnimalState) -> list[tuple[int, str]]:
    """With each cause, soonest first. An unsold baby that a lab will take is in no danger."""
    return sorted(
        (deadline_on_return(zoo, content, animal, cause) - zoo.clock, cause)
        for cause in animal.dangers
        if cause != Cause.BABY_UNSOLD or not zoo.sells_unsold_babies
    )


def ticks_to_lab_sale(zoo: ZooState, content: Catalogue, animal: AnimalState) -> int | None:
    """Until the standing order sells this unsold baby."""
    if not zoo.sells_unsold_babies or Cause.BABY_UNSOLD not in animal.dangers:
        return None
    return deadline_on_return(zoo, content, animal, Cause.BABY_UNSOLD) - zoo.clock


def come_back(estate: Estate, content: Catalogue) -> None:
    zoo = estate.zoo
    for animal in estate.animals:
        animal.dangers = {
            cause: [min(began, zoo.clock), deadline_on_return(zoo, content, animal, cause)]
            for cause, (began, _) in animal.dangers.items()
        }
    zoo.seen_at, estate.watched = zoo.clock, True
    zoo.actions_since_pruning += 1
    if zoo.on_holiday:
        zoo.on_holiday = False
        estate.record(ZooEvent.HOLIDAY_ENDED)


def holiday_starts_at(zoo: ZooState, content: Catalogue) -> int:
    return zoo.seen_at + content.one(CareTuning).absence_ticks


def start_holiday(estate: Estate) -> None:
    if not estate.zoo.on_holiday:
        estate.zoo.on_holiday = True
        estate.record(ZooEvent.HOLIDAY_STARTED)
