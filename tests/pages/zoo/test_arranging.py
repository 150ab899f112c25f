"""Arranging: each drop is forecast, the tool stays in hand, and a move can be undone."""

from http import HTTPStatus

import pytest

from apps.pages.zoo.presenters.placing import marks
from apps.pages.zoo.presenters.placing.forecast import Forecast
from apps.pages.zoo.presenters.placing.marks import apart
from apps.trade.operations.selling import sell_to_lab
from apps.zoo.operations import actions, habitats
from apps.zoo.operations.store import editing
from apps.zoo.queries import estate_of
from apps.zoo.rules.state import block
from tests.support.game import building, give_animal
from tests.support.layouts import daily_takings, gain_in, rabbit_pen, said_of_marks
from tests.support.pages import forms_in, marks_on, set_ground, starters, text_of


@pytest.fixture
def zoo(db):
    return rabbit_pen()


def press(client, page, part):
    """Sends the first form in this part of the page. Returns the page that it leads to."""
    address, fields = forms_in(page.text.split(f'id="{part}"')[1])[0]
    return client.post(address, fields, follow=True)


def proposal_on(page):
    return page.text.split('id="placement"')[1]


def address_of(page):
    return page.redirect_chain[-1][0]


def places(zoo):
    return {at: (type(each), each.id) for at, each in estate_of(zoo.pk).occupants().items()}


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("arrange=decorate&kind=burrow&to=3_3", "Rabbit: more enrichment (welfare +10)."),
        # Three cells for the four that they want: 30 × (1 − 0.45 / 0.7).
        ("arrange=decorate&kind=bench&to=3_3", "Rabbit: more crowded (welfare −11)."),
        ("arrange=landscape&kind=forest&to=3_3", "Rabbit: more crowded (welfare −11)."),
        ("arrange=move&building={gate}&to=6_5", "Visitors have a longer walk."),
        ("arrange=move&building={shop}&to=2_3", "Gift shop sales: ×1.00 → ×2.00."),
        ("building={gate}&move=1&to=6_5", "Visitors have a longer walk."),
    ],
)
def test_takings_change_by_what_was_forecast(zoo, owner, query, reason):
    actions.build(zoo.pk, "biome_workshop", 1, 5)
    actions.buy_cell(zoo.pk, 1, 6)
    shop = actions.build(zoo.pk, "gift_shop", 1, 6)
    before = daily_takings(zoo)
    page = owner.get("/zoo/?" + query.format(gate=building(zoo, "ticket_office").id, shop=shop.id))

    press(owner, page, "placement")

    assert reason in proposal_on(page)
    assert daily_takings(zoo) - before == gain_in(proposal_on(page)) != 0


def test_the_marks_of_a_new_animal_show_crowding_as_a_loss(zoo, owner):
    third = give_animal(zoo, "rabbit")
    said = said_of_marks(owner.get(f"/zoo/?animal={third.id}&move=1"))[3, 3]
    before = daily_takings(zoo)

    actions.place_animal(zoo.pk, third.id, 3, 3)

    # Four cells for the six that they want: 30 × (1 − (2/3 − 0.3) / 0.7).
    assert "Rabbit: more crowded (welfare −14)." in said
    assert "One more animal on show, with a welfare of 61." in said
    assert daily_takings(zoo) - before == gain_in(said) < 0


def test_a_decoration_is_offered_free_cells_of_its_biomes_and_stays_in_hand(zoo, owner):
    page = owner.get("/zoo/?arrange=decorate&kind=feeder&to=3_3")
    assert marks_on(page).keys() == {(3, 3), (4, 3)}
    assert 'class="stage arranging"' in page.text

    page = press(owner, page, "placement")

    assert address_of(page) == "/zoo/?arrange=decorate&kind=feeder"
    assert said_of_marks(page).keys() == {(4, 3)}
    assert gain_in(said_of_marks(page)[4, 3]) == 0, "A second of one kind adds nothing."


def test_figures_keep_further_apart_as_the_zoo_grows():
    # Three half cells across and one down: 93 pixels on the first grid, and 36 on the largest.
    assert apart((5, 5), (7, 4), span=6 + 5)
    assert not apart((5, 5), (7, 4), span=14 + 14)
    assert apart((5, 5), (7, 6), span=14 + 14), "It is 18 pixels lower."


