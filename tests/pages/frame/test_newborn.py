"""A rare birth: its card on every screen, its one line, and its place in a summary."""

import re

from django.urls import reverse

from apps.accounts.operations import api_token
from apps.genetics.rules.heredity import Genome
from apps.stats.rules.absences import SHORTEST_ABSENCE
from apps.world.queries import current_tick
from apps.zoo.models import JournalEntry
from apps.zoo.queries import estate_of
from tests.support import worlds
from tests.support.breeder import ALBINO, BLACK, CARRIER, couple, next_baby, rare_baby, sell
from tests.support.game import new_zoo
from tests.support.market import skip_to
from tests.support.pages import forms_in, post, text_of, version_of


def card_on(page):
    found = re.search(r'<section id="newborn-.*?</section>', page.text, re.S)
    return found[0] if found else ""


def toasts_on(page):
    return re.findall(r'class="toast news [^>]*data-code="(\w+)"', page.text)


def come_back(owner):
    skip_to(current_tick() + SHORTEST_ABSENCE)
    return text_of(owner.get("/zoo/")).partition("While you were away")[0].partition("Log out")[2]


def test_a_rare_birth_shows_on_every_screen_until_it_is_named(owner, zoo):
    couple(zoo, CARRIER, CARRIER)
    baby = rare_baby(zoo)
    for url in ("/zoo/", "/market/", "/world/", "/ranger/", "/journal/"):
        card = card_on(owner.get(url))
        assert "A rare birth!" in card
        assert "Born to Ada and Ben." in card

    address, fields = forms_in(card)[0]
    assert owner.post(address, fields | {"name": "x" * 25}).url == "/journal/"
    assert f'value="{"x" * 25}"' in card_on(owner.get("/journal/"))
    owner.post(address, fields | {"name": "Snow"})

    assert card_on(owner.get("/zoo/")) == ""
    assert estate_of(zoo.pk).animal(baby.id).name == "Snow"


def test_a_birth_is_told_once(owner, zoo):
    couple(zoo, BLACK, ALBINO)
    poll = {"X-Shown-Version": version_of(owner.get("/zoo/"))}
    first = next_baby(zoo)
    page = owner.get("/zoo/", headers=poll)
    assert card_on(page)
    assert toasts_on(page) == []
    post(owner, reverse("meet_newborn", args=[first.id]))
    sell(zoo, first)

    # Its coat is a parent's, and has been bred here before.
    poll = {"X-Shown-Version": version_of(owner.get("/zoo/"))}
    next_baby(zoo)
    page = owner.get("/zoo/", headers=poll)
    assert (card_on(page), toasts_on(page)) == ("", ["RARE_BIRTH"])
    assert text_of(owner.get("/journal/")).count("was born") == 2


def test_closing_puts_away_what_was_shown_and_no_later_birth(owner, zoo):
    couple(zoo, CARRIER, CARRIER)
    rare_baby(zoo)
    address, fields = forms_in(card_on(owner.get("/zoo/")))[-1]
    second = rare_baby(zoo)
    assert "1 more is waiting." in card_on(owner.get("/zoo/"))

    owner.post(address, fields)

    card = card_on(owner.get("/zoo/"))
    assert second.name in card
    assert "has never had" not in card
    assert owner.post(*forms_in(card)[1]).url == reverse("bloodline", args=[second.id])
    assert card_on(owner.get("/zoo/")) == ""


def test_the_api_can_put_a_birth_away(owner, zoo):
    couple(zoo, BLACK, ALBINO)
    baby, token = next_baby(zoo), {"Authorization": f"Token {api_token(zoo.owner)}"}
    assert baby.unmet
    url = f"/api/v1/animals/{baby.id}/meet/"
    assert owner.post(url, headers=token, content_type="application/json").json()["unmet"] is False
    assert card_on(owner.get("/zoo/")) == ""


def test_a_best_rating_has_a_card_too(db, client):
    worlds.fixed_world(genetics_tuning={"default": {"four_stars": 19, "five_stars": 37}})
    client.force_login((zoo := new_zoo("owner")).owner)
    couple(zoo)
    while (baby := next_baby(zoo)).stars < 4:
        assert card_on(client.get("/zoo/")) == ""
        sell(zoo, baby)
    assert "Your best so far!" in card_on(client.get("/zoo/"))


def test_a_rare_birth_leads_the_summary_even_if_the_journal_forgot_it(owner, zoo):
    couple(zoo, CARRIER, CARRIER)
    post(owner, reverse("presence"))
    baby = rare_baby(zoo)
    JournalEntry.objects.all().delete()
    assert f"A rare birth! {baby.name} (Rabbit)" in come_back(owner)


def test_the_summary_has_a_baby_that_has_left_and_none_from_before(owner, zoo):
    couple(zoo, Genome("common", "black"), ALBINO)
    early = rare_baby(zoo)
    post(owner, reverse("presence"))
    sell(zoo, gone := rare_baby(zoo))

    lead = come_back(owner)
    assert f"{gone.name} (Rabbit) · No longer in your zoo" in lead
    assert early.name not in lead
