"""Several designers share one draft."""

import json

import pytest
from django.utils import translation

from apps.content.models import Release
from apps.content.queries import live_content
from apps.trade.models import LabKind, LabOffer
from apps.zoo.models import BuildingKind, BuildingLevel, JournalEntry, Species
from apps.zoo.wording import tell
from tests.support.admin_forms import (
    PUBLISH,
    Controls,
    add_hare,
    admin_url,
    form_url,
    new_inline_row,
    submit,
)
from tests.support.content import pending_changes

TOLD = "Someone else saved this row while you were editing it"
BOTH = "You both changed this. Saving again keeps only what is shown below."


def rabbit():
    return Species.objects.get(key="rabbit")


def test_the_second_to_save_is_told_and_both_keep_their_work(designer, colleague):
    url = form_url(Species, "rabbit")
    opened = Controls(designer.get(url)).values
    desert = [{"biome": "prairie", "breeding": 1, "survival": 0.9}]
    submit(colleague, url, price=70, appeal=3, predator="on", habitats=json.dumps(desert))

    told = designer.post(url, opened | {"price": "80", "rations": "2.5", "_save": "1"})

    assert TOLD in told.text
    assert told.context["adminform"].form.errors["price"] == ["They saved: 70", BOTH]
    assert (rabbit().price, rabbit().rations) == (70, 1)

    # The editor's script fills this field from the widget's data, which the parser does not run.
    again = Controls(told).values | {"habitats": told.context["adminform"].form["habitats"].data}
    assert designer.post(url, again | {"_save": "1"}).status_code == 302
    row = rabbit()
    assert (row.price, row.rations) == (80, 2.5)
    assert (row.appeal, row.predator, row.habitats) == (3, True, desert)


def habitats(**breeding):
    return [{"biome": key, "breeding": score, "survival": 1} for key, score in breeding.items()]


def second_to_save(designer, colleague, theirs, mine):
    url = form_url(Species, "rabbit")
    Species.objects.filter(key="rabbit").update(habitats=habitats(prairie=1, forest=1))
    opened = Controls(designer.get(url)).values
    submit(colleague, url, habitats=json.dumps(theirs))
    told = designer.post(url, opened | {"habitats": json.dumps(mine), "_save": "1"})
    assert TOLD in told.text
    assert rabbit().habitats == theirs
    return told.context["adminform"].form["habitats"]


def test_edits_to_different_lines_of_a_table_are_merged(designer, colleague):
    theirs, mine = habitats(prairie=0.5, forest=1, desert=0.1), habitats(prairie=1, forest=0.2)
    field = second_to_save(designer, colleague, theirs, mine)
    assert json.loads(field.value()) == habitats(prairie=0.5, forest=0.2, desert=0.1)
    assert not field.errors


@pytest.mark.parametrize(
    ("theirs", "lines"),
    [
        (habitats(prairie=1, forest=0.5), ["Prairie · 1 · 1", "Forest · 0.5 · 1"]),
        (habitats(forest=1), ["Forest · 1 · 1"]),
    ],
)
def test_a_table_that_cannot_be_merged_is_shown_in_words(designer, colleague, theirs, lines):
    mine = habitats(prairie=1, forest=0.2)
    field = second_to_save(designer, colleague, theirs, mine)
    assert json.loads(field.value()) == mine
    assert field.errors == [*(f"They saved: {line}" for line in lines), BOTH]


def test_saving_an_untouched_form_does_not_undo_another_designer(designer, colleague):
    url = form_url(Species, "rabbit")
    opened = Controls(designer.get(url)).values
    submit(colleague, url, price=70)

    told = designer.post(url, opened | {"_save": "1"})

    assert TOLD in told.text
    assert Controls(told).values["price"] == "70"
    assert rabbit().price == 70


def test_the_same_change_saved_twice_is_no_conflict(designer, colleague):
    url = form_url(Species, "rabbit")
    opened = Controls(designer.get(url)).values
    submit(colleague, url, price=70)

    assert designer.post(url, opened | {"price": 70, "_save": "1"}).status_code == 302


