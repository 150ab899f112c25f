import pytest
from django.contrib.auth.models import Group, Permission

from apps.content.models import Release
from apps.content.queries import live_content
from apps.trade.models import LabKind, LabOffer
from apps.trade.operations.selling import sell_to_lab
from apps.zoo.models import CareTuning, Danger, Species
from apps.zoo.queries import estate_of
from tests.support.admin_forms import PUBLISH, form_url, submit
from tests.support.content import pending_changes


def test_players_meet_a_change_only_once_it_is_published(designer, zoo):
    first, second = estate_of(zoo.pk).animals

    submit(designer, form_url(Species, "rabbit"), price=80)
    assert sell_to_lab(zoo.pk, first.id) == 25  # Labs pay half of 50.

    submit(designer, PUBLISH, note="Dearer rabbits")
    assert sell_to_lab(zoo.pk, second.id) == 40
    release = Release.objects.first()
    assert (release.number, release.note) == (2, "Dearer rabbits")
    assert release.author.username == "designer"
    assert "Dearer rabbits" in designer.get("/admin/content/release/").text


def test_the_banner_counts_changes_and_their_page_lists_them(designer):
    assert "Everything is published." in designer.get("/admin/").text
    submit(designer, form_url(Species, "rabbit"), price=80, appeal=2)
    submit(designer, form_url(CareTuning), ration_price=4)

    for url in ("/admin/", "/admin/world/season/", form_url(Species, "duck")):
        page = designer.get(url).text
        assert "2 unpublished changes" in page
        assert f'href="{PUBLISH}"' in page
    page = designer.get(PUBLISH).text
    assert f'<a href="{form_url(Species, "rabbit")}">Rabbit</a>' in page
    assert "<del>50</del>" in page
    assert "Price of a ration" in page
    assert Release.objects.count() == 1


def test_changes_name_the_rows_that_they_refer_to(designer):
    Species.objects.filter(key="rabbit").update(habitats=Species.objects.get(key="duck").habitats)
    LabOffer.objects.filter(species__key="rabbit").update(species=Species.objects.get(key="duck"))

    page = designer.get(PUBLISH).text

    assert "<del>Rabbit</del>" in page
    assert "Fresh water" in page
    assert "fresh_water" not in page


def test_save_and_publish(designer):
    submit(designer, form_url(Species, "rabbit"), button="_publish", price=80)

    assert live_content().get(Species.spec, "rabbit").price == 80
    assert pending_changes() == []


def test_a_form_with_a_fault_publishes_nothing(designer):
    submit(designer, form_url(Species, "duck"), price=70)

    response = submit(designer, form_url(Species, "rabbit"), button="_publish", coldest=19)

    assert list(response.context["adminform"].form.errors) == ["ideal_temperature"]
    assert Release.objects.count() == 1


def test_a_refusal_names_and_links_the_field_and_keeps_the_edit(designer):
    url = form_url(Danger, "hunger")

    response = submit(designer, url, button="_publish", ticks=100)

    assert response.url == PUBLISH
    for page in (designer.get(PUBLISH).text, submit(designer, PUBLISH).text):
        assert "Nothing was published." in page
        assert f'<a href="{url}#id_ticks">Danger “hunger”, delay: A danger must last' in page
    assert Danger.objects.get(key="hunger").ticks == 100
    assert Release.objects.count() == 1


def test_a_fault_in_an_inline_row_links_to_its_table(designer):
    LabOffer.objects.filter(key="fox").update(price_factor=0.5)
    url = form_url(LabKind, "station")

    assert f'"{url}#offers-group">Lab offer “fox”, price factor:' in designer.get(PUBLISH).text
    assert 'id="offers-group"' in designer.get(url).text


def test_a_fault_of_a_whole_table_links_to_its_list(designer):
    LabKind.objects.update(weight=0)

    assert '<li><a href="/admin/trade/labkind/">Kind of lab' in designer.get(PUBLISH).text


def test_publishing_twice_makes_one_release(designer):
    submit(designer, form_url(Species, "rabbit"), price=80)
    submit(designer, PUBLISH)

    url = submit(designer, form_url(Species, "rabbit"), button="_publish").url
    assert "nothing new to publish" in designer.get(url).text
    assert Release.objects.count() == 2


@pytest.mark.parametrize("note", ["x" * 301, "a\0b"])
def test_a_bad_note_is_refused(designer, note):
    submit(designer, form_url(Species, "rabbit"), price=80)

    assert "note" in designer.post(PUBLISH, {"note": note}).context["form"].errors
    assert Release.objects.count() == 1


def test_publishing_takes_its_own_permission(designer, operator):
    publishing = Permission.objects.get(codename="add_release")
    Group.objects.get(name="Designers").permissions.remove(publishing)
    url = form_url(Species, "rabbit")

    assert "Save and publish" not in designer.get(url).text
    assert submit(designer, url, button="_publish", price=80).status_code == 403
    assert designer.post(PUBLISH).status_code == operator.post(PUBLISH).status_code == 403
