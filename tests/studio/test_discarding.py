"""Work that another designer discards or deletes is neither lost nor claimed to be saved."""

import re

import pytest

from apps.content.queries import Draft, authors_by_row
from apps.sprites.models import Sprite
from apps.trade.models import LabKind, LabOffer
from apps.zoo.models import Species
from tests.support.admin_forms import (
    Controls,
    add_hare,
    admin_url,
    form_url,
    new_inline_row,
    submit,
)

DISCARD = "/admin/draft/discard/"
TOLD = "colleague discarded unpublished work of yours"


def price_of(key):
    return Species.objects.get(key=key).price


def notice_url(client):
    page = client.get("/admin/").text
    assert TOLD in page
    return re.search(r'href="([^"]+)">See it, or bring it back', page)[1]


def an_offer():
    return new_inline_row("lab_offers", 0, lab=LabKind.objects.get().pk, weight=1, price_factor=4)


def save(client, url, page, **fields):
    return client.post(url, Controls(page).values | fields | {"_save": "1"})


def test_whoever_loses_work_is_told_and_brings_back_their_own(designer, colleague):
    submit(designer, form_url(Species, "rabbit"), price=70)
    add_hare(designer, an_offer(), not_ready="on")
    submit(colleague, form_url(Species, "duck"), price=99)
    submit(colleague, DISCARD)
    assert TOLD not in colleague.get("/admin/").text

    url = notice_url(designer)
    assert "<ins>70</ins>" in designer.get(url).text
    submit(designer, url)

    assert price_of("rabbit") == 70
    assert price_of("duck") != 99
    assert {table for table, _key in Draft().held_back} == {
        "species",
        "species_needs",
        "lab_offers",
    }
    assert list(authors_by_row()["species", "rabbit"].values()) == ["designer"]
    assert TOLD not in designer.get("/admin/").text


def test_work_comes_back_with_the_new_rows_that_it_needs(designer, colleague):
    boxes = Sprite.objects.get(key="block").boxes
    sprite = Sprite.objects.create(key="brick", boxes=boxes)
    submit(designer, form_url(Species, "rabbit"), sprite=sprite.pk)
    submit(colleague, DISCARD)

    submit(designer, notice_url(designer))

    assert Species.objects.get(key="rabbit").sprite.key == "brick"


def test_bringing_back_shows_a_later_edit_first(designer, colleague):
    submit(designer, form_url(Species, "rabbit"), price=70)
    submit(colleague, DISCARD)
    page = designer.get(url := notice_url(designer))
    submit(colleague, form_url(Species, "rabbit"), price=80)

    again = save(designer, url, page)

    assert [row.authors for row in again.context["conflicts"]] == [["colleague"]]
    assert price_of("rabbit") == 80


def test_the_notice_can_be_dismissed(designer, colleague):
    submit(designer, form_url(Species, "rabbit"), price=70)
    submit(colleague, DISCARD)

    submit(designer, notice_url(designer), button="dismiss")

    assert TOLD not in designer.get("/admin/").text
    assert price_of("rabbit") == 50


def test_a_deleted_row_is_kept_for_its_author(designer, colleague):
    add_hare(designer, price=70)
    hare = Species.objects.get(key="hare")
    colleague.post(admin_url(Species, "delete", hare.pk), {"post": "yes"})

    submit(designer, notice_url(designer))

    assert price_of("hare") == 70


def test_a_form_left_open_keeps_its_discarded_value(designer, colleague):
    submit(designer, url := form_url(Species, "rabbit"), price=70)
    page = designer.get(url)
    submit(colleague, DISCARD)

    told = save(designer, url, page)

    assert "colleague discarded the draft while this form was open" in told.text
    assert price_of("rabbit") == 50
    assert save(designer, url, told).status_code == 302
    assert price_of("rabbit") == 70


def test_a_discarded_row_of_a_table_is_offered_again(designer, colleague):
    url, offers = form_url(Species, "rabbit"), LabOffer.objects.filter(species__key="rabbit")
    lab, count = LabKind.objects.get().pk, offers.count()
    submit(designer, url, new_inline_row("lab_offers", count, lab=lab, weight=7, price_factor=4))
    page = designer.get(url)
    submit(colleague, DISCARD)

    told = save(designer, url, page)

    assert "Someone deleted or discarded rows of this table" in told.text
    assert save(designer, url, told).status_code == 302
    assert (offers.count(), offers.get(published=False).weight) == (count + 1, 7)


def test_the_form_of_a_discarded_row_adds_it_back(designer, colleague):
    add_hare(designer, an_offer())
    page = designer.get(url := form_url(Species, "hare"))
    submit(colleague, DISCARD)

    told = save(designer, url, page, price=71)

    assert "Someone deleted or discarded this row" in told.text
    assert save(designer, told.context["form_url"], told).status_code == 302
    assert price_of("hare") == 71
    assert LabOffer.objects.get(species__key="hare").price_factor == 4


def test_a_list_saves_the_rows_that_are_left(designer, colleague):
    add_hare(designer)
    page = designer.get(url := admin_url(Species))
    place = [row.key for row in page.context["cl"].result_list].index("rabbit")
    submit(colleague, DISCARD)

    saved = save(designer, url, page, **{f"form-{place}-price": 71})

    assert price_of("rabbit") == 71
    assert "deleted while this list was open" in designer.get(saved.url).text


@pytest.mark.parametrize("typed", [{"key": "leveret"}, {"not_ready": "on"}])
def test_a_save_says_what_publishing_has_fixed_meanwhile(designer, colleague, typed):
    add_hare(designer)
    page = designer.get(url := form_url(Species, "hare"))
    submit(colleague, "/admin/draft/")

    assert "published while you were editing" in save(designer, url, page, **typed).text
