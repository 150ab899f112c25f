from apps.world.models.content import Biome, NamePool, Season, SiteDensity, WorldTuning
from apps.world.models.state import Region, Site, World

__all__ = ["Biome", "NamePool", "Region", "Season", "Site", "SiteDensity", "World", "WorldTuning"]