def test_a_phone_shows_a_figure_once_however_many_marks_have_it(owner):
    page = owner.get("/zoo/?arrange=decorate&kind=feeder").text
    assert (page.count('data-trend="gain"'), page.count(' landmark"')) == (2, 1)


def test_the_palette_starts_with_what_the_zoos_animals_like(owner):
    assert (
        "Your animals like Burrow $60 Liked by Rabbit Feeder $100 Liked by Rabbit "
        "For visitors Bench $80 For looks Statue Locked $500 For other species Raft $60"
    ) in text_of(owner.get("/zoo/?arrange=decorate"))


def test_the_palette_puts_aside_what_the_animals_have(zoo, owner):
    habitats.decorate(zoo.pk, "burrow", 3, 3)
    assert (
        "Your animals like Feeder $100 Liked by Rabbit For visitors Bench $80 "
        "For looks Statue Locked $500 Not needed now Burrow $60"
    ) in text_of(owner.get("/zoo/?arrange=decorate"))


@pytest.mark.parametrize(
    ("kind", "at", "reason"),
    [
        ("burrow", (4, 3), "This habitat has one already."),
        ("burrow", (6, 5), "No animal in this habitat likes it."),
        ("bench", (7, 4), "No walkway passes here"),
    ],
)
def test_a_decoration_that_would_do_nothing_says_why(zoo, owner, kind, at, reason):
    for cell in sorted(block(7, 1, 2, 5)):
        actions.buy_cell(zoo.pk, *cell)
    habitats.decorate(zoo.pk, "burrow", 3, 3)
    said = said_of_marks(owner.get(f"/zoo/?arrange=decorate&kind={kind}"))
    assert (reason in said[at], gain_in(said[at])) == (True, 0)


def test_what_is_locked_or_too_dear_can_be_weighed_but_not_placed(zoo, owner):
    actions.grant(zoo.pk, research=50)
    page = owner.get("/zoo/?arrange=decorate&kind=statue&to=3_3")
    assert "Unlock “Statue” first, for 50 research points." in text_of(page)
    assert "first, for 50" not in text_of(page := press(owner, page, "unlock"))
    assert address_of(page) == "/zoo/?arrange=decorate&kind=statue&to=3_3"

    with editing(zoo.pk) as edit:
        edit.estates[zoo.pk].zoo.coins = 59
    page = owner.get("/zoo/?arrange=decorate&kind=burrow&to=3_3")
    assert gain_in(proposal_on(page)) > 0
    press(owner, page, "placement")
    assert estate_of(zoo.pk).decorations == []


def test_landscaping_leads_to_the_workshop_first_and_marks_what_would_kill(zoo, owner):
    page = owner.get("/zoo/?arrange=landscape&kind=salt_water")
    assert (marks_on(page), "#build-biome_workshop" in page.text) == ({}, True)

    actions.build(zoo.pk, "biome_workshop", 1, 5)
    marked = marks_on(owner.get("/zoo/?arrange=landscape&kind=salt_water&reach=99"))
    assert {at for at, grade in marked.items() if grade == "bad"} == {(3, 2), (4, 2)}


def test_moves_and_swaps_are_undone_in_turn(zoo, owner):
    burrow, rabbit = habitats.decorate(zoo.pk, "burrow", 4, 3), starters(zoo)[0]
    first = places(zoo)
    page = owner.get(f"/zoo/?arrange=move&animal={rabbit.id}&to=3_3")
    page = press(owner, page, "placement")
    second = places(zoo)
    page = owner.get(f"{address_of(page)}&decoration={burrow.id}&to=3_3")
    assert f"It swaps places with: {rabbit.name} (Rabbit)." in text_of(page)
    page = press(owner, page, "placement")
    assert places(zoo) == second | {(3, 3): second[4, 3], (4, 3): second[3, 3]}

    page = press(owner, page, "undo")
    assert places(zoo) == second
    page = press(owner, page, "undo")
    assert places(zoo) == first
    assert 'id="undo"' not in page.text


def test_the_move_of_an_animal_that_has_gone_is_not_offered_for_undoing(zoo, owner):
    rabbit = starters(zoo)[0]
    page = press(owner, owner.get(f"/zoo/?arrange=move&animal={rabbit.id}&to=3_3"), "placement")
    sell_to_lab(zoo.pk, rabbit.id)
    assert "Undo" in text_of(page)
    assert "Undo" not in text_of(owner.get(address_of(page)))


