from dataclasses import replace
from itertools import permutations
from xml.etree import ElementTree

import pytest

from apps.sprites.rules.boxes import Box, Sprite, back_to_front
from apps.sprites.rules.drawing import draw, frame, sheet

CUBE = Box(0, 0, 0, 2, 2, 2, "#646464")


def test_a_quarter_turn_takes_the_nose_from_x_to_y():
    nose = Box(4, -1, 3, 3, 2, 1, "#000000")

    assert nose.turned(1) == Box(-1, 4, 3, 2, 3, 1, "#000000")
    assert nose.turned(2) == Box(-7, -1, 3, 3, 2, 1, "#000000")
    assert nose.turned(4) == nose


def test_a_box_is_three_shaded_faces():
    # 100 loses 6 % on the left and 24 % on the right, and gains 14 % of 155 on top.
    assert draw((CUBE,)) == (
        '<path fill="#5e5e5e" d="M-4 -2 0 0 0 4 -4 2z"/>'
        '<path fill="#4c4c4c" d="M4 2 0 4 0 0 4 -2z"/>'
        '<path fill="#7a7a7a" d="M0 -4 4 -2 0 0 -4 -2z"/>'
    )
    assert frame([CUBE]) == (-6, -6, 12, 12)


def test_a_hidden_face_is_left_out():
    lid = replace(CUBE, z=2, colour="#000000")

    assert "#7a7a7a" not in draw((CUBE, lid))
    assert "#5e5e5e" in draw((CUBE, lid))
    assert "#7a7a7a" in draw((CUBE, replace(lid, w=1)))


def test_faces_of_one_colour_share_a_path_unless_another_comes_between():
    apart, upper = replace(CUBE, x=9), replace(CUBE, z=3)
    between = replace(CUBE, z=2, w=1, h=1, colour="#000000")

    assert draw((CUBE, apart)).count("<path") == 3
    assert draw((CUBE, between, upper)).count("#5e5e5e") == 2


@pytest.mark.parametrize("axis", ["x", "y", "z"])
def test_the_nearer_or_higher_box_is_painted_last(axis):
    near = replace(CUBE, **{axis: 2})

    assert back_to_front([near, CUBE]) == back_to_front([CUBE, near]) == [CUBE, near]


def test_a_wide_roof_covers_its_post_whatever_the_listed_order():
    floor, roof = Box(-9, -9, -1, 18, 18, 1, "#111111"), Box(-9, -9, 2, 18, 18, 1, "#222222")

    for listed in permutations([floor, CUBE, roof]):
        assert back_to_front(listed) == [floor, CUBE, roof]


def test_of_two_boxes_that_pass_through_each_other_the_later_wins():
    other = replace(CUBE, x=1)

    assert back_to_front([other, CUBE]) == [other, CUBE]
    assert back_to_front([CUBE, other]) == [CUBE, other]


def test_turning_round_reverses_the_order():
    boxes = (CUBE, replace(CUBE, x=2, colour="#000000"))

    def black_is_last(direction):
        drawn = draw(boxes, direction)
        return drawn.index("#242424") > drawn.index("#7a7a7a")

    assert [black_is_last(direction) for direction in range(4)] == [True, True, False, False]


def test_the_sheet_has_four_symbols_only_for_what_turns():
    sprites = [Sprite(key="fox", boxes=(CUBE,), turns=True), Sprite(key="rock", boxes=(CUBE,))]

    ids = [symbol.get("id") for symbol in ElementTree.fromstring(sheet(sprites))]

    assert ids == ["fox.0", "fox.1", "fox.2", "fox.3", "rock.0"]
