from dataclasses import dataclass

from apps.content.rules.catalogue import Spec, Tuning
from apps.core.rules.text import Text


@dataclass(frozen=True, kw_only=True)
class TradeTuning(Tuning):
    table = "trade_tuning"

    lab_buying_share: float
    lab_renewal_ticks: int
    loading_ticks: float
    km_per_tick: float
    mountain_speed: float
    jam_speed: float
    rush_speed: float
    rush_km: int
    tolled_roads: float
    toll_share: float
    busy_traffic: float
    traffic_half_life: int
    heliport_points: int
    flight_price: int


@dataclass(frozen=True, kw_only=True)
class LabKind(Spec):
    table = "labs"

    name: Text
    sprite: str
    technician_sprite: str
    weight: int
    rare_offers: int
    reproduction_score: float


@dataclass(frozen=True, kw_only=True)
class LabOffer(Spec):
    table = "lab_offers"

    lab: str
    species: str
    baby: bool
    always: bool
    weight: int
    price_factor: float


@dataclass(frozen=True)
class Length:
    ticks: int


@dataclass(frozen=True, kw_only=True)
class AuctionTuning(Tuning):
    table = "auction_tuning"

    lengths: tuple[Length, ...]
    newborn_ticks: int
    price_cap: float
    bid_step: float
    last_moment_ticks: int
    extension_ticks: int
    answer_ticks: int
    retraction_ticks: int
    seller_fee: float
    lowest_factor: float
    highest_factor: float
    elasticity: float
    daily_move: float
    demand_ticks: int
    least_traders: int
    history_ticks: int
    suspicious_sales: int
    suspicious_ratio: float

    @property
    def ticks_on_offer(self) -> list[int]:
        return sorted(length.ticks for length in self.lengths)


@dataclass(frozen=True, kw_only=True)
class PlayerTradeTuning(Tuning):
    table = "player_trade_tuning"

    gains_ticks: int
    gains_allowance: int
    haul_ticks: int
    haul_km_per_tick: float
