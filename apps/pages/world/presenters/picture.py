"""The map's layers, from the ground up."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.crypto import salted_hmac

from apps.cities.rules.content import CityTuning
from apps.core.rules.randomness import seeded
from apps.pages.world.presenters.labels import Label, labels
from apps.pages.world.presenters.markers import Marker, markers, shrinkage
from apps.pages.world.presenters.skies import Region, regions
from apps.pages.world.presenters.traffic import Traffic
from apps.pages.world.presenters.viewport import ACROSS, DOWN, FRAME, Viewport
from apps.pages.world.presenters.visible_map import VisibleMap
from apps.sprites.rules.drawing import outline
from apps.world.rules import terrain
from apps.world.rules.geometry import Spot


@dataclass(frozen=True)
class Influence:
    """The circle within which the chosen city sends visitors."""

    marker: Marker
    across: int
    down: int


@dataclass(frozen=True)
class Picture:
    frame = FRAME
    across, down = ACROSS, DOWN

    tick: int
    ground_url: str
    cells: list[tuple[str, str]]
    fog: list[str]
    markers: list[Marker]
    labels: dict[str, list[Label]]
    traffic: Traffic
    regions: list[Region]
    sky_scale: float
    influence: Influence | None

    @property
    def back_to_front(self) -> list[Marker]:
        return sorted(self.markers, key=lambda marker: (marker.at[1], marker.place.site.pk))


def picture(visible: VisibleMap) -> Picture:
    placed = markers(visible)
    living = (each for each in placed if each.place.town and not each.place.town.ruined)
    city = next((each for each in living if each.selected), None)
    reach = visible.content.one(CityTuning).reach_km / visible.viewport.radius_km
    return Picture(
        visible.player.tick,
        _ground_url(visible),
        cells=_launch_cells(visible.player.seed, visible.viewport) if visible.zoom == 0 else [],
        fog=_fog_banks(),
        markers=placed,
        labels=labels(visible, placed),
        traffic=Traffic(visible, placed),
        regions=regions(visible),
        sky_scale=round(shrinkage(visible) ** 0.7, 2),
        influence=Influence(city, round(ACROSS * reach), round(DOWN * reach)) if city else None,
    )


def _ground_url(visible: VisibleMap) -> str:
    """`edition` names all else that the image depends on, for the browser's cache."""
    player = visible.player
    edition = (
        f"{visible.home.pk}-{player.content.release}-{player.sky.date.season.key}-{player.zoo.seed}"
    )
    query = {"edition": salted_hmac("map edition", edition, algorithm="sha256").hexdigest()[:12]}
    if visible.choice.heat:
        query["heat"] = "1"
    return f"{reverse('world_ground', args=[visible.zoom])}?{urlencode(query)}"


@lru_cache(maxsize=256)
def _launch_cells(seed: int, viewport: Viewport) -> list[tuple[str, str]]:
    """The ground and outline of each, drawn a little inside so that neighbours both show."""
    half = terrain.CELL_KM / 2 - 2
    corners = (-half, -half), (half, -half), (half, half), (-half, half)
    return [
        (
            terrain.ground_of_cell(seed, cell),
            outline(viewport.point(Spot(x + east, y + south)) for east, south in corners),
        )
        for cell in terrain.cells_around(viewport.centre)
        for x, y in [terrain.middle_of(cell)]
    ]


@cache
def _fog_banks() -> list[str]:
    """Rings of puffs round the view, the innermost first."""
    rng, banks = seeded("fog"), []
    for beyond, size, count in ((6, 21, 96), (30, 31, 66), (66, 44, 52)):
        puffs = []
        for step in range(count):
            angle, r = (
                (step + rng.random() / 2) / count * math.tau,
                round(size * rng.uniform(0.75, 1.3)),
            )
            x, y = (ACROSS + beyond + 8) * math.cos(angle), (DOWN + beyond) * math.sin(angle)
            arc = f"a{r} {r * 0.72:.0f} 0 0 1"
            puffs.append(f"M{x - r:.0f} {y:.0f}{arc} {2 * r} 0{arc} {-2 * r} 0")
        banks.append("".join(puffs))
    return banks
