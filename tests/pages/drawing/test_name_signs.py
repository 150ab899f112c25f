import re
from xml.etree.ElementTree import fromstring

from django.template.loader import render_to_string

from apps.pages.drawing import jinja
from apps.pages.drawing.geometry import cell_under, on_screen
from apps.pages.drawing.picture import picture
from apps.zoo.rules.habitats.regions import plan_naming
from tests.support.drawing import sketch


def test_only_a_named_habitat_has_a_sign_and_its_name_stays_text():
    zoo, name = sketch("Tpp ffp"), '</text><a href="x">&'
    plan_naming(zoo.estate, zoo.content, zoo.layout.habitat_at[1, 2].id, name).apply(zoo.estate)
    drawn = {"picture": picture(zoo.estate, zoo.content)}
    signs = fromstring(render_to_string("zoo/name-signs.html", drawn, using=jinja.ENGINE))
    assert [text.text for text in signs.iter("text")] == [name]


def test_a_board_lies_over_its_own_habitat_rather_than_the_one_behind():
    # The animals stand where the sign would go. A large zoo has large signs.
    animals = [("rabbit", *at) for at in ((7, 6), (5, 7), (8, 7))]
    rows = ["T" + "f" * 11, *["f" * 12] * 3, *["ffffppppffff"] * 3, *["f" * 12] * 5]
    zoo = sketch(" ".join(rows), animals)
    pen = zoo.layout.habitat_at[5, 5]
    plan_naming(zoo.estate, zoo.content, pen.id, "The warren").apply(zoo.estate)
    [sign] = picture(zoo.estate, zoo.content).name_signs
    across, down, scale = map(float, re.findall(r"-?[\d.]+", sign.transform))
    assert cell_under(across, down - 20 * scale) in pen.cells


def test_a_point_of_the_screen_is_over_the_cell_drawn_there():
    assert [cell_under(*on_screen(*at)) for at in ((0.5, 0.5), (2.9, 4.1))] == [(1, 1), (3, 5)]
