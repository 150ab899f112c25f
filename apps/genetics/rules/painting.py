"""A sprite in a coat. It needs no knowledge of the species, so a general coat fits any sprite."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from apps.core.rules.numbers import clamp
from apps.genetics.rules.content import Swap
from apps.sprites.rules.boxes import Box
from apps.sprites.rules.colours import blend, distance, perceived

# Lightness runs from 0 to 100. Fur this far from the sprite's mean takes a coat's extreme.
_SPREAD = 32
_DARKEST_EYE, _WIDEST_EYE = 14, 1.6
# An eye closer than this to the face round it is drawn in ink or in chalk instead.
LEAST_EYE_CONTRAST = 30
_INK, _CHALK = "#221c22", "#fff6dc"


class Recipe(Protocol):
    """The part of a coat that paints, so that a form can be previewed before it is saved."""

    @property
    def dark(self) -> str: ...
    @property
    def light(self) -> str: ...
    @property
    def tint(self) -> float: ...
    @property
    def eyes(self) -> str: ...
    @property
    def swaps(self) -> Sequence[Swap]: ...


def painted(boxes: Sequence[Box], coat: Recipe) -> tuple[Box, ...]:
    """Fur of the sprite's mean lightness lands midway between the coat's two colours."""
    swaps = {swap.colour.lower(): swap.becomes for swap in coat.swaps}
    shares = colour_shares(boxes)
    mean = sum(perceived(colour).lightness * share for colour, share in shares.items())

    def fur(colour: str) -> str:
        if colour in swaps:
            return swaps[colour]
        paleness = clamp(0.5 + (perceived(colour).lightness - mean) / (2 * _SPREAD), 0, 1)
        return blend(colour, blend(coat.dark, coat.light, paleness), coat.tint)

    def colour_of(box: Box) -> str:
        if not is_eye(box):
            return fur(box.colour.lower())
        face = face_round(box, boxes)
        return _readable(coat.eyes, fur(face.colour.lower())) if face else coat.eyes

    return tuple(replace(box, colour=colour_of(box)) for box in boxes)


def colour_shares(boxes: Sequence[Box]) -> dict[str, float]:
    """Each colour's share of the boxes' surface, the largest first."""
    areas: Counter[str] = Counter()
    for box in boxes:
        areas[box.colour.lower()] += box.w * box.d + box.w * box.h + box.d * box.h
    return {colour: area / areas.total() for colour, area in areas.most_common()}


def is_eye(box: Box) -> bool:
    """Small, almost black and to one side, unlike a nose. A hoof is on the ground."""
    return (
        perceived(box.colour).lightness <= _DARKEST_EYE
        and max(box.w, box.d, box.h) <= _WIDEST_EYE
        and not box.y < 0 < box.y + box.d
        and box.z > 0
    )


def face_round(eye: Box, boxes: Sequence[Box]) -> Box | None:
    """The box that an eye is set on."""

    def gap(box: Box) -> float:
        middles = ((start + end) / 2 for start, end in eye.spans)
        return sum(
            max(start - middle, middle - end, 0)
            for middle, (start, end) in zip(middles, box.spans, strict=True)
        )

    return min((box for box in boxes if not is_eye(box)), key=gap, default=None)


def _readable(eye: str, face: str) -> str:
    if distance(eye, face) >= LEAST_EYE_CONTRAST:
        return eye
    return max(_INK, _CHALK, key=lambda colour: distance(colour, face))