def test_a_big_animal_is_not_offered_a_swap_with_a_small_one(zoo, owner):
    elephant = give_animal(zoo, "elephant", at=(5, 4))
    page = owner.get(f"/zoo/?arrange=move&animal={elephant.id}&to=3_2")
    assert "Only two things of the same size can swap places." in text_of(page)
    assert marks_on(page).keys().isdisjoint(block(1, 1, 6, 1))


def test_an_animal_from_the_tray_is_placed_without_leaving_the_mode(zoo, owner):
    third = give_animal(zoo, "rabbit")
    assert f"?arrange=move&amp;animal={third.id}" in owner.get("/zoo/?arrange=decorate").text
    page = press(owner, owner.get(f"/zoo/?arrange=move&animal={third.id}&to=3_3"), "placement")
    assert (address_of(page), len(estate_of(zoo.pk).placed)) == ("/zoo/?arrange=move", 3)


def test_every_bordering_cell_is_for_sale_once_the_player_looks_at_land(zoo, owner):
    bordering = {*block(1, 6, 6, 1), *block(7, 1, 1, 5)}
    assert owner.get("/zoo/").text.count('class="on-sale"') == 1
    assert owner.get("/zoo/?land=1").text.count('class="on-sale"') == len(bordering)
    assert marks_on(owner.get("/zoo/?arrange=land")).keys() == bordering

    press(owner, owner.get("/zoo/?land=1&plot=7_4"), "panel-title")
    assert estate_of(zoo.pk).cells.keys() & bordering == {(7, 4)}


def test_with_too_much_to_weigh_only_the_aimed_mark_is(zoo, owner, monkeypatch):
    query = "?arrange=decorate&kind=burrow"
    set_ground(zoo, [(5, 2)], "prairie", 18)
    in_full = said_of_marks(owner.get(f"/zoo/{query}"))
    monkeypatch.setattr(marks, "_MOST_WORK", 0)

    said = said_of_marks(owner.get(f"/zoo/{query}&to=3_3"))
    aimed = owner.get(f"/zoo/forecast/{query}&to=5_2").json()

    assert {at: words for at, words in said.items() if "Takings" in words} == {
        (3, 3): in_full[3, 3]
    }
    assert aimed["description"] == in_full[5, 2]
    assert owner.get(f"/zoo/forecast/{query}&to=3_2").status_code == HTTPStatus.NO_CONTENT


@pytest.mark.parametrize(
    ("query", "among"),
    [
        ("decorate&kind=burrow", {(3, 3), (4, 3)}),
        ("landscape&kind=prairie", {(2, 2), (2, 3), (5, 2), (5, 3), (3, 4), (4, 4)}),
    ],
)
def test_with_time_for_one_mark_it_is_in_the_finest_habitat(zoo, owner, monkeypatch, query, among):
    actions.build(zoo.pk, "biome_workshop", 1, 5)
    # Thirty cells, and two animals.
    monkeypatch.setattr(marks, "_MOST_WORK", 30 + 2 * marks._WORK_FOR_AN_ANIMAL)
    said = said_of_marks(owner.get(f"/zoo/?arrange={query}"))
    [weighed] = [at for at, words in said.items() if "Takings" in words]
    assert weighed in among


@pytest.mark.parametrize(
    "query",
    [
        "arrange=juggle&habitat=999&decoration=999",
        "arrange=decorate&kind=nothing&to=3_3",
        "arrange=decorate&kind=burrow&to=99_99",
        "arrange=land&to=3_3&plot=0_0",
        "arrange=move&animal=999&moves=animal-999-3_3.building-1-_.tree-1-1_1",
        "land=1&plot=40_40&welfare=1&heat=1",
    ],
)
def test_an_address_that_names_nothing_still_shows_the_zoo(owner, query):
    assert 'id="scene"' in owner.get(f"/zoo/?{query}").text


@pytest.mark.parametrize(
    ("gain", "label"),
    [(0, ""), (-7, "−7"), (999, "+999"), (1240, "+1.2k"), (-48_900, "−49k"), (2_500_000, "+2.5M")],
)
def test_a_figure_is_short_enough_for_a_cell(gain, label):
    assert Forecast(10**7, 10**7 + gain, 0, []).label == label
