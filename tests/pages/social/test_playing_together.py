"""Two players who cannot see each other on the map. They only press and type."""

import re

import pytest
from playwright.sync_api import expect

from apps.game.queries.audit import audit
from apps.social.models import Report
from apps.zoo.models import Animal
from tests.support.browser import PHONE
from tests.support.friends import befriend, send_into_the_fog
from tests.support.game import PASSWORD, new_zoo, place_starters
from tests.support.market import put_up

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


class Player:
    def __init__(self, page, zoo):
        self.page, self.main = page, page.locator("main")
        page.goto("/login/?next=/friends/")
        page.get_by_label("Player name").fill(zoo.owner.username)
        page.get_by_label("Password").fill(PASSWORD)
        self.press("Log in")

    def go(self, screen, tab=None):
        self.follow(screen, "#top-bar")
        if tab:
            self.follow(tab, "main .page-tabs")

    def follow(self, link, within="main"):
        self.page.locator(within).get_by_role("link", name=link).first.click()
        self.page.wait_for_load_state()

    def press(self, *buttons):
        for button in buttons:
            self.page.get_by_role("button", name=re.compile(rf"^{button}\b")).click()

    def type(self, label, text):
        self.page.get_by_label(label).fill(text)

    def reads(self, words, within="main"):
        expect(self.page.locator(within)).to_contain_text(words)

    def answer(self, notification):
        self.go("Notifications")
        self.main.get_by_role("button", name=notification).click()
        self.page.wait_for_url(lambda url: "/notifications/" not in url)


def test_two_players_far_apart_play_together_and_fall_out(world, open_page, settings):
    settings.TICK_SECONDS = 5
    anns, bobs, seller = new_zoo("ann"), new_zoo("bob", "Otter Bay"), new_zoo("seller")
    send_into_the_fog(bobs)
    place_starters(bobs)
    # Nobody bids on their own lot, so a third zoo sells to both.
    befriend(seller, bobs)
    lot = put_up(seller)
    ann = Player(open_page(reduced_motion="reduce"), anns)
    bob = Player(open_page(reduced_motion="reduce", **PHONE), bobs)

    search_befriend_and_visit(ann, bob)
    write(ann, bob)
    post_and_fill_an_ad(ann, bob)
    outbid(ann, bob, Animal.objects.get(pk=lot.animal_id).name)
    found_and_join_a_club(ann, bob)
    block_and_report(ann, bob)

    assert Animal.objects.filter(zoo=anns).count() == 3
    report = Report.objects.get()
    assert (report.reporter, report.author, report.note) == (anns, bobs, "Rude")
    assert audit() == []


def search_befriend_and_visit(ann, bob):
    ann.type("Name of a player or a zoo", "otter")
    ann.press("Search")
    ann.follow("bob", "#found")
    ann.reads("This zoo is in the fog.")
    expect(ann.page.locator("#scene")).to_be_hidden()
    ann.press("Add as a friend")

    bob.reads("ann", "#received")
    bob.press("Accept")

    ann.reads("Rabbit", "#herds")
    ann.reads("Somewhere beyond your map")
    expect(ann.page.get_by_role("img", name="The grounds of Otter Bay")).to_be_visible()


def write(ann, bob):
    ann.follow("Write a message")
    ann.type("Your message", "Can you spare a <b>rabbit</b>?")
    ann.press("Send")
    ann.reads("Can you spare", "#bubbles")

    bob.answer("ann has written to you")
    bob.reads("Can you spare a <b>rabbit</b>?", "#bubbles")
    bob.type("Your message", "Post an ad, you miser.")
    bob.press("Send")

    ann.reads("Post an ad, you miser.", "#bubbles")


def post_and_fill_an_ad(ann, bob):
    ann.go("Market", "Wanted")
    ann.follow("Post a wanted ad")
    ann.follow("Rabbit")
    ann.type("Your price", "80")
    ann.press("Post the ad", "Yes, post the ad")
    ann.reads("Open: 1 of", "#my-ads")

    bob.go("Market", "Wanted")
    bob.reads("1 ad from other zoos")
    bob.press("Sell", "Yes, sell")

    bob.reads("0 ads from other zoos")
    ann.reads("Open: 0 of", "#my-ads")


def outbid(ann, bob, animal):
    def bid(player, amount):
        player.go("Market")
        player.follow(animal)
        player.type("Your maximum", amount)
        player.press("Bid", "Yes, bid")
        player.reads("You lead", "#auction")

    bid(ann, "50")
    ann.go("Friends")
    # On a busy machine the toast could come and go unseen.
    ann.page.evaluate("addEventListener('toast', ({ target }) => { target.remove = () => {}; })")
    bid(bob, "90")

    toast = ann.page.locator("#toasts [data-code=OUTBID]")
    expect(toast).to_contain_text(animal)
    toast.get_by_role("button", name="Go and see").click()
    ann.reads("You were outbid", "#auction")


def found_and_join_a_club(ann, bob):
    ann.go("Friends", "Club")
    ann.follow("Found a club")
    ann.page.get_by_label("Name", exact=True).fill("Far Friends")
    ann.press("Found the club")
    ann.type("Player name", "bob")
    ann.press("Invite")
    ann.reads("bob", "#club-invitations")

    bob.answer("Far Friends")
    bob.press("Join the club")
    bob.type("Your post", "This club is rubbish.")
    bob.press("Post on the board")
    bob.reads("This club is rubbish.", "#board ol")

    ann.reads("2 of 20 zoos")


def block_and_report(ann, bob):
    ann.follow("bob", "#club-members")
    ann.press("Block", "Yes, block")
    ann.reads("bob", "#blocked")
    ann.follow("Report something that you received")
    ann.follow("Report", "#received ol")
    ann.reads("Post an ad, you miser.")
    ann.type("What is wrong?", "Rude")
    ann.press("Send the report")
    ann.reads("bob", "#reports")

    bob.follow("Members")
    bob.reads("A hidden player", "#club-members")
    bob.go("Friends")
    bob.type("Name of a player or a zoo", "ann")
    bob.press("Search")
    bob.reads("No player and no player's zoo has “ann” in its name.")
