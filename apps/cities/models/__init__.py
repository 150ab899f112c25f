from apps.cities.models.content import Campaign, CityEvent, CityStyle, CityTuning
from apps.cities.models.state import City, CityRelations, RunningCampaign

__all__ = [
    "Campaign",
    "City",
    "CityEvent",
    "CityRelations",
    "CityStyle",
    "CityTuning",
    "RunningCampaign",
]
