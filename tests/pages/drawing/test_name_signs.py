from xml.etree.ElementTree import fromstring

from django.template.loader import render_to_string

from apps.pages.drawing import jinja
from apps.pages.drawing.picture import picture
from apps.zoo.rules.habitats.regions import plan_naming
from tests.support.drawing import sketch


def test_only_a_named_habitat_has_a_sign_and_its_name_stays_text():
    zoo, name = sketch("Tpp ffp"), '</text><a href="x">&'
    plan_naming(zoo.estate, zoo.content, zoo.layout.habitat_at[1, 2].id, name).apply(zoo.estate)
    drawn = {"picture": picture(zoo.estate, zoo.content)}
    signs = fromstring(render_to_string("zoo/name-signs.html", drawn, using=jinja.ENGINE))
    assert [text.text for text in signs.iter("text")] == [name]
