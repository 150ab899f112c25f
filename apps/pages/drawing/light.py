"""What the season and the night do to colours. For display only."""

from dataclasses import dataclass
from functools import lru_cache

from apps.pages.drawing.blending import mix
from apps.sprites.rules.boxes import Box
from apps.sprites.rules.drawing import shade
from apps.world.rules.content import Season

_DARK, _GLOW = "#1c2452", "#ffe27a"
_LAMPS = ("#ffee58", "#fff9c4")
_THICKEST_PANE = 0.25
# How far leaves and grass go towards the season's tint.
_LEAVES = {"spring": 0.15, "summer": 0.12, "autumn": 0.85, "winter": 0.2}
_GRASS = {"spring": 0.08, "summer": 0.16, "autumn": 0.3, "winter": 0.45}
_SNOW = 0.8


@dataclass(frozen=True)
class Light:
    season: Season
    night: bool

    def ground(self, colour: str, water: bool) -> str:
        """Only a little, so that biomes can still be told apart."""
        return _towards(colour, self.season.tint, _GRASS[self.season.key] * (0.3 if water else 1))

    def foliage(self, colour: str) -> str:
        red, green, blue = bytes.fromhex(colour[1:])
        if green < max(red, blue) + 16:
            return colour
        # Dark leaves stay darker than pale ones.
        tint = shade(self.season.tint, min(0.25, (green - 185) / 200))
        return _towards(colour, tint, _LEAVES[self.season.key])

    def dimmed(self, colour: str) -> str:
        return _towards(colour, _DARK, 0.42) if self.night else colour

    def __call__(self, box: Box, light: float) -> str:
        """As a `Paint`: the colour of one face. `light` is above 0 on top, where snow lies."""
        if self.night and _shines(box):
            return _GLOW
        colour = shade(box.colour, light)
        if light > 0 and self.season.key == "winter":
            colour = _towards(colour, self.season.tint, _SNOW)
        return self.dimmed(colour)


def _shines(box: Box) -> bool:
    """Lamps, and windows: thin upright boxes of sky blue."""
    red, green, blue = bytes.fromhex(box.colour[1:])
    is_pane = min(box.w, box.d) <= _THICKEST_PANE and red + 40 < blue and 170 < green < blue
    return is_pane or box.colour.lower() in _LAMPS


@lru_cache(maxsize=8192)
def _towards(colour: str, other: str, share: float) -> str:
    return mix([(colour, 1 - share), (other, share)])
