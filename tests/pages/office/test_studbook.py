"""The studbook's page."""

import re

import pytest
from django.utils.html import escape, strip_tags

from apps.content.queries import live_content
from apps.expeditions.queries import areas_in_view
from apps.genetics.rules.coats import regional_coats
from apps.trade.queries.labs import labs_in_view
from apps.world.models import Site
from apps.zoo.models import Animal, Coat, Zoo
from apps.zoo.operations.bloodlines import name_animal, reveal_genes
from tests.support import worlds
from tests.support.breeder import ALBINO, CARRIER, couple
from tests.support.pages import text_of
from tests.support.ranger import republish
from tests.support.stud import LIVELY, baby_of, stud


@pytest.fixture
def world(db):
    return worlds.fixed_world(genetics_tuning={"default": LIVELY})


def plate(client, key, **query):
    page = client.get("/studbook/", query).text
    return re.search(rf'<li id="coat-{key}".*?</li>', page, re.S)[0]


def words(markup):
    return " ".join(strip_tags(markup).split())


def breed_an_albino(zoo):
    return baby_of(zoo, stud(zoo, *ALBINO), stud(zoo, *ALBINO))


def test_a_coat_is_a_silhouette_until_had_and_an_invitation_until_bred(owner, zoo):
    assert "missing" in plate(owner, "rabbit-albino")
    assert "/coats/" not in owner.get("/studbook/").text

    name_animal(zoo.pk, stud(zoo, *ALBINO).id, "<b>Snow")

    had = plate(owner, "rabbit-albino")
    assert "missing" not in had
    assert "&lt;b&gt;Snow Born here: 0 Nobody has bred it. Be the first!" in words(had)
    assert set(re.findall(r"/coats/(\w+)/", owner.get("/studbook/").text)) == {"albino"}
    assert "/coats/" not in owner.get("/studbook/?level=2").text


def test_the_first_breeder_is_named_to_all_until_its_zoo_closes(owner, zoo, stranger):
    breed_an_albino(stranger)
    assert f"First bred by {escape(stranger.site.name)}." in plate(owner, "rabbit-albino")
    Zoo.objects.filter(pk=stranger.pk).update(tenure=stranger.tenure + 1)
    assert "First bred by a zoo that has closed." in plate(owner, "rabbit-albino")


def test_a_birth_is_counted_and_outlasts_its_coat_being_retired(owner, zoo):
    breed_an_albino(zoo)
    republish(Coat, "albino", retired=True)
    assert words(plate(owner, "rabbit-albino")).endswith("here: 1 You bred it first in the world!")
    assert "1Rare coats bred 1World firsts" in text_of(owner.get("/studbook/")).replace("1 ", "1")
    assert 'id="coat-duck-albino"' not in owner.get("/studbook/").text


def test_a_carrier_is_pointed_out_only_once_tested(owner, zoo):
    ada, _ = couple(zoo, CARRIER)
    before = plate(owner, "rabbit-albino")
    Animal.objects.filter(pk=ada.id).update(carried="common")
    assert plate(owner, "rabbit-albino") == before
    Animal.objects.filter(pk=ada.id).update(carried="albino")
    reveal_genes(zoo.pk, ada.id)
    assert "Ada Your own carrier" in words(plate(owner, "rabbit-albino"))


def test_labs_and_zones_are_named_for_their_regions_coats_while_in_view(owner, zoo):
    content = live_content()
    lab = labs_in_view(zoo, content)[0]
    coats = regional_coats(content, "rabbit", lab.site.spot)
    said = f"{lab.site.name} Carried by {50 // len(coats)}% of those sold"
    assert said in words(plate(owner, f"rabbit-{coats[0]}"))
    page = owner.get("/studbook/").text
    zones = {int(each) for each in re.findall(r'href="/zones/(\d+)/"', page)}
    assert zones
    assert zones <= {area.site_id for area, _ in areas_in_view(zoo, content)}

    Site.objects.filter(kind__in=["lab", "zone"]).update(x=90_000)

    assert "In no lab or zone in view." in plate(owner, f"rabbit-{coats[0]}")


@pytest.mark.parametrize("level", ["", "0", "99", "two"])
def test_a_level_that_does_not_exist_opens_the_first(owner, level):
    assert plate(owner, "rabbit-common", level=level)


def test_an_animals_page_leads_to_its_species(owner, zoo):
    fox = stud(zoo, species="fox")
    page = owner.get(f"/animals/{fox.id}/bloodline/").text
    assert 'id="species-fox"' in owner.get(re.search(r'href="(/studbook/[^#]+)#', page)[1]).text
