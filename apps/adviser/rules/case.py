"""A zoo as its adviser sees it, and what a piece of advice is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from apps.adviser.rules.forecast import Forecast, Surroundings, forecast, forecast_as_it_is
from apps.adviser.rules.trials import NoWay, Step, Trial
from apps.cities.rules.deals import Outlook
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import Refusal
from apps.core.rules.text import Message, gettext_noop
from apps.trade.rules.labs import Shelf
from apps.trade.rules.prices import References
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.rules.habitats.layout import Layout, survey
from apps.zoo.rules.state import Estate
from apps.zoo.rules.tuning import CareTuning

# Remedies are compared by what they leave after so many game days.
HORIZON_DAYS = 60


class Limit(Message):
    """What holds a zoo back."""

    IN_DANGER = gettext_noop("{name} ({species}) is in danger: {cause}.")
    NOT_PLACED = gettext_noop("An animal that is ready earns nothing until it is placed.")
    STUCK_IN_A_TRUCK = gettext_noop("{name} ({species}) holds up a truck, for want of room.")
    TICKET_OFFICE_FULL = gettext_noop("The ticket office is full, and turns visitors away.")
    NO_GIFT_SHOP = gettext_noop("Visitors have nowhere to buy a souvenir.")
    GIFT_SHOPS_FULL = gettext_noop("Your gift shops cannot serve everyone.")
    TOO_FEW_VISITORS = gettext_noop("Too few visitors come from {site}.")
    DEMAND_RAISES_TICKETS = gettext_noop("More demand from {site} would raise your ticket price.")
    TOO_FEW_ANIMALS = gettext_noop("Visitors would pay more if there were more to see.")
    RESEARCH_TOO_LOW = gettext_noop("Finer species need a research centre of level {level}.")
    NO_MATE = gettext_noop("{name} ({species}) has no mate.")
    APART = gettext_noop("{name} ({species}) is too far from a mate.")
    POOR_GROUND = gettext_noop("{name} ({species}) breeds badly on its ground.")
    NURSERY_FULL = gettext_noop("The nursery is full, so a birth is waiting.")
    DEAR_FOOD = gettext_noop("Food costs less in {site} than from the purse.")
    NO_ENRICHMENT = gettext_noop("{name} ({species}) lacks enrichment that it likes.")
    CROWDED = gettext_noop("{name} ({species}) lives in a crowded habitat.")
    FRIGHTENED = gettext_noop("{name} ({species}) lives too near a predator.")
    AWAY_FROM_HERD = gettext_noop("{name} ({species}) lives apart from its herd.")
    WRONG_HABITAT = gettext_noop("{name} ({species}) would do better in another habitat.")
    LONG_WALK = gettext_noop("Visitors have a long walk to see {name} ({species}).")
    SHOP_OUT_OF_THE_WAY = gettext_noop("A gift shop stands far from what visitors come to see.")
    FAR_FROM_THE_GATE = gettext_noop("The ticket office is far from your finest animals.")
    BETTER_MATE = gettext_noop("{name} ({species}) would make a better pair with {mate}.")
    KIN_PAIRED = gettext_noop("{name} ({species}) is paired with kin: their babies will be inbred.")
    FINER_WAITING = gettext_noop("{name} ({species}) would draw more visitors than {mate} does.")


@dataclass(frozen=True)
class Advice:
    """Gains are for a game day. `coins` reach the purse unaided; `babies` have to be sold.

    One with `ticks` lasts only so long. `premium` is what babies' coats and stars add at auction.
    """

    limit: Limit
    params: Mapping[str, Any]
    steps: Sequence[Step]
    coins: float
    babies: float = 0
    babies_worth: float = 0
    ticks: int | None = None
    premium: float = 0

    @property
    def price(self) -> int:
        return sum(step.price for step in self.steps)

    @property
    def points(self) -> int:
        return sum(step.points for step in self.steps)

    @property
    def gain(self) -> float:
        return self.coins + self.babies_worth + self.premium

    @property
    def payback_ticks(self) -> float:
        return self.price / self.gain * TICKS_A_DAY if self.price else 0


@dataclass(frozen=True)
class Case:
    """`cities_in_view` are the only ones that advice may name."""

    estate: Estate
    content: Catalogue
    surroundings: Surroundings
    outlook: Outlook
    cities_in_view: set[int]
    shelves: Sequence[Shelf]
    references: References

    @cached_property
    def as_it_is(self) -> Forecast:
        return forecast_as_it_is(self.estate, self.content, self.surroundings)

    @cached_property
    def layout(self) -> Layout:
        return survey(self.estate, self.content)

    def trial(self) -> Trial:
        return Trial(self.estate, self.content)

    def weigh(
        self, limit: Limit, remedy: Callable[[Trial], object], **params: Any
    ) -> Advice | None:
        """None if the remedy cannot be carried out, endangers an animal or buys one too many."""
        trial = self.trial()
        try:
            remedy(trial)
        except (NoWay, Refusal):
            return None
        outcome, now = trial.outcome(), self.as_it_is
        then = forecast(outcome, self.content, self.surroundings)
        # Its babies may make up for the visitors that it drives away, but they need room too.
        crowds = (
            len(outcome.placed) > len(self.estate.placed)
            and then.attractiveness < now.attractiveness
        )
        if crowds or self._endangers(outcome, then):
            return None
        return Advice(
            limit,
            params,
            trial.steps,
            then.profit - now.profit,
            then.babies - now.babies,
            then.babies_worth - now.babies_worth,
            premium=trial.premium,
        )

    def _endangers(self, outcome: Estate, then: Forecast) -> bool:
        before, placed = {each.id: each.dangers for each in self.estate.placed}, outcome.placed
        seen = then.visitors * self.content.one(CareTuning).seen_per_visitor
        if len(placed) > max(len(before), seen):
            return True
        # A zoo's only animal cannot help being alone.
        return len(placed) > 1 and any(
            each.dangers.keys() - before.get(each.id, {}).keys() for each in placed
        )
