"""What cannot be undone asks first, and a form that has not acted keeps what was typed."""

import html
import re

from django.test import Client
from django.urls import reverse

from apps.content.queries import live_content
from apps.expeditions.operations import auto_resolve
from apps.pages.confirmation import spec_of
from apps.prestige.rules.giving import GivingState, next_donation, next_study
from apps.shops.operations import open_shop
from apps.social.models import GuestbookEntry
from apps.social.operations.clubs.board import write_post
from apps.social.operations.public_links import open_link
from apps.trade.models import Lot
from apps.trade.operations.buying import place_bid
from apps.trade.operations.selling import list_newborns, sell_to_lab
from apps.world.models import Site
from apps.zoo.operations import actions, habitats
from apps.zoo.operations.store import editing
from apps.zoo.queries import estate_of
from apps.zoo.rules import lodging
from apps.zoo.rules.state import Source, Whereabouts
from tests.support.ads import ask_for
from tests.support.clubs import club_of, member_id
from tests.support.friends import befriend
from tests.support.game import STARTER_CELLS, building, give_animal, place_starters
from tests.support.market import expire_at, put_up, skip_to
from tests.support.missions import give_contract, home_bred
from tests.support.pages import (
    MOST_QUERIES,
    confirm,
    post,
    queries_of,
    question_on,
    send,
    text_of,
    told,
)
from tests.support.ranger import give_item, give_supplies, set_out, zones_of
from tests.support.state import stored_state, undone
from tests.support.walking import every_route

ACT_AT_ONCE = {
    "it can be taken back, or asked for again": "ask_friend accept_friend decline_friend "
    "cancel_friend_request open_public_link",
    "it sends what the player has just written": "write_message sign_guestbook file_report",
    "nothing is lost by it": "read_messages unblock_player",
    "a club or its guest can undo it, or ask again": "found_club edit_club invite_to_club "
    "withdraw_club_invitation accept_club decline_club ask_to_join withdraw_club_request admit "
    "turn_down promote demote write_post",
    "the player can put it back": "choose holiday pause place move take_back reserve "
    "unsold_order equip unequip rearrange name_habitat name_animal favour",
    "a purchase, with its price on the button": "build upgrade buy_cell buy buy_slot feed buy_food "
    "buy_item buy_supplies airlift enlarge open_heliport decorate unlock_decoration reveal_genes",
    "it only gives": "cancel_ad put_away meet_newborn claim shelter discover open_shop",
    "a move in a game that the player came to play": "press_on",
    "its own page says what will happen": "open_lot",
}


def value_of(page, name):
    return re.search(rf'<input[^>]* name="{name}"[^>]* value="([^"]*)"', page.text)[1]


def selling(zoo, stranger):
    first, second = place_starters(zoo)
    words = f"A lab will pay $25 at once. {first.name} will not come back. {second.name} will lose"
    return reverse("sell", args=[first.id]), {}, f"{words} its partner. This puts in danger"


def pairing(zoo, stranger):
    first, second = place_starters(zoo)
    third = give_animal(zoo, "rabbit", at=(2, 2))
    url = reverse("choose_mate", args=[first.id])
    return url, {"mate": third.id}, f"{second.name} will lose its partner."


def in_a_club(route, words, of_member=False):
    def arrange(zoo, stranger):
        club_of(zoo, stranger)
        return reverse(route, args=[member_id(stranger)] if of_member else []), {}, words

    return arrange


def removing_post(zoo, stranger):
    club_of(zoo, stranger)
    post = write_post(stranger.pk, "Who has a fox?")
    return reverse("remove_post", args=[post.pk]), {}, "by stranger? Who has a fox?"


def blocking(zoo, stranger):
    return reverse("block_player", args=[stranger.site_id]), {}, "They are not told."


def removing_an_entry(zoo, stranger):
    entry = GuestbookEntry.objects.create(host=zoo, guest=stranger, stamp="hello")
    return reverse("remove_entry", args=[entry.pk]), {}, "Remove the entry of stranger?"


def demolishing(zoo, stranger):
    shop = actions.build(zoo.pk, "gift_shop", 1, 5)
    return reverse("demolish", args=[shop.id]), {}, f"You will get ${shop.paid // 2} back"


def removing(zoo, stranger):
    bench = habitats.decorate(zoo.pk, "bench", 1, 5)
    return reverse("remove_decoration", args=[bench.id]), {}, "You will get $40 back"


