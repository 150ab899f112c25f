"""Wanted ads, as a player meets them."""

import html
import re

import pytest
from django.urls import reverse

from apps.content.operations import publish
from apps.notifications.models import Notification
from apps.trade.models import Ad
from apps.world.models import Site
from apps.zoo.models import BreedingTuning, Zoo
from apps.zoo.operations import actions
from tests.support.ads import ask_for, expire_ads_at, status_of, supply
from tests.support.friends import befriend
from tests.support.game import building, give_animal, new_zoo, place_starters
from tests.support.market import purses
from tests.support.pages import (
    MOST_QUERIES,
    confirm,
    forms_in,
    queries_of,
    question_on,
    send,
    text_of,
    told,
)
from tests.support.stud import stud

WANTED, NEW = "/market/wanted/", "/market/wanted/new/"


def link(page, words):
    return html.unescape(
        re.search(rf'<a [^>]*href="([^"]*)"[^>]*>(?:<svg.*?</svg>)?{words}', page.text)[1]
    )


def submit(client, page, url, **typed):
    fields = next(fields for address, fields in forms_in(page.text) if address == url)
    return client.post(url, fields | typed)


def follow(client, notification):
    return send(client, reverse("follow_notification", args=[notification.pk])).url


def test_a_player_asks_for_a_mate_from_the_animals_page(zoo, owner):
    duck = give_animal(zoo, "duck", at=(3, 3))
    form = owner.get(link(owner.get(f"/animals/{duck.id}/bloodline/"), "Ask for a mate"))
    assert "We suggest $63: at auction such an animal is worth $50" in text_of(form)
    form = owner.get(link(form, "Black"))
    assert "We suggest $125: at auction such an animal is worth $100" in text_of(form)

    asked = owner.get(submit(owner, form, reverse("post_ad"), price=130, first_hand="on").url)
    assert ("$130 is held in escrow" in question_on(asked), purses(zoo)) == (True, [600])
    confirm(owner, asked)

    ad = Ad.objects.get()
    assert (ad.species, ad.coat, ad.mate_id, ad.first_hand) == ("duck", "black", duck.id, True)
    assert f"Duck · $130 Closes in 1 h 40 min Black A mate for {duck.name} No resales" in text_of(
        owner.get(WANTED)
    )


def test_a_refused_price_comes_back_as_it_was_typed(owner):
    form = owner.get(f"{NEW}?species=rabbit&stars=3")
    refused = submit(owner, form, reverse("post_ad"), price=999)
    assert told(refused) == "Give a price from $26 to $250, in whole Dollawrs."
    assert 'value="999"' in owner.get(refused.url).text


def test_the_form_offers_unlocked_species_and_ignores_nonsense(zoo, owner):
    assert "Duck Level 1 Rabbit Level 1" in (page := text_of(owner.get(f"{NEW}?species=dodo")))
    assert "Fox" not in page
    assert "We suggest $63" in text_of(owner.get(f"{NEW}?species=duck&coat=x&stars=²&mate=-1"))
    assert "must first unlock species of level 2" in text_of(owner.get(f"{NEW}?species=fox"))
    for _ in range(3):
        ask_for(zoo)
    assert "Cancel one first." in text_of(owner.get(f"{NEW}?species=duck"))


def test_an_animals_panel_leads_to_the_ad_that_wants_it(zoo, stranger, owner):
    first, second = place_starters(zoo)
    assert "A wanted ad" not in owner.get(f"/zoo/?animal={second.id}").text
    ad, _, _ = ask_for(stranger), ask_for(stranger, 200, "duck"), ask_for(stranger, 150, stars=4)

    page = owner.get(link(owner.get(f"/zoo/?animal={second.id}"), r"A wanted ad offers \$100"))
    assert f'value="{second.id}" selected' in page.text
    assert re.search(r"Sell \$95 Rabbit \$150 .* is not what this ad asks", text_of(page))
    asked = owner.get(submit(owner, page, reverse("fill_ad", args=[ad.id]), animal=second.id).url)
    assert f"{first.name} will lose its partner." in question_on(asked)

    assert told(confirm(owner, asked)) == f"{second.name} is sold. You received $95."
    assert purses(zoo) == [695]


