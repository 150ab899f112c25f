"""No button takes more, or pays less, than it shows."""

import re

import pytest
from django.urls import reverse

from apps.contracts.rules.state import Reward
from apps.equipment.rules.content import ThingType
from apps.pages.confirmation import spec_of
from apps.shops.models import Stock, StockLine
from apps.shops.operations import open_shop
from apps.trade.operations.buying import place_bid
from apps.trade.operations.deliveries import open_heliport
from apps.world.models import Site
from apps.zoo.models import Animal
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from tests.support.ads import ask_for
from tests.support.game import building, give_animal, place_starters
from tests.support.labs import buy_from_lab, nearest_shelf
from tests.support.market import expire_at, put_up
from tests.support.missions import give_contract
from tests.support.pages import confirm, forms_in, question_on, send, told
from tests.support.ranger import give_item, give_supplies, zones_of
from tests.support.state import stored_state
from tests.support.walking import every_route

# Sent with no price, each can take nothing.
SHOW_NO_PRICE = {
    "a new invitation link is free": "renew_link",
    "friendship is free": "ask_friend accept_friend decline_friend cancel_friend_request unfriend "
    "open_public_link renew_public_link close_public_link",
    "writing, blocking and reporting are free": "write_message read_messages sign_guestbook "
    "remove_entry block_player unblock_player file_report",
    "clubs cost nothing": "found_club edit_club disband_club invite_to_club accept_club "
    "withdraw_club_invitation decline_club ask_to_join withdraw_club_request admit turn_down "
    "promote demote hand_over remove_member leave_club write_post remove_post",
    "it is free": "choose holiday pause place move take_back withdraw reserve unsold_order "
    "equip unequip put_away shelter open_shop open_lot refuse press_on go_home "
    "rearrange name_habitat name_animal favour choose_mate meet_newborn release",
    "what it brings is a surprise": "discover make_move",
    "its question says what it takes or pays": "animals food bid retract demolish set_out confirm "
    "remove_decoration post_ad",
}


def city_of(zoo):
    return Site.objects.within(zoo.site.spot, 500).filter(kind="city").earliest("pk").pk


def upgrading(zoo, stranger):
    store = building(zoo, "food").id
    return f"/zoo/?building={store}", reverse("upgrade", args=[store]), {}


def feeding(zoo, stranger):
    place_starters(zoo)
    Animal.objects.filter(zoo=zoo).update(missed_ration=True)
    return f"/zoo/?building={building(zoo, 'food').id}", reverse("feed"), {}


def reshaping(kind, route, **typed):
    def arrange(zoo, stranger):
        actions.build(zoo.pk, kind, 1, 5)
        return "/zoo/?cell=3_3", reverse(route), typed | {"reach": 0}

    return arrange


def selling(zoo, stranger):
    animal = give_animal(zoo, "duck").id
    return f"/zoo/?animal={animal}", reverse("sell", args=[animal]), {}


def revealing(zoo, stranger):
    animal = give_animal(zoo, "duck").id
    return f"/zoo/?animal={animal}", reverse("reveal_genes", args=[animal]), {}


def claiming(zoo, stranger):
    place_starters(zoo)
    return "/zoo/", reverse("claim"), {}


def in_the_city(tab, route):
    def arrange(zoo, stranger):
        city = city_of(zoo)
        return f"/world/?site={city}&tab={tab}", reverse(route, args=[city]), {}

    return arrange


def flying(zoo, stranger):
    open_heliport(zoo.pk)
    return "/world/?tab=trucks", reverse("airlift", args=[buy_from_lab(zoo).animal_id]), {}


def buying_a_lot(zoo, stranger):
    lot = put_up(stranger, buy_now=90).id
    return f"/lots/{lot}/", reverse("buy_lot", args=[lot]), {}


def accepting(zoo, stranger):
    lot = put_up(zoo)
    place_bid(stranger.pk, lot.id, 60)
    expire_at(lot.ends_at)
    return f"/lots/{lot.id}/", reverse("accept_bid", args=[lot.id]), {}


def buying_an_item(zoo, stranger):
    item = open_shop(zoo.pk, zone := zones_of(zoo)[0]).wares.items[0]
    screen = f"/zones/{zone}/shop/?shelf={item.base_type}"
    return screen, reverse("buy_item", args=[zone, item.id]), {}


def buying_supplies(zoo, stranger):
    open_shop(zoo.pk, zone := zones_of(zoo)[0])
    StockLine.objects.filter(item=None).delete()
    StockLine.objects.create(stock=Stock.objects.get(), consumable="bandage")
    screen = f"/zones/{zone}/shop/?shelf={ThingType.CONSUMABLE}"
    return screen, reverse("buy_supplies", args=[zone]), {"count": 1}


def selling_an_item(zoo, stranger):
    open_shop(zoo.pk, zone := zones_of(zoo)[0])
    return f"/zones/{zone}/shop/?tab=sell", reverse("sell_item", args=[zone, give_item(zoo)]), {}


def selling_supplies(zoo, stranger):
    open_shop(zoo.pk, zone := zones_of(zoo)[0])
    give_supplies(zoo, "bandage", 3)
    screen = f"/zones/{zone}/shop/?tab=sell&shelf={ThingType.CONSUMABLE}"
    return screen, reverse("sell_supplies", args=[zone]), {"count": 1}


