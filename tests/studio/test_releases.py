"""The review before publishing, rolling back, and discarding."""

from django.urls import reverse

from apps.content.models import Release
from apps.content.operations import publish, read_packs, roll_back, write_draft
from apps.content.queries import draft_tables, live_content, live_tables
from apps.content.rules.changes import by_id
from apps.core.rules.randomness import seeded
from apps.equipment.models import Affix
from apps.equipment.operations import with_ranger
from apps.equipment.queries import kit_of
from apps.equipment.rules.content import Weapon
from apps.equipment.rules.items import generate
from apps.game.queries.audit import audit
from apps.studio.rules.draft_warnings import warnings_in
from apps.zoo.models import Species
from apps.zoo.queries import estate_of
from tests.support.admin_forms import PUBLISH, Controls, form_url, submit
from tests.support.content import fixed_tables, pending_changes
from tests.support.game import give_animal, place_starters, run_ticks


def copy_row(table, key, /, **values):
    write_draft({table: [by_id(live_tables())[table, key] | values]})


def test_the_diff_shows_each_field_and_only_the_lines_that_change(designer):
    rabbit = Species.objects.get(key="rabbit")
    rabbit.habitats[1]["breeding"], rabbit.price = 0.25, 80
    rabbit.save()

    [change] = designer.get(PUBLISH).context["changes"]

    assert change.fields == [
        ("reference price", ["50"], ["80"]),
        (
            "biome scores",
            ["biome Forest, breeding score 0.7, survival score 0.9"],
            ["biome Forest, breeding score 0.25, survival score 0.9"],
        ),
    ]


def test_the_impact_counts_the_animals_that_the_tick_then_endangers(designer, zoo, stranger):
    for each in (zoo, stranger):
        place_starters(each)
    give_animal(zoo, "fox", at=(3, 3))
    give_animal(zoo, "fox", at=(4, 3))
    # Foxes already lack research; at 19 °C and above, the prairie's 18 °C is too cold as well.
    response = submit(
        designer, form_url(Species, "fox"), button="_publish", coldest=19, ideal_temperature=20
    )
    assert response.url == PUBLISH
    assert "This puts 2 animals in 1 zoo in danger." in designer.get(PUBLISH).text

    submit(designer, PUBLISH)
    run_ticks(1)
    cold = [
        a.species
        for z in (zoo, stranger)
        for a in estate_of(z.pk).animals
        if "temperature" in a.dangers
    ]
    assert cold == ["fox", "fox"]


def test_warnings_name_what_nothing_supplies_fits_or_translates():
    known = warnings_in(fixed_tables())
    tables = fixed_tables(
        lab_offers={"fox": {"weight": 0}},
        affixes={"fury": {"applies_to_weapons": False}},
        species={"duck": {"description_fr": ""}},
    )

    new = [(each.table, each.key, each.field) for each in warnings_in(tables) if each not in known]

    assert new == [
        ("species", "fox", "key"),
        ("affixes", "fury", "key"),
        ("species", "duck", "description_fr"),
    ]


def test_the_starter_content_has_no_warning(settings):
    assert warnings_in(read_packs(settings.STARTER_CONTENT)) == []


def test_a_warning_informs_and_does_not_block(designer):
    url = form_url(Affix, "fury")
    submit(designer, url, button="_publish", applies_to_weapons="")

    assert "It fits no weapon and no armour." in designer.get(url).text
    assert Release.objects.count() == 2


def test_rolling_back_retires_newer_rows_and_players_keep_what_they_own(designer, zoo):
    copy_row("species", "rabbit", key="hare")
    copy_row("weapons", "sword", key="sabre", attack=9)
    Species.objects.filter(key="duck").update(price=70)
    publish()
    hare = give_animal(zoo, "hare", at=(3, 3))
    with with_ranger(zoo.pk) as editing:
        sabre = generate(editing.content, editing.content.get(Weapon, "sabre"), seeded(1))
        editing.kit.stow(editing.content, sabre)
    Species.objects.filter(key="duck").update(appeal=9)

    submit(designer, reverse("studio_roll_back", args=[1]))
    run_ticks(2)

    live = live_content()
    assert (live.release, Release.objects.first().note) == (3, "Back to release 1.")
    assert live.get(Species.spec, "hare").retired
    assert live.get(Species.spec, "duck").price == 50
    assert [(change.id, change.fields) for change in pending_changes()] == [
        (("species", "duck"), ["appeal"])
    ]
    assert estate_of(zoo.pk).animal(hare.id).footprint == ((3, 3),)
    assert kit_of(zoo.pk).items == [sabre]
    assert audit() == []


def test_rolling_forward_again_brings_the_rows_back(world):
    copy_row("species", "rabbit", key="hare")
    publish()
    second = live_tables()

    roll_back(1)
    roll_back(2)

    assert live_tables() == draft_tables() == second


def test_a_zone_and_its_only_enemy_can_be_rolled_back_together(world):
    copy_row("enemies", "poacher", key="bandit")
    copy_row(
        "zones", "meadow", key="pass", enemies=[{"enemy": "bandit", "weight": 1, "from_rank": 1}]
    )
    publish()

    assert roll_back(1).number == 3


def test_a_release_shows_what_it_changed(designer):
    submit(designer, form_url(Species, "rabbit"), button="_publish", price=80)

    page = designer.get("/admin/content/release/2/change/", follow=True).text
    assert "<del>50</del>" in page
    assert "<ins>80</ins>" in page
    assert "Roll back to this release" in designer.get(reverse("studio_release", args=[1])).text
    assert designer.get(reverse("studio_release", args=[10**30])).status_code == 404


def test_discarding_restores_the_live_content(designer):
    copy_row("sprites", "block", key="brick")
    copy_row("species", "rabbit", key="hare", sprite="brick", not_ready=True)
    copy_row("species", "duck", sprite="brick", price=70)

    submit(designer, reverse("studio_discard"))

    assert draft_tables() == live_tables()
    assert not Species.objects.filter(key="hare").exists()
    assert Release.objects.count() == 1


def test_the_studio_is_for_designers(operator):
    urls = [reverse(name) for name in ("studio_publish", "studio_discard", "studio_search")]
    urls += [reverse(name, args=[1]) for name in ("studio_release", "studio_roll_back")]
    urls.append(reverse("studio_odds", args=["weapons", "sword"]))

    assert {send(url).status_code for url in urls for send in (operator.get, operator.post)} == {
        403
    }


def test_a_danger_that_arose_since_the_review_is_shown_first(designer, zoo):
    submit(designer, form_url(Species, "fox"), coldest=19, ideal_temperature=20)
    shown = Controls(designer.get(PUBLISH)).values
    give_animal(zoo, "fox", at=(3, 3))

    again = designer.post(PUBLISH, shown)

    assert Release.objects.count() == 1
    assert "This puts 1 animal in 1 zoo in danger." in again.text
