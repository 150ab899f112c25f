"""What other content would do to the welfare and the takings of the zoos that are open."""

from collections import defaultdict
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

from apps.adviser.rules.forecast import Surroundings, forecast
from apps.cities.queries import next_sky, whole_catchment
from apps.content.queries import live_content, live_tables
from apps.content.registry import content_models
from apps.content.rules.catalogue import Catalogue
from apps.content.rules.changes import changes_between
from apps.content.rules.packs import Tables
from apps.core.reading import snapshot
from apps.world.queries import the_world
from apps.zoo.models import Zoo
from apps.zoo.queries import Loader
from apps.zoo.rules import dangers, routine
from apps.zoo.rules.habitats.layout import survey
from apps.zoo.rules.state import Estate

# Each is surveyed twice while a designer waits.
MOST_ZOOS = 300
# The content of other apps has no part in welfare or takings.
_APPS = {"zoo", "cities", "world"}
_LEAST_POINTS, _LEAST_SHARE = 0.5, 0.005


class Shift(NamedTuple):
    before: float
    after: float

    @property
    def share(self) -> float:
        """-0.2 for a fifth less."""
        return self.after / self.before - 1 if self.before else 0


@dataclass(frozen=True)
class Earnings:
    """Means among `looked_at` zoos out of `total`. Takings are for one zoo and one game day."""

    total: int
    looked_at: int
    welfare: Shift
    welfare_by_species: dict[str, Shift]
    takings_by_zoo: list[Shift]

    @property
    def takings(self) -> Shift:
        return Shift(*map(fmean, zip(*self.takings_by_zoo, strict=True)))

    @property
    def losses(self) -> list[float]:
        """The share that each zoo which earns less would lose."""
        return [-each.share for each in self.takings_by_zoo if each.share <= -_LEAST_SHARE]

    @property
    def species_moved(self) -> list[tuple[str, Shift]]:
        """The greatest loss first."""
        gains = {key: after - before for key, (before, after) in self.welfare_by_species.items()}
        moved = (key for key, gain in gains.items() if abs(gain) >= _LEAST_POINTS)
        return [(key, self.welfare_by_species[key]) for key in sorted(moved, key=gains.__getitem__)]

    @property
    def moves(self) -> bool:
        shares = (abs(each.share) for each in self.takings_by_zoo)
        return bool(self.species_moved) or max(shares) >= _LEAST_SHARE


def earnings_under(tables: Tables) -> Earnings | None:
    """None if the changes cannot bear on them, or if no open zoo shows an animal."""
    changed = (content_models()[each.table] for each in changes_between(live_tables(), tables))
    if _APPS.isdisjoint(model._meta.app_label for model in changed):
        return None
    with snapshot():
        zoos = Zoo.objects.filter(on_holiday=False, set_aside=False, attractiveness__gt=0)
        every = list(zoos.order_by("serial").values_list("pk", flat=True))
        if not every:
            return None
        loader, sample = Loader(), every[:: -(-len(every) // MOST_ZOOS)]
        estates = loader.estates(loader.zoos.load_matching(["id"], id=sample))
        welfare, takings = zip(
            *(_outcome(estates, content) for content in (live_content(), Catalogue(tables))),
            strict=True,
        )
    return Earnings(
        len(every),
        len(sample),
        Shift(*(fmean(score for herd in side.values() for score in herd) for side in welfare)),
        {species: Shift(*(fmean(side[species]) for side in welfare)) for species in welfare[0]},
        list(map(Shift, *takings)),
    )


def _outcome(
    estates: list[Estate], content: Catalogue
) -> tuple[dict[str, list[float]], list[float]]:
    """Each animal's welfare by species, and each zoo's takings."""
    trials, welfare = [estate.copy() for estate in estates], defaultdict(list)
    for trial in trials:
        dangers.reassess(trial, content)
        routine.summarise(trial, content, layout := survey(trial, content))
        for animal in trial.placed:
            welfare[animal.species].append(layout.residents[animal.serial].welfare)
    drawing = {trial.zoo.id: trial.zoo.attractiveness for trial in trials}
    growth = sum(drawing.values()) / sum(estate.zoo.attractiveness for estate in estates)
    around = _surroundings(content, drawing, growth)
    return welfare, [forecast(trial, content, around[trial.zoo.id]).takings for trial in trials]


def _surroundings(
    content: Catalogue, drawing: dict[int, float], growth: float
) -> dict[int, Surroundings]:
    """Rivals change too: those outside the sample by its `growth`."""
    catchment = whole_catchment(next_sky(content, the_world()))
    zoos = [
        zoo._replace(attractiveness=drawing.get(zoo.id, zoo.attractiveness * growth))
        for zoo in catchment.zoos
    ]
    catchment = replace(catchment, zoos=zoos)
    crowds = catchment.crowds()
    return {
        zoo_id: Surroundings(
            breeding_chance=0,
            flows=[f._replace(pull=f.pull / f.attractiveness) for f in flows if f.attractiveness],
            crowd=crowds[zoo_id],
        )
        for zoo_id, flows in catchment.flows_to(list(drawing)).items()
    }
