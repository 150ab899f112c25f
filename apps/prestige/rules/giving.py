"""Donations and studies: a use for any amount of money or research points.

Each costs more than the last, until the week ends. So a fortune buys a few more, not a rank.
"""

from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import grown_price
from apps.prestige.rules.content import PrestigeTuning
from apps.prestige.rules.messages import PrestigeEvent, PrestigeReason
from apps.prestige.rules.ranks import honour
from apps.zoo.rules import purse
from apps.zoo.rules.state import Estate


@dataclass(slots=True)
class GivingState:
    """What a zoo has given in one week."""

    week: int
    donations: int = 0
    studies: int = 0


@dataclass(frozen=True)
class Donation:
    content: Catalogue
    giving: GivingState
    coins: int
    prestige: int

    def apply(self, estate: Estate) -> "Donation":
        purse.pay(estate, self.coins, PrestigeReason.DONATION)
        estate.record(PrestigeEvent.DONATED, coins=self.coins, points=self.prestige)
        honour(estate, self.content, self.prestige, PrestigeReason.DONATION)
        self.giving.donations += 1
        return self


@dataclass(frozen=True)
class Study:
    content: Catalogue
    giving: GivingState
    points: int
    prestige: int

    def apply(self, estate: Estate) -> "Study":
        purse.change_research(estate, -self.points, PrestigeReason.STUDY)
        estate.record(PrestigeEvent.STUDY_PUBLISHED, points=self.prestige)
        honour(estate, self.content, self.prestige, PrestigeReason.STUDY)
        self.giving.studies += 1
        return self


def next_donation(content: Catalogue, giving: GivingState) -> Donation:
    tuning = content.one(PrestigeTuning)
    coins = grown_price(tuning.first_donation, tuning.donation_factor, giving.donations)
    return Donation(content, giving, coins, tuning.donation_prestige)


def next_study(content: Catalogue, giving: GivingState) -> Study:
    tuning = content.one(PrestigeTuning)
    points = grown_price(tuning.first_study, tuning.study_factor, giving.studies)
    return Study(content, giving, points, tuning.study_prestige)


def plan_donation(estate: Estate, content: Catalogue, giving: GivingState) -> Donation:
    donation = next_donation(content, giving)
    purse.require_coins(estate, donation.coins)
    return donation


def plan_study(estate: Estate, content: Catalogue, giving: GivingState) -> Study:
    study = next_study(content, giving)
    purse.require_research(estate, study.points)
    return study
