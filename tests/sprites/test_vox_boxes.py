import re
from itertools import product
from random import Random

import pytest

from apps.genetics.rules.painting import eyes_of
from apps.sprites.rules.boxes import DIRECTIONS, MOST_BOXES, Box
from apps.sprites.rules.drawing import draw, project, shade
from apps.sprites.rules.vox.files import VoxFile
from apps.sprites.rules.vox.fitting import FOOTPRINTS, Footprint, fitted, footprint_under
from apps.sprites.rules.vox.merging import carved
from tests.support.vox import BLACK, CREAM, PALETTE, RED, block, speckled, tapir, vox


def carving(model):
    return carved(VoxFile(vox(model)).model())


def spans(boxes):
    return [
        (min(box.spans[axis][0] for box in boxes), max(box.spans[axis][1] for box in boxes))
        for axis in range(3)
    ]


def nose(boxes):
    [box] = [box for box in boxes if box.colour == PALETTE[RED - 1]]
    return tuple(round((start + end) / 2, 2) for start, end in box.spans[:2])


def colour_met(voxels, x, y):
    """By the line of sight that reaches the ground at (x, y), lit as the face that it enters."""
    crossings = [
        (at - start, light)
        for start, light in [(x, -0.24), (y, -0.06), (0, 0.14)]
        for at in range(-9, 10)
    ]
    for height, light in sorted(crossings, reverse=True):
        spot = tuple(int((start + height - 0.01) // 1) for start in (x, y, 0))
        if spot in voxels:
            return shade(voxels[spot], light)
    return None


def colour_painted(faces, x, y):
    for fill, corners in reversed(faces):
        edges = zip(corners, [*corners[1:], corners[0]], strict=True)
        if len({(c - a) * (y - b) > (d - b) * (x - a) for (a, b), (c, d) in edges}) == 1:
            return fill
    return None


def faces_in(svg):
    return [
        (fill, [(float(x), float(y)) for x, y in re.findall(r"(\S+) (\S+)", face)])
        for fill, path in re.findall(r'fill="(.*?)" d="(.*?)"', svg)
        for face in re.findall("M(.*?)z", path)
    ]


@pytest.mark.parametrize("seed", range(6))
def test_the_picture_is_what_a_line_of_sight_meets_among_the_voxels(seed):
    rng, model = Random(seed), {}
    for _ in range(14):
        starts = [rng.randrange(5) for _ in range(3)]
        model |= block(*(range(at, rng.randint(at + 1, 7)) for at in starts), rng.randint(1, 4))
    voxels = VoxFile(vox(model)).model()
    boxes = carved(voxels).boxes

    for direction in DIRECTIONS:
        faces = faces_in(draw(boxes, direction))
        for x, y, (across, down) in product(range(-14, 8), range(-14, 8), [(0.6, 0.3), (0.3, 0.6)]):
            at = x + across, y + down
            assert colour_painted(faces, *project(*at)) == colour_met(voxels, *at)
        voxels = {(-y - 1, x, z): colour for (x, y, z), colour in voxels.items()}


def test_what_never_shows_costs_no_box():
    cube = block(range(9), range(9), range(9)) | block((2, 4, 6), (2, 4, 6), (0, 2, 4), RED)

    assert carving(cube).boxes == (Box(0, 0, 0, 9, 9, 9, PALETTE[0]),)


def test_a_model_of_too_many_boxes_is_simplified_and_says_so():
    simple, rich = carving(speckled(9)), carving(speckled(20))

    assert not simple.is_simplified
    assert rich.is_simplified
    assert MOST_BOXES / 2 < len(rich.boxes) <= MOST_BOXES
    assert (rich.read.voxels, rich.kept.colours) == (8000, 4)


def test_close_colours_are_merged_before_the_shape_is_touched():
    greys = {spot: f"#8{shade}8080" for spot, shade in speckled(20).items()}

    assert carved(greys).kept == (8000, 1, (20, 20, 20))


@pytest.mark.parametrize("quarters", DIRECTIONS)
def test_a_long_animal_faces_x_however_it_was_drawn(quarters):
    model = tapir()
    for _ in range(quarters):
        model = {(14 - y, x, z): colour for (x, y, z), colour in model.items()}

    assert nose(fitted(carving(model), Footprint())) == (7, 0)


def test_a_figure_with_spread_arms_faces_magicavoxels_front():
    body, arms = block(range(6, 9), range(1, 4), range(9)), block(range(15), [2], [6])

    assert nose(fitted(carving(body | arms | {(7, 0, 8): RED}), Footprint())) == (1.5, 0)


def test_a_quarter_turn_takes_the_nose_to_y():
    assert nose(fitted(carving(tapir()), Footprint(), turns=1)) == (0, 7)


def test_it_fills_its_footprint_but_for_a_margin_and_stands_on_the_ground():
    model = carving(tapir())

    assert spans(fitted(model, Footprint())) == [(-7.5, 7.5), (-2.5, 2.5), (0, 10)]
    assert spans(fitted(model, Footprint(), size=50)) == [(-3.75, 3.75), (-1.25, 1.25), (0, 5)]
    # 31 units for 15 voxels, rounded down to 2.06 each.
    assert spans(fitted(model, Footprint(2, 1)))[0] == pytest.approx((-15.45, 15.45))
    assert footprint_under(fitted(model, Footprint(2, 1))) == (2, 1)


def test_a_tall_model_is_kept_low_enough_to_see_past():
    assert spans(fitted(carving(block([0], [0], range(9))), Footprint()))[2] == (0, 18)


@pytest.mark.parametrize("sides", [(1, 1, 1), (64, 1, 1), (1, 1, 64), (64, 64, 1)])
def test_every_fit_is_within_a_sprites_bounds(sides):
    model = carving(block(*map(range, sides)))

    for footprint, size in product(FOOTPRINTS.values(), (25, 150)):
        [box] = fitted(model, footprint, size=size)
        assert all(0.05 <= side <= 64 for side in (box.w, box.d, box.h))


def test_two_eyes_are_not_joined_through_the_head():
    head = block(range(15), range(5), range(5)) | block([7], (0, 4), [2], BLACK)

    assert len(eyes_of(fitted(carving(head), Footprint()))) == 2


def test_coats_take_neither_a_dark_mane_nor_spots_for_eyes():
    mane = {(x, 1, 8 + x % 2): BLACK for x in range(5, 12)}
    spots = block((5, 8, 11, 14), (0, 4), [5], BLACK) | {(9, 2, 7): CREAM}

    for model in (tapir() | mane, tapir() | spots):
        eyes = eyes_of(fitted(carving(model), Footprint()))
        assert sorted((eye.x, eye.y, eye.z) for eye in eyes) == [(4.5, -1.5, 9), (4.5, 0.5, 9)]