def test_a_row_in_a_table_is_guarded_too(designer, colleague):
    url = form_url(BuildingKind, "food")
    opened = Controls(designer.get(url)).values
    submit(colleague, url, {"levels-1-price": 61, "levels-2-price": 181})

    assert TOLD in designer.post(url, opened | {"levels-1-price": 62, "_save": "1"}).text
    prices = BuildingLevel.objects.filter(key__in=["food_2", "food_3"]).values_list("price")
    assert sorted(prices) == [(61,), (181,)]


def test_numbers_are_edited_in_the_list_with_the_same_guard(designer, colleague):
    url = admin_url(Species) + "?q=rabbit"
    opened = Controls(designer.get(url)).values
    submit(colleague, url, {"form-0-price": 70})
    assert rabbit().price == 70

    assert TOLD in designer.post(url, opened | {"form-0-price": 80, "_save": "1"}).text
    assert rabbit().price == 70


def test_other_designers_changes_are_listed_before_they_go_live(designer, colleague):
    submit(colleague, form_url(Species, "duck"), price=70)

    response = submit(designer, form_url(Species, "rabbit"), button="_publish", price=80)

    assert response.url == PUBLISH
    assert Release.objects.count() == 1
    shown = designer.get(PUBLISH).context
    assert [(row.key, row.authors) for row in shown["others_changes"]] == [("duck", ["colleague"])]
    assert [row.key for row in shown["changes"]] == ["rabbit"]

    submit(designer, PUBLISH)
    submit(designer, form_url(Species, "duck"), button="_publish", price=75)
    assert live_content().get(Species.spec, "duck").price == 75


def test_only_what_was_reviewed_is_published(designer, colleague):
    submit(designer, form_url(Species, "rabbit"), price=80)
    reviewed = Controls(designer.get(PUBLISH)).values
    submit(colleague, form_url(Species, "duck"), price=70)

    response = designer.post(PUBLISH, reviewed | {"note": "Mine alone"})

    assert "The draft has changed since you looked" in response.text
    assert 'value="Mine alone"' in response.text
    assert Release.objects.count() == 1


def test_a_row_that_is_not_ready_stays_out_with_its_offer(designer):
    copy = f"{admin_url(Species, 'add')}?duplicate={rabbit().pk}"
    offer = new_inline_row("lab_offers", 0, lab=LabKind.objects.get().pk, weight=1, price_factor=3)
    habitats = json.dumps(rabbit().habitats)
    submit(designer, copy, offer, key="hare", not_ready="on", habitats=habitats)
    submit(designer, form_url(Species, "duck"), button="_publish", price=70)

    assert "hare" not in live_content().table(Species.spec)
    assert LabOffer.objects.filter(species__key="hare", published=False).count() == 1
    assert pending_changes() == []

    submit(designer, form_url(Species, "hare"), button="_publish", not_ready="")
    hare = live_content().get(Species.spec, "hare")
    assert (hare.price, hare.name.fr) == (50, "Lapin")
    assert any(offer.species == "hare" for offer in live_content().offered(LabOffer.spec))


def test_the_note_reaches_journals_in_each_language(designer, zoo):
    submit(designer, form_url(Species, "rabbit"), price=80)
    submit(designer, PUBLISH, note="Dearer {rabbits}", note_fr="Lapins plus chers", announce="on")

    entry = JournalEntry.objects.filter(zoo=zoo).first()
    assert tell(entry, live_content()) == "News: Dearer {rabbits}"
    with translation.override("fr"):
        assert tell(entry, live_content()).endswith("Lapins plus chers")


def test_a_note_stays_private_unless_asked(designer, zoo):
    before = JournalEntry.objects.count()
    submit(designer, form_url(Species, "rabbit"), price=80)
    submit(designer, PUBLISH, note="Dearer rabbits")

    assert (Release.objects.count(), JournalEntry.objects.count()) == (2, before)


def test_ticking_always_is_enough_for_a_standing_offer(designer):
    blank = Controls(designer.get(admin_url(Species, "add"))).values
    shown = {name: blank[f"lab_offers-__prefix__-{name}"] for name in ("weight", "price_factor")}
    offer = new_inline_row("lab_offers", 0, lab=LabKind.objects.get().pk, always="on", **shown)

    assert add_hare(designer, offer, button="_publish").status_code == 302
    assert any(offer.species == "hare" for offer in live_content().offered(LabOffer.spec))
