from apps.cities.models.content import CityTuning
from apps.cities.models.state import City

__all__ = ["City", "CityTuning"]
