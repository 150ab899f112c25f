"""A sprite in a coat. It needs no knowledge of the species, so a general coat fits any sprite."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from apps.core.rules.numbers import clamp
from apps.genetics.rules.content import Swap
from apps.sprites.rules.boxes import Box
from apps.sprites.rules.colours import blend, distance, perceived
from apps.sprites.rules.spans import SpanIndex, members

# Lightness runs from 0 to 100. Fur this far from the sprite's mean takes a coat's extreme.
_SPREAD = 32
# Details keep their colours: anything tiny, and what is small, vivid and of another hue.
_TINY, _SMALL, _VIVID, _OTHER_HUE, _OTHER_COLOUR = 0.035, 0.1, 18, 25, 30
_DARKEST_EYE, _WIDEST_EYE, _MOST_EYES, _HAIR = 12, 1.8, 4, 0.001
# Colours this close are shades of one. In a sprite of many colours, they are measured together.
_SHADES, _MANY_COLOURS = 12, 12
# An eye closer in lightness than this to its face is drawn in ink or in white instead.
_LEAST_EYE_CONTRAST = 25
_INK, _WHITE = "#221c22", "#ffffff"
# Two coats whose `difference` is smaller are hard to tell apart in a zoo.
LEAST_DIFFERENCE = 20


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
    shares = _colour_shares(boxes)
    swaps = {colour: colour for colour in _details(shares)}
    swaps |= {swap.colour.lower(): swap.becomes for swap in coat.swaps}
    mean = sum(perceived(colour).lightness * share for colour, share in shares.items())

    def fur(colour: str) -> str:
        if colour in swaps:
            return swaps[colour]
        paleness = clamp(0.5 + (perceived(colour).lightness - mean) / (2 * _SPREAD), 0, 1)
        return blend(colour, blend(coat.dark, coat.light, paleness), coat.tint)

    eyes = {eye: fur(face.colour.lower()) for eye, face in eyes_of(boxes).items()}
    return tuple(
        replace(
            box, colour=_readable(coat.eyes, eyes[box]) if box in eyes else fur(box.colour.lower())
        )
        for box in boxes
    )


def difference(one: Sequence[Box], other: Sequence[Box]) -> float:
    """Between two coats of a sprite: the mean distance of their colours over its surface."""
    pairs = zip(one, other, strict=True)
    apart = sum(_area(box) * distance(box.colour, twin.colour) for box, twin in pairs)
    return apart / sum(map(_area, one)) if one else 0


def replaceable(boxes: Sequence[Box]) -> list[str]:
    """The colours that a swap can change, the most used first. Eyes have a setting of their own."""
    eyes = eyes_of(boxes)
    return list(_colour_shares([box for box in boxes if box not in eyes]))


def _colour_shares(boxes: Sequence[Box]) -> dict[str, float]:
    """Each colour's share of the boxes' surface, the largest first."""
    areas: dict[str, float] = defaultdict(float)
    for box in boxes:
        areas[box.colour.lower()] += _area(box)
    whole = sum(areas.values())
    return {colour: areas[colour] / whole for colour in sorted(areas, key=lambda c: -areas[c])}


def eyes_of(boxes: Sequence[Box]) -> dict[Box, Box]:
    """Each eye, with the box that it is set on. Eyes are almost black, or failing that white."""
    # A nose is in the middle, and a hoof is on the ground.
    specks = [
        box
        for box in boxes
        if max(box.w, box.d, box.h) <= _WIDEST_EYE and box.z > 0 and not box.y < 0 < box.y + box.d
    ]
    dark = [box for box in specks if perceived(box.colour).lightness <= _DARKEST_EYE]
    eyes = _alone(dark, boxes) or _alone([b for b in specks if b.colour.lower() == _WHITE], boxes)
    if len(eyes) > _MOST_EYES:
        # The animal is spotted.
        eyes = sorted(eyes, key=lambda box: (box.x, box.z))[-2:]
    return {
        eye: min(larger, key=partial(_gap, eye))
        for eye in eyes
        if (larger := [box for box in boxes if box not in eyes and _area(box) > _area(eye)])
    }


def _alone(specks: list[Box], boxes: Sequence[Box]) -> list[Box]:
    """Without those that are voxels of a patch, such as a mane. A drawn eye sinks into its face."""
    index = SpanIndex([box.spans for box in boxes])

    def is_in_a_patch(speck: Box) -> bool:
        around = tuple((start - _HAIR, end + _HAIR) for start, end in speck.spans)
        touching = index.overlapping(around) & ~index.overlapping(speck.spans)
        return any(distance(boxes[i].colour, speck.colour) < _SHADES for i in members(touching))

    return [speck for speck in specks if not is_in_a_patch(speck)]


def _gap(eye: Box, box: Box) -> float:
    middles = ((start + end) / 2 for start, end in eye.spans)
    return sum(
        max(start - middle, middle - end, 0)
        for middle, (start, end) in zip(middles, box.spans, strict=True)
    )


def _area(box: Box) -> float:
    return box.w * box.d + box.w * box.h + box.d * box.h


def _details(shares: dict[str, float]) -> Iterator[str]:
    """Noses, beaks, teeth, and what the animal holds or wears."""
    fur = [perceived(colour) for colour, share in shares.items() if share >= _SMALL]
    for colour, share in _with_shades(shares).items():
        own = perceived(colour)
        tiny = share < _TINY and distance(colour, next(iter(shares))) > _OTHER_COLOUR
        vivid = own.chroma > _VIVID and all(
            each.chroma < _VIVID or own.degrees_from(each) > _OTHER_HUE for each in fur
        )
        if tiny or (share < _SMALL and vivid):
            yield colour


def _with_shades(shares: dict[str, float]) -> dict[str, float]:
    if len(shares) <= _MANY_COLOURS:
        return shares
    return {
        colour: sum(share for other, share in shares.items() if distance(colour, other) < _SHADES)
        for colour in shares
    }


def _readable(eye: str, face: str) -> str:
    def contrast(colour: str) -> float:
        return abs(perceived(colour).lightness - perceived(face).lightness)

    return eye if contrast(eye) >= _LEAST_EYE_CONTRAST else max(_INK, _WHITE, key=contrast)
