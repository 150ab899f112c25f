"""What the zoo screen says of habitats, welfare and decorations."""

import html
import re

import pytest
from django.urls import reverse

from apps.zoo.operations import actions, habitats
from apps.zoo.queries import estate_of
from apps.zoo.rules.state import block
from tests.support.game import give_animal
from tests.support.layouts import daily_takings, rabbit_pen
from tests.support.pages import send, set_ground, starters, text_of, told


@pytest.fixture
def zoo(db):
    return rabbit_pen()


def pen_of(zoo):
    return estate_of(zoo.pk).cells[3, 2].habitat


def remedy_on(page):
    return html.unescape(re.search(r'id="advice".*?href="([^"]+)"', page.text, re.S)[1])


def test_an_animal_shows_the_five_parts_of_its_welfare(zoo, owner):
    shown = text_of(owner.get(f"/zoo/?animal={starters(zoo)[0].id}"))
    assert "Welfare 76" in shown
    assert "Ground 100% Room 100% Group 100% Enrichment 0% Neighbours 70%" in shown
    # 0.1 + 8.9 × 0.755⁶
    assert "Effect on its appeal ×1.75 Effect on its breeding ×1.00" in shown
    assert "some enrichment (Burrow). Welfare to gain: up to 20." in shown


def test_a_habitat_is_one_click_from_what_would_help_most(zoo, owner):
    url = f"/zoo/?habitat={pen_of(zoo)}"
    page = owner.get(url)
    assert "Rabbit ×2 76 Room, in cells 4 Room that its animals want 4.0" in text_of(page)
    assert remedy_on(page) == "/zoo/?arrange=decorate&kind=burrow&to=4_3"

    for at in (3, 3), (4, 3):
        give_animal(zoo, "rabbit", at)
    page = owner.get(url)
    assert "The habitat is crowded. Cells lacking: 4." in text_of(page)
    assert remedy_on(page) == "/zoo/?arrange=landscape&kind=prairie"


def test_a_lone_animal_is_shown_the_others_of_its_species(zoo, owner):
    set_ground(zoo, [(6, 2), (6, 3)], "prairie", 18)
    lone = give_animal(zoo, "rabbit", (6, 2))
    for kind, at in ("burrow", (6, 3)), ("feeder", (6, 4)):
        set_ground(zoo, [at], "prairie", 18)
        habitats.decorate(zoo.pk, kind, *at)
    page = owner.get(f"/zoo/?animal={lone.id}")
    assert "it wants a group of at least 2." in text_of(page)
    assert remedy_on(page) == f"/zoo/?arrange=move&animal={starters(zoo)[0].id}"


def test_of_two_species_that_dislike_sharing_the_fewer_are_asked_to_move(zoo, owner):
    set_ground(zoo, block(1, 2, 6, 4), "prairie", 18)
    for kind, at in ("burrow", (3, 3)), ("feeder", (4, 3)):
        habitats.decorate(zoo.pk, kind, *at)
    stranger = give_animal(zoo, "elephant", (5, 4))
    page = owner.get(f"/zoo/?animal={starters(zoo)[0].id}")
    assert "it would rather not share with this species (Elephant)." in text_of(page)
    assert remedy_on(page) == f"/zoo/?arrange=move&animal={stranger.id}"


def test_a_name_stays_text_and_one_too_long_comes_back_as_typed(zoo, owner):
    url, screen = reverse("name_habitat", args=[pen_of(zoo)]), f"/zoo/?habitat={pen_of(zoo)}"
    assert "Prairie · Rabbit 76" in text_of(owner.get("/zoo/"))

    assert told(send(owner, url, name="<b>Warren")) == "The sign is up."
    page = owner.get("/zoo/?welfare=1")
    assert "<b>Warren" not in page.text
    assert 'aria-label="&lt;b&gt;Warren. Welfare: Rabbit 76"' in page.text

    page = owner.get(send(owner, url, name="x" * 25, next=screen).url)
    assert "at most 24 visible characters" in text_of(page)
    assert f'value="{"x" * 25}"' in page.text


def test_a_decoration_says_what_it_adds(zoo, owner):
    before = daily_takings(zoo)
    burrow = habitats.decorate(zoo.pk, "burrow", 3, 3)
    shown = text_of(owner.get(f"/zoo/?decoration={burrow.id}"))
    assert f"Liked by Rabbit It adds ${daily_takings(zoo) - before:,} to each game day" in shown


def test_an_idle_decoration_says_why(zoo, owner):
    actions.buy_cell(zoo.pk, 7, 4)
    set_ground(zoo, [(7, 4)], "forest", 18)
    habitats.decorate(zoo.pk, "burrow", 3, 3)
    reasons = {
        "have enough enrichment without it": habitats.decorate(zoo.pk, "burrow", 4, 3),
        "No animal in this habitat likes it": habitats.decorate(zoo.pk, "burrow", 6, 5),
        "It is not beside a walkway": habitats.decorate(zoo.pk, "bench", 6, 4),
        "cannot stand on this biome": habitats.decorate(zoo.pk, "burrow", 1, 5),
    }
    set_ground(zoo, [(1, 5)], "savanna", 18)
    for words, decoration in reasons.items():
        assert words in text_of(owner.get(f"/zoo/?decoration={decoration.id}"))


def test_a_gift_shop_shows_the_appeal_around_it(zoo, owner):
    shop = actions.build(zoo.pk, "gift_shop", 2, 3)
    assert re.search(
        r"Appeal around it.* 100% Effect on its sales ×2.00",
        text_of(owner.get(f"/zoo/?building={shop.id}")),
    )


def test_the_overview_counts_welfare_and_the_walk(owner):
    # The pen touches a corner of the ticket office.
    terms = "Welfare of the animals ×1.75 Walk from the ticket office ×1.00"
    assert terms in text_of(owner.get("/zoo/"))
