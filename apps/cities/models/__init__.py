from apps.cities.models.content import Campaign, CityEvent, CityStyle, CityTuning
from apps.cities.models.state import City, RunningCampaign, Standing

__all__ = [
    "Campaign",
    "City",
    "CityEvent",
    "CityStyle",
    "CityTuning",
    "RunningCampaign",
    "Standing",
]
