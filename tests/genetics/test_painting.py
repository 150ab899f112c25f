"""The recolouring rule, and the coats that ship."""

from dataclasses import replace
from itertools import combinations

import pytest

from apps.genetics.rules.coats import rare_coats
from apps.genetics.rules.content import Coat, Swap
from apps.genetics.rules.likeness import wardrobe
from apps.genetics.rules.painting import difference, eyes_of, painted, replaceable
from apps.sprites.rules.boxes import Box, Sprite
from apps.sprites.rules.colours import distance, perceived
from apps.zoo.rules.content import Species
from tests.support.content import fixed_content, starter_content

BODY = Box(-4, -3, 1, 8, 6, 6, "#808080")
EYE = Box(4, 1, 5, 0.25, 1, 1, "#221c22")
NOSE = Box(4, -0.5, 3, 0.25, 1, 1, "#221c22")
BEAK = Box(4, -1, 1, 2, 2, 1, "#ff9420")
STARTER = starter_content()


def coat(**changes):
    blue = {"dark": "#000040", "light": "#4080c0", "eyes": "#ffc83d"}
    return replace(fixed_content().get(Coat, "black"), **blue | changes)


def colours(boxes, **changes):
    return [box.colour for box in painted(boxes, coat(**changes))]


def test_distances_are_those_of_cielab():
    assert distance("#000000", "#ffffff") == pytest.approx(100, abs=0.1)
    assert perceived("#ff0000") == pytest.approx((53.24, 80.09, 67.20), abs=0.1)


def test_fur_runs_from_the_dark_colour_to_the_light():
    stripes = [replace(BODY, colour="#000000"), replace(BODY, colour="#ffffff")]
    assert colours(stripes) == ["#000040", "#4080c0"]
    assert colours([BODY]) == ["#204080"]


def test_tint_says_how_far_fur_goes():
    assert colours([BODY], tint=0) == ["#808080"]
    assert colours([BODY], tint=0.5) == ["#506080"]


def test_a_replaced_colour_is_not_tinted_whatever_its_case():
    assert colours([BODY, BEAK], swaps=(Swap("#FF9420", "#123456"),))[1] == "#123456"


def test_eyes_take_their_colour_and_details_keep_theirs():
    assert colours([BODY, EYE, NOSE, BEAK])[1:] == ["#ffc83d", NOSE.colour, BEAK.colour]


@pytest.mark.parametrize(("fur", "eye"), [("#000000", "#ffffff"), ("#ffffff", "#221c22")])
def test_an_eye_never_melts_into_its_face(fur, eye):
    assert colours([BODY, EYE], dark=fur, light=fur, eyes=fur) == [fur, eye]


def test_a_colour_that_only_eyes_have_is_not_offered_for_replacing():
    assert replaceable([BODY, EYE, BEAK]) == [BODY.colour, BEAK.colour]


def test_any_sprite_can_be_painted():
    assert colours([]) == []
    assert colours([EYE]) == ["#204080"]


@pytest.mark.parametrize("species", STARTER.offered(Species), ids=lambda each: each.key)
def test_a_starter_species_has_coats_that_can_be_told_apart(species):
    coats = rare_coats(STARTER, species.key)
    own, general = ([each for each in coats if bool(each.species) is it] for it in (True, False))
    assert len(coats) >= 3
    assert own
    for rarer in own:
        assert all(
            rarer.weight < each.weight and rarer.rank > each.rank and rarer.price > each.price
            for each in general
        )

    boxes = STARTER.get(Sprite, species.sprite).boxes
    looks = wardrobe(boxes, {each.key: each for each in coats})
    for one, other in combinations(looks, 2):
        assert difference(looks[one], looks[other]) >= 25, (one, other)

    eyes = eyes_of(boxes)
    assert len(eyes) >= 2
    for each in coats:
        lightness = [perceived(box.colour).lightness for box in looks[each.key]]
        for eye, face in eyes.items():
            assert abs(lightness[boxes.index(eye)] - lightness[boxes.index(face)]) >= 25, each.key
