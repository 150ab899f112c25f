"""From cells to the screen, as text that no language's number format touches."""

import math
from functools import lru_cache

from apps.pages.drawing.depth import Plot
from apps.sprites.rules.boxes import CELL_UNITS
from apps.sprites.rules.drawing import Point, outline, project


def on_screen(x: float, y: float, height: float = 0) -> Point:
    """`x` and `y` are in cells, `height` in a sprite's units."""
    return project(x * CELL_UNITS, y * CELL_UNITS, height)


def cell_under(across: float, down: float) -> tuple[int, int]:
    """The cell whose ground is drawn at this point of the screen."""
    half_width, half_height = on_screen(1, 0)
    difference, total = across / half_width, down / half_height
    return math.ceil((total + difference) / 2), math.ceil((total - difference) / 2)


def written(*numbers: float) -> str:
    return " ".join(f"{round(number, 2):g}" for number in numbers)


def spot(x: float, y: float, height: float = 0) -> str:
    return written(*on_screen(x, y, height))


@lru_cache(maxsize=4096)
def diamond(plot: Plot, inset: float = 0) -> str:
    left, back, right, front = plot.inset(inset)
    corners = (left, back), (right, back), (right, front), (left, front)
    return outline(on_screen(*corner) for corner in corners)
