"""A model as the colour at each of its spots, and what can be told from its shape."""

from collections import Counter, defaultdict
from itertools import pairwise, product
from statistics import fmean

from apps.sprites.rules.colours import distance

Spot = tuple[int, int, int]
Voxels = dict[Spot, str]

# In the picture, the six lines of sight round one, in order and back to the first.
_AROUND = (1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1), (0, -1), (1, 0)
# A model this much longer than it is wide is taken for an animal on all fours.
_LONG = 1.4
_HEAD_SHARE = 0.25


def grounded(voxels: Voxels) -> Voxels:
    """Moved so that its lowest coordinates are 0, as the other functions expect."""
    left, back, bottom = map(min, zip(*voxels, strict=True))
    return {(x - left, y - back, z - bottom): colour for (x, y, z), colour in voxels.items()}


def sides_of(voxels: Voxels) -> Spot:
    width, depth, height = (max(axis) + 1 for axis in zip(*voxels, strict=True))
    return width, depth, height


def turns_to_face_x(voxels: Voxels) -> int:
    """A guess: a long model's head is its higher end, and any other faces MagicaVoxel's front."""
    width, depth, height = sides_of(voxels)
    top = [spot for spot in voxels if spot[2] + 1 > height * (1 - _HEAD_SHARE)]
    if width > depth * _LONG and _is_more_symmetric_in_y(voxels, width, depth):
        return 0 if fmean(x for x, _, _ in top) >= (width - 1) / 2 else 2
    if depth > width * _LONG and fmean(y for _, y, _ in top) < (depth - 1) / 2:
        return 1
    return 3


def _is_more_symmetric_in_y(voxels: Voxels, width: int, depth: int) -> bool:
    """Tells a long body from spread arms or wings."""
    in_x = sum(voxels.get((width - 1 - x, y, z)) == it for (x, y, z), it in voxels.items())
    in_y = sum(voxels.get((x, depth - 1 - y, z)) == it for (x, y, z), it in voxels.items())
    return in_y >= in_x


def in_sight(voxels: Voxels) -> set[Spot]:
    """Those of which something shows, in at least one of the four directions."""
    upwards, seen = sorted(voxels, key=lambda spot: spot[2]), set()
    for east, south in product((1, -1), repeat=2):
        nearest = {(east * at[0] - at[2], south * at[1] - at[2]): at for at in upwards}
        nearness = {line: east * x + south * y + z for line, (x, y, z) in nearest.items()}
        for (a, b), own in nearness.items():
            # A voxel's outline is six triangles, each shared with two neighbouring lines.
            clear = [nearness.get((a + da, b + db), own) <= own for da, db in _AROUND]
            if any(map(all, pairwise(clear))):
                seen.add(nearest[a, b])
    return seen


def with_fewer_colours(voxels: Voxels, within: float) -> Voxels:
    """Each colour becomes a more common one, if there is one this close."""
    kept: list[str] = []
    becomes = {}
    for colour, _ in Counter(voxels.values()).most_common():
        gap, closest = min(((distance(colour, it), it) for it in kept), default=(within, colour))
        becomes[colour] = closest if gap < within else colour
        if gap >= within:
            kept.append(colour)
    return {spot: becomes[colour] for spot, colour in voxels.items()}


def shrunk(voxels: Voxels, seen: set[Spot], share: float) -> Voxels:
    """A larger voxel stands wherever there was any, in the commonest colour that showed there."""
    scaled = [int((at + 0.5) * share) for at in range(max(sides_of(voxels)))]
    smaller = {(scaled[x], scaled[y], scaled[z]): it for (x, y, z), it in voxels.items()}
    shown = defaultdict(list)
    for x, y, z in sorted(seen):
        shown[scaled[x], scaled[y], scaled[z]].append(voxels[x, y, z])
    return smaller | {spot: max(colours, key=colours.count) for spot, colours in shown.items()}
