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
