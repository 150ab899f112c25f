"""A palette lists the colours of the indexes 1 to 255."""

from itertools import product

from apps.sprites.rules.vox.chunks import Chunk

Palette = tuple[str, ...]

_COLOURS = 255
_CUBE = range(0xFF, -1, -0x33)
_RAMP = [level for level in range(0xFF, 0, -0x11) if level not in _CUBE]
_RAMPS = (1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 1)

# For a file that has none: the web-safe colours but black, then reds, greens, blues and greys.
DEFAULT: Palette = (
    *(f"#{bytes(rgb).hex()}" for rgb in product(_CUBE, repeat=3) if any(rgb)),
    *(f"#{bytes(level * on for on in ramp).hex()}" for ramp in _RAMPS for level in _RAMP),
)


def read_palette(chunk: Chunk) -> Palette:
    """Transparency is left out."""
    return tuple(f"#{chunk.take(4)[:3].hex()}" for _ in range(_COLOURS))
