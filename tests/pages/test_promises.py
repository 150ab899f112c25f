"""What a screen says will happen is what then happens."""

import re

import pytest
from django.urls import reverse

from apps.cities.operations.deals import start_campaign
from apps.equipment.models import Item
from apps.shops import operations as shop
from apps.standing_orders.operations import set_animal_orders
from apps.trade.models import AuctionTuning, Lot
from apps.trade.operations.selling import list_newborns, set_newborn_reserve
from apps.zoo.models import Zoo
from apps.zoo.operations.store import editing
from apps.zoo.queries import estate_of
from apps.zoo.rules import lodging
from apps.zoo.rules.state import Source, Whereabouts
from tests.support.cities import add_city, lone_zoo, skip_to
from tests.support.game import give_animal, run_ticks
from tests.support.map_pages import client_of
from tests.support.pages import confirm, post, question_on, send, text_of, told
from tests.support.ranger import give_item, republish, zones_of
from tests.support.state import undone


def give_baby(zoo, state=Whereabouts.FOR_SALE):
    with editing(zoo.pk) as edit:
        estate = edit.estates[zoo.pk]
        return lodging.add_animal(estate, edit.content, "rabbit", Source.BORN, state, baby=True)


def admitted_in_a_day(zoo):
    before = Zoo.objects.get(pk=zoo.pk).admitted_total
    run_ticks(24)
    return Zoo.objects.get(pk=zoo.pk).admitted_total - before


@pytest.mark.parametrize(("places", "more"), [(20, 0), (1000, 50)])
def test_a_campaign_promises_the_visitors_that_the_gate_lets_in(db, places, more):
    zoo = lone_zoo(
        buildings={"ticket_office": {"capacity": places}},
        campaigns={"television": {"ticks": 24, "price": 0}},
    )
    city = add_city(zoo, 100, 250_000)
    run_ticks(3)
    page = text_of(client_of(zoo).get(f"/world/?site={city}&tab=campaigns"))
    promised = int(re.findall(r"visitors \+(\d+)", page)[-1])
    with undone():
        without = admitted_in_a_day(zoo)

    start_campaign(zoo.pk, city, "television")

    assert promised == admitted_in_a_day(zoo) - without == more
    assert ("would turn away 50 more" in page) == (not more)


def test_a_reserve_over_the_ceiling_shows_the_price_that_lots_will_open_at(zoo, owner):
    set_newborn_reserve(zoo.pk, "rabbit", 240)
    assert "would open at" not in text_of(owner.get(reverse("my_lots")))
    republish(AuctionTuning, price_cap=4.2)

    assert "Its next lot would open at $210" in text_of(owner.get(reverse("my_lots")))

    give_baby(zoo)
    list_newborns([zoo.pk], 0)
    assert Lot.objects.get().opening_price == 210


def test_a_newborn_that_would_be_back_on_sale_says_so_before_it_is_withdrawn(zoo, owner):
    give_baby(zoo, Whereabouts.NURSERY)
    baby = give_baby(zoo)
    list_newborns([zoo.pk], 0)

    page = owner.get(send(owner, reverse("withdraw_lot", args=[Lot.objects.get().pk])).url)

    assert f"{baby.name} stays in its sale slot and goes back on sale" in question_on(page)
    confirm(owner, page)
    run_ticks(1)
    assert list(Lot.objects.order_by("pk").values_list("status", flat=True)) == [
        "withdrawn",
        "open",
    ]


def test_a_listing_says_that_a_babys_deadline_cuts_it_short(zoo, owner):
    baby = give_baby(zoo)
    with editing(zoo.pk) as edit:
        edit.estates[zoo.pk].animal(baby.id).dangers = {"baby_unsold": [0, 30]}

    page = text_of(owner.get(reverse("listing", args=[baby.id])))
    post(owner, reverse("open_lot", args=[baby.id]), opening_price=40, ticks=240)

    assert "the lot closes in 30 min at the latest" in page
    assert Lot.objects.get().ends_at == 30


def test_typed_rations_show_their_total_before_it_is_taken(zoo, owner):
    page = owner.get(send(owner, reverse("buy_food", args=[add_city(zoo)]), rations=100).url)
    total = int(re.search(r"Pay \$(\d+)\?", question_on(page))[1])
    assert "This buys 100 rations." in question_on(page)
    assert estate_of(zoo.pk).zoo.coins == 600
    confirm(owner, page)
    assert estate_of(zoo.pk).zoo.coins == 600 - total


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ({"opening_price": 1}, "Give an opening price from $26 to $250"),
        ({"buy_now": 30}, "Give a buy-now price from $40 to $250"),
        ({"buy_now": 90, "reserve": 100}, "Give a reserve from $40 to $90"),
    ],
)
def test_a_refused_price_is_named(zoo, owner, typed, words):
    url = reverse("open_lot", args=[give_animal(zoo, "rabbit").id])
    assert words in told(post(owner, url, **{"opening_price": 40, "ticks": 240} | typed))


def test_starting_over_announces_that_the_orders_go_and_forgets_the_absence(zoo, owner):
    post(owner, reverse("holiday"), on=0)
    set_animal_orders(zoo.pk, True, True, 2)
    skip_to(100)
    assert "While you were away" in text_of(owner.get("/zoo/"))
    announced = text_of(owner.get(reverse("start_over")))

    post(owner, reverse("confirm_start_over"), understood="on")

    assert "While you were away" not in text_of(owner.get("/zoo/"))
    assert not estate_of(zoo.pk).zoo.places_animals
    assert "Your standing orders and reserves go back to those of a new zoo." in announced


def test_the_newest_item_is_the_one_that_came_last(zoo, owner):
    zone = zones_of(zoo)[0]
    on_sale = shop.open_shop(zoo.pk, zone).wares.items[0].id
    found = give_item(zoo)
    for item, name in ((on_sale, "Bought"), (found, "Looted")):
        Item.objects.filter(pk=item).update(name_en=name)

    shop.buy_item(zoo.pk, zone, on_sale)

    page = text_of(owner.get("/ranger/?sort=newest"))
    assert page.index("Bought") < page.index("Looted")
