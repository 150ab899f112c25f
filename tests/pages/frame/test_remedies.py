"""A warning names the true cause, and its remedy is on the page that it leads to."""

import pytest
from django.urls import reverse

from apps.zoo.models import Animal
from apps.zoo.operations.store import editing
from apps.zoo.queries import estate_of
from tests.support.api import Caller
from tests.support.game import building, give_animal, place_starters
from tests.support.market import expire_at, put_up
from tests.support.pages import forms_in, set_ground, text_of


def test_a_missed_ration_is_cleared_by_the_button_under_its_warning(zoo, owner):
    hungry, _ = place_starters(zoo)
    with editing(zoo.pk) as edit:
        edit.estates[zoo.pk].animal(hungry.id).missed_ration = True

    page = owner.get(f"/zoo/?animal={hungry.id}")

    assert "Upgrade the food store" not in text_of(page)
    [danger] = Caller(zoo.owner).read("zoo/")["animals"][0]["dangers"]
    assert danger["remedy"].startswith("It missed its ration")
    assert danger["remedy"] in text_of(page)
    owner.post(reverse("feed"), dict(forms_in(page.text))[reverse("feed")])
    assert not Animal.objects.get(pk=hungry.id).dangers


def test_a_warning_links_to_the_building_that_would_clear_it(zoo, owner):
    set_ground(zoo, estate_of(zoo.pk).cells, "prairie", 18)
    place_starters(zoo)
    fox, *_, sixth = (give_animal(zoo, "fox", at=(x, 3)) for x in (2, 3, 4, 5))

    for animal, kind in ((fox, "research"), (sixth, "food")):
        panel = owner.get(f"/zoo/?animal={animal.id}").text.partition('id="panel-title"')[2]
        assert f'href="/zoo/?building={building(zoo, kind).id}"' in panel
    assert "Upgrade the food store" in panel


@pytest.mark.parametrize(
    "page", ["/market/my-lots/", "/lots/{lot.id}/", "/zoo/?animal={lot.animal_id}"]
)
def test_each_page_of_a_failed_sale_has_the_three_ways_out(zoo, owner, page):
    lot = put_up(zoo)
    expire_at(lot.ends_at)

    shown = text_of(owner.get(page.format(lot=lot)))

    assert [shown.count(label) for label in ("Take back", "List again", "Sell to a lab")] == [1] * 3
