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


@dataclass(frozen=True, kw_only=True)
class LabKind(Spec):
    table = "labs"

    name: Text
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
