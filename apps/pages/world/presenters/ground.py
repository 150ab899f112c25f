"""The map's ground, as one image that browsers keep until the season or the content changes."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.typing import NDArray

from apps.content.rules.catalogue import Catalogue, cached_in_catalogue
from apps.core.rules.randomness import draw, seeded
from apps.pages.drawing import blending
from apps.pages.world.presenters.viewport import FRAME, Viewport
from apps.sprites.rules import drawing
from apps.sprites.rules.boxes import Sprite
from apps.sprites.rules.theme import Theme
from apps.world.rules.content import Season
from apps.world.rules.geometry import Spot
from apps.world.rules.terrain import Ground, Terrain, terrain_at
from apps.world.rules.view import view_km

Floats = NDArray[np.float64]

_TILES = 84
_TERRACE, _UNDER_THE_FOG = 4.6, -2
_SCENERY_CHANCE = {Ground.LOWLAND: 0.085, Ground.HIGHLAND: 0.11, Ground.WATER: 0.02}
_SAND, _SHALLOWS = "#f0e0ac", "#a9e6ee"
_DESATURATION = 0.3


@cached_in_catalogue(maxsize=32)
def ground_image(
    content: Catalogue, seed: int, viewport: Viewport, season: Season, heat: bool
) -> str:
    step = 2 * viewport.radius_km / _TILES
    west, north = (middle - viewport.radius_km for middle in viewport.centre)

    def spot(column: float, row: float) -> Spot:
        return Spot(west + column * step, north + row * step)

    span = range(_TILES)
    land = [[terrain_at(content, seed, spot(i + 0.5, j + 0.5)) for j in span] for i in span]
    rng = seeded(seed, "map", *map(round, viewport.centre))
    grain = np.array([[rng.uniform(-1, 1) for _ in span] for _ in span])
    seen = np.array([[viewport.shows(spot(i + 0.5, j + 0.5)) for j in span] for i in span])
    heights = np.where(seen, _heights(land, grain), _UNDER_THE_FOG)
    grey = content.one(Theme).map_grey
    colours = _heat_colours(land, season) if heat else _biome_colours(land, season, grey)
    if not heat:
        light = 1 + 0.012 * grain + 0.2 * _blurred(grain, 5) + 0.04 * heights.clip(0)
        colours *= light[..., None]
    closeness = view_km(content, 0) / viewport.radius_km
    size, planted = 0.58 * closeness**0.4, set()
    shapes: list[str] = []
    for i, j in sorted(product(span, span), key=sum):
        if not seen[i, j]:
            continue
        corners = [viewport.point(spot(i + a, j + b)) for a, b in ((0, 0), (1, 0), (1, 1), (0, 1))]
        top = [(x, y - heights[i, j] * _TERRACE) for x, y in corners]
        drops = heights[i, j] - heights[i : i + 2, j : j + 2].min()
        shapes += _column(top, drops * _TERRACE, colours[i, j])
        if not heat and rng.random() < _SCENERY_CHANCE[land[i][j].ground] * closeness:
            for plant in draw(rng, land[i][j].biome.scenery, 1, lambda each: each.weight):
                planted.add(plant.sprite)
                place = f"translate({top[0][0]:.0f} {top[1][1]:.0f}) scale({size:.2f})"
                shapes.append(f'<use href="#{plant.sprite}" transform="{place}"/>')
    plants = "".join(
        f'<g id="{key}">{drawing.draw(content.get(Sprite, key).boxes)}</g>'
        for key in sorted(planted)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{FRAME}">'
        f"<defs>{plants}</defs>{''.join(shapes)}</svg>"
    )


def _column(top: list[drawing.Point], drop: float, rgb: Floats) -> Iterator[str]:
    """A tile, with the two cliffs that face us if the ground falls away."""
    colour = f"#{bytes(rgb.clip(0, 255).astype(np.uint8)).hex()}"
    back, right, front, left = top
    if drop:
        for side, light in ((left, -0.14), (right, -0.3)):
            face = [side, front, (front[0], front[1] + drop + 1), (side[0], side[1] + drop + 1)]
            yield f'<path fill="{drawing.shade(colour, light)}" d="{drawing.outline(face)}"/>'
    # Reaching under the tiles behind hides the seams.
    wider = [(back[0], back[1] - 1), (right[0] + 0.7, right[1]), front, (left[0] - 0.7, left[1])]
    yield f'<path fill="{colour}" d="{drawing.outline(wider)}"/>'


def _heights(land: list[list[Terrain]], grain: Floats) -> Floats:
    """In terraces: water lies one below the plain, and highland climbs towards its middle."""
    high = _share(land, Ground.HIGHLAND)
    peaks = np.ceil(_blurred(high, 7) ** 3 * (5 + 9 * _blurred(grain, 2)).clip(0.1))
    heights: Floats = high * peaks - _share(land, Ground.WATER)
    return heights


def _biome_colours(land: list[list[Terrain]], season: Season, grey: str) -> Floats:
    wet = _share(land, Ground.WATER)[..., None]
    own = np.array([[_rgb(tile.biome.colour) for tile in column] for column in land])
    dry, sea = (_blurred(own * part, 3) / _blurred(part, 3).clip(1e-9) for part in (1 - wet, wet))
    sea = _towards(sea, _SHALLOWS, (_blurred(1 - wet, 4) * 1.7).clip(0, 0.8))
    # A pale tint needs a thicker coat to show: winter's is snow.
    paleness = (_rgb(season.tint).min() / 255) ** 3
    coat = 0.34 + 0.54 * paleness
    bare = _blurred(_share(land, Ground.HIGHLAND), 2)[..., None] * (1 - paleness)
    tinted = _towards(
        np.where(wet, sea, dry), season.tint, coat * (1 - 0.8 * (wet + bare).clip(0, 1))
    )
    beach = (_blurred(wet, 1) * 2.6).clip(0, 0.9) * (1 - wet) * (1 - 0.7 * paleness)
    return _towards(_towards(tinted, _SAND, beach), grey, _DESATURATION * (1 - 0.6 * paleness))


def _heat_colours(land: list[list[Terrain]], season: Season) -> Floats:
    degrees = _blurred(np.array([[tile.temperature for tile in column] for column in land]), 2)
    stops, colours = zip(*blending.HEAT, strict=True)
    channels = np.array([_rgb(colour) for colour in colours]).T
    return np.dstack([np.interp(degrees + season.warmth, stops, each) for each in channels])


def _share(land: list[list[Terrain]], ground: Ground) -> Floats:
    return np.array([[tile.ground == ground for tile in column] for column in land], dtype=float)


def _blurred(values: Floats, passes: int) -> Floats:
    for _ in range(2 * passes):
        padded = np.concatenate([values[:1], values, values[-1:]])
        values = ((padded[:-2] + padded[1:-1] + padded[2:]) / 3).swapaxes(0, 1)
    return values


def _towards(colours: Floats, colour: str, share: Floats | float) -> Floats:
    return colours + (_rgb(colour) - colours) * share


def _rgb(colour: str) -> Floats:
    return np.array(list(bytes.fromhex(colour[1:])), dtype=float)