def on(screen, route):
    return lambda zoo, stranger: (screen, reverse(route), {})


def filling_an_ad(zoo, stranger):
    typed = {"animal": estate_of(zoo.pk).animals[0].id}
    return "/market/wanted/", reverse("fill_ad", args=[ask_for(stranger).id]), typed


def cancelling_an_ad(zoo, stranger):
    return "/market/wanted/", reverse("cancel_ad", args=[ask_for(zoo).id]), {}


def paying_for_an_answer(zoo, stranger):
    contract = give_contract(zoo, "decide", "", Reward("seized_home", 20, coins=-70))
    return "/contracts/", reverse("answer_contract", args=[contract.pk]), {}


PRICED = {
    "answer": paying_for_an_answer,
    "donate": on("/prestige/", "donate"),
    "study": on("/prestige/", "publish_study"),
    "build": on("/zoo/?cell=3_3", "build"),
    "buy_cell": on("/zoo/?land=1", "buy_cell"),
    "decorate": on("/zoo/?arrange=decorate&kind=bench&to=3_3", "decorate"),
    "unlock_decoration": on("/zoo/?arrange=decorate&kind=statue", "unlock_decoration"),
    "buy_slot": on("/market/my-lots/", "buy_sale_slot"),
    "enlarge": on("/world/", "enlarge_map"),
    "open_heliport": on("/world/?tab=trucks", "open_heliport"),
    "buy": lambda zoo, _: ("/labs/", reverse("buy_offer", args=[nearest_shelf(zoo).site_id]), {}),
    "upgrade": upgrading,
    "feed": feeding,
    "biome": reshaping("biome_workshop", "biome", biome="fresh_water"),
    "temperature": reshaping("climate_station", "temperature", temperature=-24),
    "sell": selling,
    "reveal_genes": revealing,
    "claim": claiming,
    "start_campaign": in_the_city("campaigns", "start_campaign"),
    "buy_food": in_the_city("food", "buy_food"),
    "airlift": flying,
    "buy_now": buying_a_lot,
    "accept": accepting,
    "fill_ad": filling_an_ad,
    "cancel_ad": cancelling_an_ad,
    "buy_item": buying_an_item,
    "buy_supplies": buying_supplies,
    "sell_item": selling_an_item,
    "sell_supplies": selling_supplies,
}


def button_on(page, url):
    """The fields of the first button that can be pressed, and the figure written on it."""
    drawn = re.findall(rf'<form [^>]*action="{url}".*?</form>', page.text, re.S)
    markup = next(form for form in drawn if "disabled" not in form)
    [(_, fields)] = forms_in(markup)
    figures = re.findall(r"\d[\d,]*", re.sub(r"<[^>]*>", "", markup.partition("<button")[2]))
    return fields, int(figures[-1].replace(",", "")) if figures else None


def purse(zoo):
    held = estate_of(zoo.pk).zoo
    return {"shown_coins": held.coins, "shown_points": held.research}


def test_every_action_has_its_price_checked_here_or_shows_none():
    names = {route.view.__name__ for route in every_route() if spec_of(route.view)}
    assert names == PRICED.keys() | {*" ".join(SHOW_NO_PRICE.values()).split()}


@pytest.mark.parametrize("name", PRICED)
def test_a_button_moves_the_purse_by_what_it_shows_and_asks_before_more(name, owner, zoo, stranger):
    actions.grant(zoo.pk, coins=100_000, research=100_000)
    screen, url, typed = PRICED[name](zoo, stranger)
    fields, written = button_on(owner.get(screen), url)
    [(currency, shown)] = [(key, int(fields[key])) for key in purse(zoo) if key in fields]
    # A reward is written beside its button.
    assert abs(shown) == written or name == "claim"
    before, held = stored_state(), purse(zoo)

    asked = owner.get(owner.post(url, fields | typed | {currency: shown - 1}).url)

    assert stored_state() == before
    assert f"{abs(shown):,}" in question_on(asked)
    confirm(owner, asked)
    assert purse(zoo) == held | {currency: held[currency] - shown}


def test_land_that_was_made_dearer_from_another_device_is_asked_about(owner, zoo):
    actions.grant(zoo.pk, coins=100_000)
    fields, first_price = button_on(owner.get("/zoo/?land=1"), reverse("buy_cell"))
    actions.buy_cell(zoo.pk, 7, 1)
    _, price = button_on(owner.get("/zoo/?land=1"), reverse("buy_cell"))
    before = stored_state()

    asked = question_on(owner.get(owner.post(reverse("buy_cell"), fields).url))

    assert stored_state() == before
    assert f"It costs ${price} in all, and not the ${first_price} that the button" in asked


def test_a_price_that_has_fallen_is_taken_without_asking(owner, zoo):
    held = purse(zoo)["shown_coins"]
    fields, price = button_on(owner.get("/zoo/?land=1"), reverse("buy_cell"))
    response = owner.post(reverse("buy_cell"), fields | {"shown_coins": price + 50})
    assert told(response) == "Your zoo has one more cell."
    assert purse(zoo)["shown_coins"] == held - price


def test_a_form_that_showed_no_price_takes_nothing_unasked(owner, zoo):
    before = stored_state()
    asked = owner.get(send(owner, reverse("buy_food", args=[city_of(zoo)]), rations=100).url)
    assert re.search(r"Pay \$\d+\?", question_on(asked))
    assert stored_state() == before
