"""What a zoo makes of a game day like today, by the rules that the tick uses."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from apps.adviser.rules.trials import Trial
from apps.cities.rules.content import CityTuning
from apps.cities.rules.deals import ration_price
from apps.cities.rules.flows import Flow
from apps.cities.rules.towns import Town
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_up
from apps.trade.rules.labs import floor_price
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.rules import dangers, feeding, routine, visitors
from apps.zoo.rules.habitats.layout import Layout, survey
from apps.zoo.rules.state import Estate, PairState, ZooState
from apps.zoo.rules.tuning import BreedingTuning, CareTuning, VisitorTuning


@dataclass(frozen=True)
class Surroundings:
    """Today's world around a zoo. `flows` are those that an attractiveness of 1 would draw."""

    breeding_chance: float
    flows: Sequence[Flow] = ()
    crowd: visitors.Crowd = field(default_factory=visitors.Crowd)
    # That of the food order, if it is too far to send visitors.
    distant_markets: Sequence[Town] = ()

    def sent_off_peak(self, attractiveness: float) -> float:
        sent = 0.0
        for flow in self.flows:
            pull, town = flow.pull * attractiveness, flow.town
            if total := pull + flow.rival_pull:
                sent += pull * min(1, town.maximum / total) / town.peak_factor
        return sent


@dataclass(frozen=True)
class Forecast:
    """For a game day. `babies` need room to be born in, and are worth what a lab would pay."""

    attractiveness: float
    stay: float
    visitors: float
    turned_away: float
    takings: float
    rations: float
    food: float
    upkeep: float
    research: float
    babies: float
    babies_worth: float

    @property
    def profit(self) -> float:
        return self.takings - self.food - self.upkeep


def forecast(estate: Estate, content: Catalogue, surroundings: Surroundings) -> Forecast:
    """The estate must have been reviewed."""
    zoo, rations = estate.zoo, feeding.rations_a_day(estate, content)
    admitted, turned_away, takings = _at_the_gate(zoo, content, surroundings)
    litters = [
        (babies_a_day(pair, content, surroundings), estate.animal(pair.first_id).species)
        for pair in estate.pairs
    ]
    return Forecast(
        zoo.attractiveness,
        zoo.stay,
        admitted,
        turned_away,
        takings,
        rations,
        food=rations * _ration_price(zoo, content, surroundings),
        upkeep=routine.daily_upkeep(estate, content),
        research=zoo.research_rate * TICKS_A_DAY,
        babies=sum(babies for babies, _ in litters),
        babies_worth=sum(babies * floor_price(content, species) for babies, species in litters),
    )


def forecast_as_it_is(estate: Estate, content: Catalogue, surroundings: Surroundings) -> Forecast:
    return forecast(Trial(estate, content).outcome(), content, surroundings)


def takings_of(trial: Estate, content: Catalogue, surroundings: Surroundings) -> float:
    """A forecast's `takings` alone, for weighing many layouts. `trial` is a copy, and is spoilt."""
    return takings_and_layout(trial, content, surroundings)[0]


def takings_and_layout(
    trial: Estate, content: Catalogue, surroundings: Surroundings
) -> tuple[float, Layout]:
    dangers.reassess(trial, content)
    routine.summarise(trial, content, layout := survey(trial, content))
    return _at_the_gate(trial.zoo, content, surroundings)[2], layout


def _at_the_gate(
    zoo: ZooState, content: Catalogue, surroundings: Surroundings
) -> tuple[float, float, float]:
    """Visitors let in, those turned away, and takings.

    At each hour's steady rate: real visitors come in waves, which would drown a small gain.
    """
    cities, tuning = content.one(CityTuning), content.one(VisitorTuning)
    sent = surroundings.sent_off_peak(zoo.attractiveness)
    factors = map(cities.factor_at, range(TICKS_A_DAY))
    day = [
        visitors.prices(zoo, tuning, surroundings.crowd._replace(visitors=sent * factor))
        for factor in factors
    ]
    admitted = sum(hour.steady_admissions for hour in day)
    demand = sum(hour.demand for hour in day)
    return admitted, max(0, demand - admitted), sum(hour.steady_takings for hour in day)


def babies_a_day(pair: PairState, content: Catalogue, surroundings: Surroundings) -> float:
    if pair.duration is None or not surroundings.breeding_chance:
        return 0
    retry = max(1, round_up(pair.duration * content.one(BreedingTuning).retry_share))
    retries = 1 / surroundings.breeding_chance - 1
    return TICKS_A_DAY / (max(1, round_up(pair.duration)) + retries * retry)


def _ration_price(zoo: ZooState, content: Catalogue, surroundings: Surroundings) -> float:
    """Once any stock is eaten. Ruins sell nothing, so the purse pays then too."""
    for town in (*(flow.town for flow in surroundings.flows), *surroundings.distant_markets):
        if town.city.id == zoo.food_market_id and not town.ruined:
            return ration_price(content, town)
    return content.one(CareTuning).ration_price
