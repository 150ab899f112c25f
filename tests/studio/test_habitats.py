"""Designers' forms for needs, decorations and habitat settings, and what a draft is warned of."""

import json

import pytest
from django.db.models import F

from apps.adviser.queries import catchment_of, surroundings_of
from apps.adviser.rules.forecast import forecast
from apps.cities.queries import next_sky
from apps.content.operations import publish
from apps.content.queries import draft_tables, live_content
from apps.studio import earnings
from apps.studio.earnings import earnings_under
from apps.studio.rules.draft_warnings import warnings_in
from apps.world.queries import the_world
from apps.zoo.models import DecorationKind, HabitatTuning, Species, SpeciesNeeds, Zoo
from apps.zoo.operations import actions, habitats
from apps.zoo.queries import estate_of
from apps.zoo.rules.habitats.content import needs_of
from tests.support.admin_forms import PUBLISH, add_hare, admin_url, form_url, submit
from tests.support.content import fixed_tables, pending_changes
from tests.support.game import place_starters, run_ticks


def test_needs_are_given_on_the_form_of_their_species(designer):
    url = form_url(Species, "fox")
    assert submit(designer, url).status_code == 302
    assert pending_changes() == []

    given = {"room": 4, "smallest_group": 1, "largest_group": 2}
    given["likes"] = json.dumps([{"decoration": "burrow"}])
    submit(designer, url, {f"needs-0-{name}": value for name, value in given.items()}, "_publish")
    needs = needs_of(live_content(), "fox")
    assert (needs.key, needs.room, needs.liked) == ("fox", 4, {"burrow"})

    refused = submit(designer, url, {"needs-0-smallest_group": 3})
    assert "The maximum must be above the minimum." in refused.text
    assert "needs-1-room" not in designer.get(url).text


def test_a_duplicate_has_the_needs_of_its_original(designer):
    assert add_hare(designer).status_code == 302
    hare, rabbit = (SpeciesNeeds.objects.get(key=key).as_row() for key in ("hare", "rabbit"))
    assert hare == rabbit | {"key": "hare", "species": "hare"}


def test_a_decoration_says_who_likes_it(designer):
    link = f'<a href="{form_url(Species, "duck")}#needs-group">Duck</a>'
    assert link in designer.get(admin_url(DecorationKind)).text
    assert link in designer.get(form_url(DecorationKind, "raft")).text
    assert link not in designer.get(form_url(DecorationKind, "burrow")).text
    assert designer.get(admin_url(DecorationKind, "add")).status_code == 200


def test_the_settings_show_what_their_curves_give(designer):
    url = form_url(HabitatTuning)
    submit(designer, url, most_appeal=9, far_appeal=0.5)
    page = submit(designer, url, most_appeal=0.5, halving_steps=0).text
    # 1 + 8 × 0.5³ at a welfare of 50, and 0.5 + 0.5 / 2 after the halving walk.
    assert "× 2.00" in page
    assert "× 0.75" in page


def test_enrichment_that_nobody_can_enjoy_is_warned_of():
    known = warnings_in(fixed_tables())
    tables = fixed_tables(
        species_needs={"duck": {"likes": []}},
        decorations={"feeder": {"grounds": [{"biome": "fresh_water"}]}},
    )
    new = [(each.key, each.field, each.params) for each in warnings_in(tables) if each not in known]
    assert new == [("feeder", "grounds", {"value": "rabbit"}), ("raft", "role", {})]


def daily_takings(zoo):
    catchment = catchment_of(zoo, next_sky(live_content(), the_world()))
    surroundings = surroundings_of(Zoo.objects.get(pk=zoo.pk), catchment)
    return forecast(estate_of(zoo.pk), live_content(), surroundings).takings


def test_the_impact_foretells_welfare_and_takings(designer, zoo, stranger):
    for each in (zoo, stranger):
        place_starters(each)
    habitats.decorate(zoo.pk, "burrow", 3, 3)
    submit(designer, form_url(HabitatTuning), button="_publish", most_appeal=4)
    run_ticks(1)
    before = [daily_takings(each) for each in (zoo, stranger)]

    # A pair is now half a group, which takes 7.5 from a welfare of 85.5 and of 75.5.
    SpeciesNeeds.objects.filter(key="rabbit").update(smallest_group=4)
    told, page = earnings_under(draft_tables()), designer.get(PUBLISH).text
    assert "Mean welfare: 80.5 → 73.0." in page
    assert "Rabbit · 80.5 → 73.0" in page
    assert "2 zoos earn less, by up to" in page

    publish()
    for each in (zoo, stranger):
        actions.note_presence(each.pk)
    Zoo.objects.update(drawing=F("attractiveness"))
    after = [daily_takings(each) for each in (zoo, stranger)]
    assert [list(side) for side in zip(*told.takings_by_zoo, strict=True)] == [
        pytest.approx(before),
        pytest.approx(after),
    ]


def test_saving_and_publishing_at_once_tells_the_impact(designer, zoo):
    place_starters(zoo)
    url = form_url(HabitatTuning)
    submit(designer, url, button="_publish", least_appeal=0.25, most_appeal=0.25)
    assert "1 zoo earns less, by" in designer.get(url).text


def test_a_large_world_is_sampled_and_a_quiet_change_says_so(designer, zoo, stranger, monkeypatch):
    monkeypatch.setattr(earnings, "MOST_ZOOS", 1)
    Species.objects.filter(key="duck").update(appeal=9)
    assert earnings_under(draft_tables()) is None
    for each in (zoo, stranger):
        place_starters(each)
    assert "Welfare and takings stay as they are" in designer.get(PUBLISH).text
    Species.objects.filter(key="rabbit").update(appeal=9)
    assert "a sample of 1 zoos out of 2" in designer.get(PUBLISH).text


def test_operators_see_decorations_and_names_with_a_zoo(operator, zoo):
    habitats.decorate(zoo.pk, "bench", 3, 3)
    habitats.name_habitat(zoo.pk, estate_of(zoo.pk).cells[3, 3].habitat, "<Dell>")
    page = operator.get(admin_url(Zoo, "change", zoo.pk)).text
    assert "bench" in page
    assert "&lt;Dell&gt;" in page
