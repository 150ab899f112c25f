from apps.content.rules.catalogue import Catalogue
from apps.equipment.rules.items import ItemState
from apps.expeditions.models import Expedition, Zone
from apps.expeditions.rules.battle import Battle
from apps.expeditions.rules.content import Difficulty, ZoneKind
from apps.expeditions.rules.journey import Journey
from apps.expeditions.rules.loot import Loot
from apps.expeditions.rules.zones import Area
from apps.world.rules.content import SiteKind
from apps.world.rules.geometry import distance_km
from apps.zoo.models import Zoo
from apps.zoo.queries import site_in_view, sites_in_view
from apps.zoo.rules.state import AnimalState


def area_of(zone: Zone, content: Catalogue) -> Area:
    kind, difficulty = content.get(ZoneKind, zone.kind), content.get(Difficulty, zone.difficulty)
    return Area(zone.pk, zone.site.name, kind, difficulty, zone.site.spot)


def areas_in_view(zoo: Zoo, content: Catalogue) -> list[tuple[Area, float]]:
    """Each with its distance in km; easiest, then nearest, first."""
    zones = Zone.objects.filter(site__in=sites_in_view(zoo, content)).select_related("site")
    found = [(area_of(zone, content), distance_km(zoo.site.spot, zone.site.spot)) for zone in zones]
    return sorted(found, key=lambda each: (each[0].difficulty.rank, each[1]))


def area_in_view(zoo: Zoo, content: Catalogue, site_id: int) -> Area:
    site_in_view(zoo, content, site_id, SiteKind.ZONE)
    return area_of(Zone.objects.select_related("site").get(pk=site_id), content)


def last_journey(zoo_id: int, content: Catalogue) -> tuple[Journey | None, Loot | None]:
    """The present or last expedition, and what its last fight brought if it was won."""
    row = Expedition.objects.select_related("zone__site").filter(pk=zoo_id).first()
    if row is None:
        return None, None
    area, battle = area_of(row.zone, content), Battle.from_json(row.battle)
    journey = Journey(area, row.seed, row.fight, row.fights, row.stage, battle, row.bounty)
    if row.spoils is None:
        return journey, None
    rescued = row.spoils["rescued"] and AnimalState(**row.spoils["rescued"])
    items = [ItemState(**item) for item in row.spoils["items"]]
    return journey, Loot(**row.spoils | {"items": items, "rescued": rescued})