def reshaping(kind, route, **fields):
    def arrange(zoo, stranger):
        actions.build(zoo.pk, kind, 1, 5)
        animal, (x, y) = place_starters(zoo)[0], STARTER_CELLS[0]
        return reverse(route), fields | {"x": x, "y": y, "reach": 0}, f"danger: {animal.name}."

    return arrange


def ordering(zoo, stranger):
    place_starters(zoo)
    with editing(zoo.pk) as edit:
        estate = edit.estates[zoo.pk]
        baby = lodging.add_animal(
            estate, edit.content, "rabbit", Source.BORN, Whereabouts.NURSERY, ready=True
        )
    fields = {"sell_surplus": "on", "herd_size": 2}
    return reverse("animal_orders"), fields, f"for $25 in all: {baby.name}."


def advertising(zoo, stranger):
    city = Site.objects.within(zoo.site.spot, 500).filter(kind="city").earliest("pk").pk
    fields = {"key": "billboards", "next": f"/world/?site={city}&tab=campaigns"}
    return reverse("start_campaign", args=[city]), fields, "cannot be stopped or refunded"


def ordering_food(zoo, stranger):
    place_starters(zoo)
    city = Site.objects.within(zoo.site.spot, 500).filter(kind="city").earliest("pk").pk
    return reverse("food_order"), {"city": city, "days": 10}, "your keepers buy at once"


def bidding(zoo, stranger):
    lot = put_up(stranger)
    fields = {"amount": 60, "next": f"/lots/{lot.id}/"}
    return reverse("bid", args=[lot.id]), fields, "Bid up to $60"


def buying(zoo, stranger):
    return reverse("buy_lot", args=[put_up(stranger, buy_now=90).id]), {}, "for $90?"


def posting_an_ad(zoo, stranger):
    return reverse("post_ad"), {"species": "duck", "stars": 1, "price": 60}, "$60 is held in escrow"


def filling_an_ad(zoo, stranger):
    fields = {"animal": estate_of(zoo.pk).animals[0].id}
    return reverse("fill_ad", args=[ask_for(stranger).id]), fields, "You receive $95"


def answering(route, words):
    def arrange(zoo, stranger):
        lot = put_up(zoo)
        place_bid(stranger.pk, lot.id, 60)
        expire_at(lot.ends_at)
        return reverse(route, args=[lot.id]), {}, words

    return arrange


def withdrawing_a_newborn(zoo, stranger):
    with editing(zoo.pk) as edit:
        for state in (Whereabouts.NURSERY, Whereabouts.FOR_SALE):
            lodging.add_animal(
                edit.estates[zoo.pk], edit.content, "rabbit", Source.BORN, state, baby=True
            )
    list_newborns([zoo.pk], 0)
    return reverse("withdraw_lot", args=[Lot.objects.get().pk]), {}, "goes back on sale"


def retracting(zoo, stranger):
    lot = put_up(stranger)
    escrow = place_bid(zoo.pk, lot.id, 60).escrow
    skip_to(lot.ends_at + 60)
    return reverse("retract_bid", args=[lot.id]), {}, f"You get ${escrow} back"


def selling_an_item(zoo, stranger):
    open_shop(zoo.pk, zone := zones_of(zoo)[0])
    return reverse("sell_item", args=[zone, give_item(zoo)]), {}, "will not sell it back"


def selling_supplies(zoo, stranger):
    open_shop(zoo.pk, zone := zones_of(zoo)[0])
    give_supplies(zoo, "bandage", 3)
    return reverse("sell_supplies", args=[zone]), {"key": "bandage", "count": 2}, "Bandage ×2"


def fleeing(zoo, stranger):
    set_out(zoo)
    return reverse("make_move"), {"move": "flee"}, "Chance of getting away: 63%"


def going_home(zoo, stranger):
    set_out(zoo)
    auto_resolve(zoo.pk)
    return reverse("go_home"), {}, "gives up the rescue"


def setting_out(zoo, stranger):
    return reverse("set_out", args=[zones_of(zoo)[0]]), {}, "stamina."


def starting_over(zoo, stranger):
    return reverse("confirm_start_over"), {"understood": "on"}, "a new starter pair"


def unfriending(zoo, stranger):
    befriend(zoo, stranger)
    return reverse("unfriend", args=[stranger.site_id]), {}, "Remove stranger from your friends?"


def ending_a_public_link(route, words):
    def arrange(zoo, stranger):
        open_link(zoo.pk)
        return reverse(route), {}, words

    return arrange


