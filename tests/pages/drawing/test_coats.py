"""Animals are drawn in their coats, from sheets that a page loads only if it shows them."""

import re

import pytest
from django.urls import reverse

from apps.content.operations import publish
from apps.expeditions.rules.content import Difficulty, ZoneKind
from apps.expeditions.rules.zones import Area
from apps.genetics.rules.heredity import Genome
from apps.genetics.rules.traits import GENES
from apps.pages.drawing import art, figures
from apps.pages.ranger.presenters.stage import stage_of
from apps.trade.operations.selling import sell_to_lab
from apps.world.rules.geometry import Spot
from apps.zoo.models import Coat
from tests.support.game import give_animal
from tests.support.market import skip_to
from tests.support.sandbox import Sandbox

GOLDEN = Genome("golden", "albino")


def sheets_in(page):
    return set(re.findall(r'/coats/[^#"]+', page.text))


# A day in spring, and a night in winter.
@pytest.mark.parametrize("tick", [3, 3 * 28 * 24 + 15])
def test_a_page_loads_only_the_coats_that_it_shows(owner, zoo, tick):
    skip_to(tick)
    assert sheets_in(owner.get("/zoo/")) == set()
    give_animal(zoo, "rabbit", at=(1, 3), genome=GOLDEN)

    [url] = sheets_in(owner.get("/zoo/"))

    sheet = owner.get(url)
    assert url.startswith("/coats/golden/")
    assert {each.split(".")[0] for each in re.findall(r'id="([^"]+)', sheet.text)} == {"block"}
    assert sheets_in(owner.get(reverse("visit", args=[zoo.site_id]))) == {url}
    assert "immutable" in sheet["Cache-Control"]
    assert "Cookie" not in sheet.get("Vary", "")


def test_a_repainted_coat_has_a_new_address(owner, zoo):
    give_animal(zoo, "rabbit", at=(1, 3), genome=GOLDEN)
    [old] = sheets_in(owner.get("/zoo/"))
    Coat.objects.filter(key="golden").update(dark="#000000", light="#000000", retired=True)
    publish(None)

    [new] = sheets_in(owner.get("/zoo/"))

    assert owner.get(old).url == new
    assert 'fill="#000000"' in owner.get(new).text


@pytest.mark.parametrize("pair", ["tartan/block", "common/block", "golden/unicorn"])
def test_an_unknown_coat_or_sprite_is_not_found(world, client, pair):
    assert client.get(f"/coats/{pair}/any.svg").status_code == 404


def test_stature_is_the_size_at_which_an_animal_is_drawn():
    box = Sandbox(genetics_tuning={"default": {"stature_size": 0.2}})
    average, tall = (
        box.put("rabbit", 1, 2),
        box.put("rabbit", 2, 2, genome=Genome(genes="2" * GENES)),
    )

    usual, large = figures.animals(box.estate, box.content)
    assert large.scale == pytest.approx(1.2 * usual.scale)
    wide, close = (
        art.animal_portrait(box.content, each).view_box.split() for each in (average, tall)
    )
    assert float(wide[2]) == pytest.approx(1.2 * float(close[2]), rel=1e-4)


def test_the_journal_pictures_a_rare_animal_in_its_coat(owner, zoo):
    animal = give_animal(zoo, "rabbit", at=(1, 3), genome=GOLDEN)
    sell_to_lab(zoo.pk, animal.id)

    [url] = sheets_in(owner.get(reverse("journal")))
    assert url.startswith("/coats/golden/")


def test_a_rescued_animal_stands_in_its_coat():
    box = Sandbox()
    kind, difficulty = box.content.offered(ZoneKind)[0], box.content.offered(Difficulty)[0]
    area = Area(1, "", kind, difficulty, Spot(0, 0))

    stage = stage_of(box.content, area, "", rescued=box.put("rabbit", 1, 2, genome=GOLDEN))

    [rescued] = (figure for figure, _ in stage.cast if figure.kind == "rescued")
    assert rescued.href.startswith("/coats/golden/")
