"""A danger that stops is remembered: each tick spent safe from it gives one tick back."""

from collections.abc import Collection

from apps.zoo.rules.state import AnimalState, ZooState


def stop_dangers(zoo: ZooState, animal: AnimalState, but: Collection[str] = ()) -> None:
    """One that came and went while the player was away leaves no trace."""
    stopped = {
        cause: [zoo.clock, max(1, ends - zoo.clock)]
        for cause, (began, ends) in animal.dangers.items()
        if cause not in but and began <= zoo.seen_at
    }
    animal.respites = {**animal.respites, **stopped}
    animal.dangers = {cause: times for cause, times in animal.dangers.items() if cause in but}


def ticks_left(zoo: ZooState, animal: AnimalState, cause: str, delay: int) -> int:
    """How much of its whole `delay` a danger would allow, if it began now."""
    if cause not in animal.respites:
        return delay
    since, left = animal.respites[cause]
    return min(delay, left + zoo.clock - since)


def change_clocks(animal: AnimalState, old: ZooState, new: ZooState) -> None:
    animal.respites = {
        cause: [since - old.clock + new.clock, left]
        for cause, (since, left) in animal.respites.items()
    }