def renewing_the_invitation(zoo, stranger):
    return reverse("renew_link"), {}, "will stop working"


def handing_over(zoo, stranger):
    fields = {"key": "mascot_gift", "animal": home_bred(zoo).id}
    return reverse("answer_contract", args=[give_contract(zoo).pk]), fields, "Prestige: +16"


def releasing(zoo, stranger):
    return reverse("release_animal", args=[home_bred(zoo).id]), {}, "programme: +10"


def donating_much(zoo, stranger):
    price = next_donation(live_content(), GivingState(0)).coins
    actions.grant(zoo.pk, coins=price - estate_of(zoo.pk).zoo.coins)
    return reverse("donate"), {}, "a large part of what you have"


def studying_much(zoo, stranger):
    actions.grant(zoo.pk, research=next_study(live_content(), GivingState(0)).points)
    return reverse("publish_study"), {}, "a large part of what you have"


ASK = {
    "donate": donating_much,
    "study": studying_much,
    "answer": handing_over,
    "release": releasing,
    "renew_link": renewing_the_invitation,
    "unfriend": unfriending,
    "renew_public_link": ending_a_public_link("renew_public_link", "will no longer see your zoo"),
    "close_public_link": ending_a_public_link("close_public_link", "it will have a new address"),
    "withdraw": withdrawing_a_newborn,
    "set_out": setting_out,
    "confirm": starting_over,
    "sell": selling,
    "choose_mate": pairing,
    "block_player": blocking,
    "remove_entry": removing_an_entry,
    "demolish": demolishing,
    "leave_club": in_a_club("leave_club", "stranger will lead the club."),
    "disband_club": in_a_club("disband_club", "its board is deleted"),
    "hand_over": in_a_club("hand_over", "Hand Otter Friends over to stranger?", of_member=True),
    "remove_member": in_a_club("remove_member", "Remove stranger from", of_member=True),
    "remove_post": removing_post,
    "remove_decoration": removing,
    "biome": reshaping("biome_workshop", "biome", biome="fresh_water"),
    "temperature": reshaping("climate_station", "temperature", temperature=-24),
    "animals": ordering,
    "food": ordering_food,
    "start_campaign": advertising,
    "bid": bidding,
    "post_ad": posting_an_ad,
    "fill_ad": filling_an_ad,
    "buy_now": buying,
    "accept": answering("accept_bid", "You receive $38, after a fee of $2."),
    "refuse": answering("refuse_bid", "Refuse $40"),
    "retract": retracting,
    "sell_item": selling_an_item,
    "sell_supplies": selling_supplies,
    "make_move": fleeing,
    "go_home": going_home,
}


def test_every_action_asks_or_has_a_reason_not_to():
    views = [route.view for route in every_route() if spec_of(route.view)]
    asking = {view.__name__ for view in views if spec_of(view).ask}

    assert asking == ASK.keys()
    assert {view.__name__ for view in views} - asking == {*" ".join(ACT_AT_ONCE.values()).split()}


def test_nothing_happens_until_the_question_is_answered_and_then_it_happens_once(
    owner, zoo, stranger
):
    actions.grant(zoo.pk, coins=100_000)
    for name, arrange in ASK.items():
        with undone():
            url, fields, words = arrange(zoo, stranger)
            before = stored_state()

            address = send(owner, url, **fields).url
            page = owner.get(address)
            assert words in text_of(page), name
            assert len(queries_of(owner, address)) <= MOST_QUERIES, name
            assert stored_state() == before, name

            confirm(owner, page)
            after = stored_state()
            assert after["accounts.Receipt"], name
            confirm(owner, page)
            assert stored_state() == after, name


def test_a_yes_to_a_question_that_read_otherwise_does_nothing_and_asks_again(owner, zoo, stranger):
    actions.grant(zoo.pk, coins=100_000)
    for name, arrange in ASK.items():
        with undone():
            url, fields, words = arrange(zoo, stranger)
            before = stored_state()
            stale = {"confirmed": "0" * 32, "shown_coins": 100_000}

            page = text_of(owner.get(send(owner, url, **fields, **stale).url))

            assert words in page, name
            assert "Things have changed since you looked" in page, name
            assert stored_state() == before, name


