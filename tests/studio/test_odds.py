import pytest
from django.urls import reverse

from apps.equipment.models import Affix, Weapon
from apps.equipment.rules.odds import affix_odds
from apps.expeditions.models import Enemy
from tests.support.admin_forms import form_url
from tests.support.content import fixed_content


def odds_page(client, table, key, **query):
    return client.get(reverse("studio_odds", args=[table, key]), query)


def test_affix_odds_are_exact():
    weights = {"fury": 1, "precision": 2, "venom": 3}
    content = fixed_content(affixes={key: {"weight": weight} for key, weight in weights.items()})

    odds = affix_odds(content, content.get(Weapon.spec, "sword"))

    # Two affixes a third of the time: fury then precision, or precision then fury.
    fury_precision = (1 / 6 * 2 / 5 + 2 / 6 * 1 / 4) / 3
    fury_venom = (1 / 6 * 3 / 5 + 3 / 6 * 1 / 3) / 3
    assert odds.counts == pytest.approx({0: 1 / 3, 1: 1 / 3, 2: 1 / 3})
    assert odds.pairs["fury", "precision"] == pytest.approx(fury_precision)
    assert odds.singles["fury"] == pytest.approx(1 / 6 / 3 + fury_precision + fury_venom)


def test_a_pool_of_one_gives_no_pair():
    content = fixed_content(affixes={"fury": {"weight": 0}, "venom": {"weight": 0}})

    odds = affix_odds(content, content.get(Weapon.spec, "sword"))

    assert (odds.counts, odds.pairs) == (pytest.approx({0: 1 / 3, 1: 2 / 3}), {})


def test_a_base_shows_the_odds_of_the_draft(designer):
    assert (
        reverse("studio_odds", args=["weapons", "sword"])
        in designer.get(form_url(Weapon, "sword")).text
    )
    Affix.objects.exclude(key="fury").update(weight=0)

    shown = odds_page(designer, "weapons", "sword").context

    assert shown["singles"] == [("Fury", pytest.approx(200 / 3))]
    assert {item.name_en for item, _ in shown["samples"]} == {"Sword", "Furious Sword"}


def test_an_enemy_shows_its_expected_drops(designer):
    table = [
        {"type": "weapon", "id": "sword", "chance": 10},
        {"type": "item", "id": "bandage", "chance": 50},
    ]
    Enemy.objects.filter(key="poacher").update(drop_table=table)

    shown = odds_page(designer, "enemies", "poacher").context

    # A sword is worth 150 and a bandage 30; vendors pay half.
    assert (shown["count"], shown["value"], shown["resale"]) == pytest.approx((0.6, 30, 15))


def test_a_zone_is_won_more_often_at_higher_levels(designer):
    Enemy.objects.update(attack=25, arcane=25, health=60)

    rates = odds_page(designer, "zones", "meadow").context["rates"]

    assert (rates[0], rates[-1]) == ((1, 0), (30, 100))


def test_a_broken_draft_has_no_odds(designer):
    Enemy.objects.update(drop_table=[{"type": "weapon", "id": "gone", "chance": 1}])

    assert "“gone” does not exist" in odds_page(designer, "enemies", "poacher").text
    assert odds_page(designer, "species", "rabbit").status_code == 404
