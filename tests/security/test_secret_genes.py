"""Two worlds that differ only in untested genes look the same to a player, byte for byte.

The player asks for every route, follows each kind of link, tries each filter, and sends each action
that concerns an animal or a lot. So a new screen is covered with no change here.
"""

import re
from collections import Counter
from itertools import zip_longest

import pytest
from django.apps import apps
from django.core.management.color import no_style
from django.db import connection
from django.utils import timezone

from apps.equipment.operations import equip
from apps.expeditions.models import Expedition
from apps.standing_orders.operations import set_animal_orders
from apps.trade.operations.buying import buy_now
from apps.trade.operations.selling import list_animal
from apps.trade.rules.lots import Terms
from apps.zoo.models import Animal, Building, Zoo
from apps.zoo.operations import actions
from tests.support import worlds
from tests.support.ads import ask_for
from tests.support.game import place_starters, run_ticks
from tests.support.pages import starters
from tests.support.ranger import clear_zone, give_item
from tests.support.state import undone
from tests.support.stud import LIVELY, baby_of, stud
from tests.support.touring import Tour, players_routes
from tests.support.walking import Walker, belongings


@pytest.fixture
def world(db):
    return worlds.fixed_world(
        genetics_tuning={"default": LIVELY},
        bot_tuning={"default": {"neighbours": 2, "turn_ticks": 1}},
        start_tuning={"default": {"first_birth_ticks": 500}},
    )


@pytest.fixture
def scene(zoo, stranger):
    """Untested animals on the ground, born, rescued, bought, on lots and in a neighbour's zoo."""
    Zoo.objects.update(sale_slots=4)
    ids, fields = belongings(zoo, [stranger])
    place_starters(stranger)
    Building.objects.filter(kind="truck").update(level=4)
    for each in zoo, stranger:
        actions.grant(each.pk, 50_000, 500)
    for x, starter in enumerate(starters(zoo), start=2):
        actions.place_animal(zoo.pk, starter.id, x, 2)
    black, tested = stud(zoo, "black", "black"), stud(zoo, "common", "golden", tested=True)
    baby = baby_of(zoo, black, tested)
    for x, animal in enumerate((black, tested), start=3):
        actions.place_animal(zoo.pk, animal.id, x, 3)
    sold, offered = (
        list_animal(stranger.pk, stud(stranger, coat, coat).id, Terms(200, buy_now=200))
        for coat in ("common", "black")
    )
    buy_now(zoo.pk, sold.id)
    set_animal_orders(stranger.pk, place=True, sell_surplus=True, herd_size=1)
    equip(zoo.pk, give_item(zoo, "sandals", attack=500, health=5000, speed=500, finesse=10**5))
    clear_zone(zoo)
    rescued = Animal.objects.get(source="rescue")
    shown = Animal.objects.filter(zoo=stranger, state="placed").earliest("pk")
    choices = {
        "animal_id": [black.id, baby.id, rescued.pk, offered.animal_id, shown.pk],
        "mate_id": [tested.id, offered.animal_id],
        "lot_id": [ids["lot_id"], offered.id],
        "ad_id": [ask_for(stranger, 200, coat=coat).id for coat in ("", "black")],
        "site_id": [stranger.site_id],
    }
    return {name: [value] for name, value in ids.items()} | choices, fields


def hide(carriers):
    """Other secrets for every untested animal, under the same coat and traits."""
    for animal in Animal.objects.filter(tested=False):
        points = [sum(map(int, animal.genes[at : at + 6])) for at in (0, 6, 12)]
        # The good alleles of a trait, in as few genes as they fit, or in as many.
        places = (lambda n: n // 2) if carriers else (lambda n: n % 6)
        counts = [Counter(map(places, range(each))) for each in points]
        animal.genes = "".join(str(count[gene]) for count in counts for gene in range(6))
        animal.carried = "albino" if carriers else animal.coat
        animal.save()
        for row in Expedition.objects.filter(spoils__rescued__id=animal.pk):
            row.spoils["rescued"] |= {"genes": animal.genes, "carried": animal.carried}
            row.save()


def all_that_is_seen(walker, scene, carriers):
    with undone():
        with connection.cursor() as cursor:
            # Both worlds then give the same ids, on PostgreSQL too.
            for statement in connection.ops.sequence_reset_sql(no_style(), apps.get_models()):
                cursor.execute(statement)
        hide(carriers)
        # Bots, standing orders and scores have their chance to act on a secret.
        Zoo.objects.update(due_at=0)
        run_ticks(2)
        tour = Tour(walker)
        for route in players_routes():
            # The test is the one action that tells.
            acts = re.search(r":(animal|lot|ad)_id>(?!/test/)", route.pattern)
            tour.take(route, *scene, acting=bool(acts))
        tour.ask("/account/data/", {})
        own, offered = (scene[0][name][at] for name, at in (("animal_id", 0), ("mate_id", 1)))
        tour.ask(f"/animals/{own}/bloodline/?with={offered}")
        control = Tour(walker)
        control.ask(f"/api/v1/animals/{own}/test/", {})
        return tour.seen, control.seen


def test_no_answer_depends_on_an_untested_gene(zoo, scene, monkeypatch):
    walker = Walker("owner", zoo.owner)
    now = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)
    monkeypatch.setattr("secrets.token_urlsafe", lambda size: "x" * size)
    monkeypatch.setattr("secrets.token_hex", lambda size=32: "00" * size)

    plain, plain_once_tested = all_that_is_seen(walker, scene, carriers=False)
    carrying, carrying_once_tested = all_that_is_seen(walker, scene, carriers=True)

    assert list(plain) == list(carrying)
    differences = {
        request: next(pair for pair in zip_longest(answer, carrying[request]) if pair[0] != pair[1])
        for request, answer in plain.items()
        if answer != carrying[request]
    }
    assert not differences, "\n".join(map(str, differences.items()))
    assert plain_once_tested != carrying_once_tested
    reached = "/api/v1/account/data/", "/api/v1/zoo/advice/", "/battle/", "/market/?carries=albino"
    assert [plain[url, "GET"][0] for url in reached] == [200] * len(reached)
    assert plain["/account/data/", "POST"][0] == 200