def test_a_sale_is_asked_again_once_it_would_part_a_pair(owner, zoo):
    first, second = estate_of(zoo.pk).animals[:2]
    asked = owner.get(send(owner, reverse("sell", args=[first.id])).url)
    place_starters(zoo)

    again = owner.get(confirm(owner, asked).url)

    assert f"{second.name} will lose its partner" in question_on(again)
    assert len(estate_of(zoo.pk).placed) == 2


def test_going_back_does_not_reopen_a_question_that_was_answered(owner, zoo, stranger):
    actions.grant(zoo.pk, coins=100_000)
    url, fields, _ = advertising(zoo, stranger)
    address = send(owner, url, **fields).url
    confirm(owner, owner.get(address))
    assert question_on(owner.get(address)) == ""


def test_the_time_left_to_a_campaign_does_not_void_a_yes(owner, zoo, stranger):
    actions.grant(zoo.pk, coins=100_000)
    url, fields, _ = advertising(zoo, stranger)
    post(owner, url, **fields)
    asked = owner.get(send(owner, url, **fields | {"key": "radio"}).url)
    assert "It replaces your present campaign." in question_on(asked)

    skip_to(1)

    assert "Your campaign has started." in told(confirm(owner, asked))


def test_what_harms_nobody_is_not_asked_about(owner, zoo):
    actions.grant(zoo.pk, coins=100_000)
    actions.build(zoo.pk, "climate_station", 1, 5)
    place_starters(zoo)

    changed = send(
        owner, reverse("temperature"), x=6, y=5, reach=0, temperature=-24, shown_coins=100_000
    )
    saved = send(owner, reverse("animal_orders"), sell_surplus="on", herd_size=2)

    assert changed.url == saved.url == "/zoo/"
    estate = estate_of(zoo.pk)
    assert estate.cells[6, 5].temperature == -24
    assert estate.zoo.sells_surplus


def test_what_would_be_refused_is_refused_before_it_is_asked(owner, zoo):
    response = send(owner, reverse("demolish", args=[building(zoo, "food").id]))
    assert (response.url, "cannot do without" in told(response)) == ("/zoo/", True)


def test_a_question_is_for_one_player_and_goes_with_its_subject(owner, zoo, stranger):
    lot, animal = put_up(stranger), give_animal(zoo, "rabbit")
    sale = send(owner, reverse("sell", args=[animal.id])).url
    bid = send(owner, reverse("bid", args=[lot.id]), amount=60).url
    assert question_on(owner.get(sale))
    assert question_on(owner.get(bid))

    sell_to_lab(zoo.pk, animal.id)
    (other := Client()).force_login(stranger.owner)
    for client, address in ((owner, sale), (other, bid), (owner, "/zoo/?ask=torn:off")):
        page = client.get(address)
        assert (page.status_code, question_on(page)) == (200, "")


def test_a_refused_listing_comes_back_as_it_was_typed_once(owner, zoo):
    animal = give_animal(zoo, "rabbit")
    form = reverse("listing", args=[animal.id])
    typed = {"opening_price": "90", "buy_now": "45", "reserve": '"><b>'}

    page = owner.get(
        send(owner, reverse("open_lot", args=[animal.id]), next=form, ticks=240, **typed).url
    )

    assert not Lot.objects.exists()
    assert {name: html.unescape(value_of(page, name)) for name in typed} == typed
    assert re.findall(r'name="ticks" value="(\d+)" checked', page.text) == ["240"]
    assert value_of(owner.get(form), "opening_price") == "50"


def test_a_bid_that_is_thought_better_of_is_still_in_its_field(owner, stranger):
    lot = put_up(stranger)
    back = reverse("lot", args=[lot.id])
    owner.get(send(owner, reverse("bid", args=[lot.id]), next=back, amount=60).url)
    assert value_of(owner.get(back), "amount") == "60"


def test_only_the_refused_one_of_several_like_forms_is_filled_in(owner, zoo):
    give_animal(zoo, "duck")
    fields = {"next": reverse("my_lots"), "species": "rabbit", "price": 99_999}
    page = owner.get(send(owner, reverse("newborn_reserve"), **fields).url)
    assert re.findall(r'name="price"[^>]* value="(\d*)"', page.text) == ["", "99999"]


def test_a_sale_to_a_lab_names_no_danger_to_an_animal_at_auction(owner, zoo):
    put_up(zoo)
    animal = give_animal(zoo, "duck")
    asked = question_on(owner.get(send(owner, reverse("sell", args=[animal.id])).url))
    assert f"{animal.name} will not come back" in asked
    assert "danger" not in asked