def test_whoever_comes_second_is_told_and_keeps_their_animal(zoo, stranger, owner):
    ad, rabbit = ask_for(stranger), give_animal(zoo, "rabbit")
    url = reverse("fill_ad", args=[ad.id])
    asked = owner.get(submit(owner, owner.get(WANTED), url, animal=rabbit.id).url)
    supply(zoo, ad)
    assert told(confirm(owner, asked)) == "This ad is closed."
    assert purses(zoo) == [695]


def test_an_ad_is_cancelled_or_posted_again(zoo, owner):
    ad, _ = ask_for(zoo), ask_for(zoo, 150, coat="golden")
    done = submit(owner, owner.get(WANTED), reverse("cancel_ad", args=[ad.id]))
    assert (told(done), status_of(ad)) == (
        "Your ad is cancelled, and your $100 is back.",
        "cancelled",
    )
    expire_ads_at(100)
    assert link(owner.get(WANTED), "Post it again") == f"{NEW}?species=rabbit&coat=golden"


def test_notifications_lead_to_the_animal_or_to_the_ads(zoo, stranger, owner):
    animal, _ = supply(stranger, ask_for(zoo)), ask_for(zoo)
    expire_ads_at(100)
    filled, expired = Notification.objects.filter(user=zoo.owner).order_by("pk")
    assert follow(owner, filled) == f"/zoo/?animal={animal.id}"
    assert follow(owner, expired) == WANTED


def test_an_empty_search_and_the_adviser_lead_to_the_form(zoo, owner):
    empty = owner.get("/market/?species=duck&coat=black&stars=4")
    assert link(empty, "Post a wanted ad") == f"{NEW}?species=duck&coat=black&stars=4"
    place_starters(zoo)
    actions.grant(zoo.pk, coins=100_000)
    actions.upgrade(zoo.pk, building(zoo, "research").id)
    fox = give_animal(zoo, "fox", at=(3, 3))
    BreedingTuning.objects.update(outside_blood_level=2)
    publish()
    assert link(owner.get("/adviser/"), "Ask for a mate") == f"{NEW}?species=fox&mate={fox.id}"


def test_a_zoo_in_the_fog_is_not_named_by_the_ad_that_it_fills(zoo, stranger, owner):
    Zoo.objects.filter(pk=stranger.pk).update(map_level=3)
    Site.objects.filter(pk=stranger.site_id).update(x=zoo.site.x + 520, y=zoo.site.y)
    ask_for(stranger)
    animal = supply(stranger, ask_for(zoo))
    for url in (WANTED, "/market/my-bids/", "/world/?tab=trucks", f"/animals/{animal.id}/history/"):
        assert "stranger" not in owner.get(url).text, url


@pytest.mark.parametrize("url", [WANTED, f"{NEW}?species=rabbit&coat=black", NEW])
def test_screens_read_in_few_queries_and_keep_names_as_text(zoo, stranger, owner, url):
    Site.objects.filter(pk=stranger.site_id).update(name="<b>x")
    stud(zoo, "black", "black")
    for each in (zoo, stranger) * 3:
        ask_for(each)
    assert len(queries_of(owner, url)) <= MOST_QUERIES
    assert "<b>x" not in owner.get(url, headers={"Accept-Language": "fr"}).text


def test_a_visit_leads_to_that_zoos_ads_and_a_friends_are_marked(zoo, stranger, owner):
    visit = f"/zoos/{stranger.site_id}/"
    ask_for(new_zoo("third"), 70)
    assert "See its wanted ads" not in text_of(owner.get(visit))
    ask_for(stranger, 90)
    befriend(zoo, stranger)

    theirs = text_of(owner.get(link(owner.get(visit), "See its wanted ads")))
    everyones = text_of(owner.get(WANTED))

    assert re.search(r"1 ad from other zoos .* \$90 .* From a friend", theirs)
    assert ("2 ads from" in everyones, everyones.count("From a friend")) == (True, 1)
