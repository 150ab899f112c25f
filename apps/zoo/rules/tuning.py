"""The coefficients of the zoo's formulas, as published. The models say what each one means."""

from collections.abc import Iterator
from dataclasses import dataclass

from apps.content.rules.catalogue import Tuning
from apps.core.rules.text import gettext_noop


@dataclass(frozen=True, kw_only=True)
class StartTuning(Tuning):
    table = "start_tuning"

    coins: int
    species: str
    main_biome: str
    second_biome: str
    third_biome: str
    temperature_spread: int
    sale_slots: int
    first_birth_ticks: int
    shelter_below_coins: int
    shelter_ticks: int
    start_over_ticks: int

    @property
    def biomes(self) -> tuple[str, str, str]:
        return self.main_biome, self.second_biome, self.third_biome

    def faults(self) -> Iterator[tuple[str, str]]:
        if len(set(self.biomes)) < len(self.biomes):
            yield "third_biome", gettext_noop("Choose three different biomes.")


@dataclass(frozen=True, kw_only=True)
class LandTuning(Tuning):
    table = "land_tuning"

    cell_price: int
    cell_price_factor: float
    most_cells: int
    sale_slot_price: int
    sale_slot_price_factor: float
    most_sale_slots: int
    refund_share: float
    biome_price: int
    temperature_price: int
    coldest: int
    hottest: int

    def faults(self) -> Iterator[tuple[str, str]]:
        if self.coldest >= self.hottest:
            yield "hottest", gettext_noop("The maximum must be above the minimum.")


@dataclass(frozen=True, kw_only=True)
class CareTuning(Tuning):
    table = "care_tuning"

    absence_ticks: int
    return_ticks: int
    ration_price: float
    company_cells: int
    least_survival: float
    survival_delay: float
    edge_comfort: float
    seen_per_visitor: float
    distance_drag: float


@dataclass(frozen=True, kw_only=True)
class BreedingTuning(Tuning):
    table = "breeding_tuning"

    outside_blood_level: int
    retry_share: float
    score_without_births: float
    births_for_half_score: float
    score_bonus: float
    carried_score_bonus: float
    birth_bonus: float
    death_penalty: float
    most_births_counted: float
    daily_fading: float


@dataclass(frozen=True, kw_only=True)
class VisitorTuning(Tuning):
    table = "visitor_tuning"

    full_appeal_animals: int
    surplus_appeal: float
    value_weight: float
    species_bonus: float
    filling_bonus: float
    birth_bonus: float
    death_penalty: float
    local_visitors: float
    base_stay: float
    stay_per_species: float
    stay_per_gift_shop: float
    longest_stay: int
    spending_exponent: float
    ticket_factor: float
    gift_factor: float
    demand_exponent: float
    most_demand_factor: float
