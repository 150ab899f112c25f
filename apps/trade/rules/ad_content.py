from dataclasses import dataclass

from apps.content.rules.catalogue import Tuning

# Whatever designers choose.
MOST_ADS = 20


@dataclass(frozen=True, kw_only=True)
class AdTuning(Tuning):
    table = "ad_tuning"

    most_ads: int
    ad_ticks: int
    suggested_factor: float
