"""What players see gives the seed away, so what they must not foresee follows from a secret."""

import json

import pytest
from django.core.management import call_command

from apps.cities.models import City
from apps.content.queries import live_content
from apps.game.operations.setup import set_up
from apps.saves.download import personal_data
from apps.trade.models import Lab
from apps.trade.queries.labs import shelves_in_view
from apps.world.models import Site, World
from apps.zoo.models import Zoo
from tests.support.game import new_zoo, run_ticks
from tests.support.sandbox import Sandbox
from tests.support.state import undone


def test_a_new_worlds_seed_is_too_large_to_search(db):
    assert set_up().seed > 2**36


def test_two_servers_of_one_seed_hide_different_sites(db):
    def sites():
        with undone():
            call_command("setup", seed=1)
            new_zoo("ada")
            return set(Site.objects.values_list("kind", "x", "y"))

    first = sites()
    assert len(first & sites()) < len(first) / 10


def test_offers_and_events_to_come_do_not_follow_from_the_seed(starter_world):
    zoo = new_zoo("ada")

    def future(secret):
        with undone():
            for model in World, Lab:
                model.objects.update(secret=secret)
            shelves = shelves_in_view(zoo, live_content(), World(seed=1, tick=10_000))
            run_ticks(72)
            events = list(City.objects.order_by("pk").values_list("event", "event_since"))
            return [shelf.offers for shelf in shelves], events

    (offers, events), (other_offers, other_events) = future("a"), future("b")
    assert offers != other_offers
    assert events != other_events


def test_births_follow_the_zoos_secret_and_not_its_seed():
    def births(seed, secret):
        box = Sandbox(species={"rabbit": {"breeding_ticks": 20}})
        box.zoo.seed, box.zoo.secret = seed, secret
        box.couple()
        box.tick(200, chance=0.2)
        return [animal.since for animal in box.estate.animals]

    assert births("a", "x") == births("b", "x") != births("a", "y")


@pytest.mark.parametrize("url", ["/zoo/", "/world/", "/labs/"])
def test_no_screen_holds_a_secret(zoo, client, url):
    client.force_login(zoo.owner)
    for model in World, Zoo, Lab:
        model.objects.update(secret="canary")
    answer = client.get(url)
    assert answer.status_code == 200
    assert "canary" not in answer.text


def test_a_players_download_and_save_hold_no_secret(zoo):
    for model in World, Zoo:
        model.objects.update(secret="canary")
    assert "canary" not in json.dumps(personal_data(zoo.owner), default=str)
