from apps.world.models.content import Biome, NamePool, Season, SiteDensity, Weather, WorldTuning
from apps.world.models.map import Climate, MapTuning
from apps.world.models.state import Batch, Region, SignUp, Site, World

__all__ = [
    "Batch",
    "Biome",
    "Climate",
    "MapTuning",
    "NamePool",
    "Region",
    "Season",
    "SignUp",
    "Site",
    "SiteDensity",
    "Weather",
    "World",
    "WorldTuning",
]
