"""Two worlds that differ only in untested genes look the same to a player, byte for byte.

The player asks for every route, follows each kind of link, tries each filter, and sends each action
that concerns an animal or a lot. So a new screen is covered with no change here.
"""

import html
import re
from collections import Counter
from itertools import product, zip_longest
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

import pytest
from django.apps import apps
from django.core.management.color import no_style
from django.db import connection
from django.urls import resolve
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
from tests.support.pages import forms_in, starters, told
from tests.support.ranger import clear_zone, give_item
from tests.support.routes import Access
from tests.support.state import undone
from tests.support.stud import LIVELY, baby_of, stud
from tests.support.walking import Walker, belongings, every_route

FOR_PLAYERS = Access.ANYONE, Access.PLAYERS, Access.OWNER
# They are slow, or hold nothing of any zoo.
SKIPPED = re.compile(r"/(api/v1/schema|static|sprites|scenery|coats|palette|logout)/")
CSRF_TOKEN = re.compile(r'"[a-zA-Z0-9]{64}"')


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


class Tour:
    """`seen` holds each answer by its request."""

    def __init__(self, walker):
        self.walker, self.seen, self.kinds = walker, {}, set()

    def ask(self, url, body=None):
        if (key := (url, "GET" if body is None else "POST")) in self.seen or SKIPPED.match(url):
            return ""
        client, is_api = self.walker.client, url.startswith("/api/")
        client.cookies.clear()
        client.cookies.load(self.walker.cookies)
        with undone():
            if body is None:
                answer = client.get(url, headers=self.walker.token)
            elif is_api:
                answer = client.post(url, body, "application/json", headers=self.walker.token)
            elif "ask=" in (answer := client.post(url, body)).get("Location", ""):
                answer = client.get(answer.url)
        assert answer.status_code < 500, url
        headers = {name: value for name, value in answer.headers.items() if name != "Expires"}
        lines = CSRF_TOKEN.sub("", answer.text).splitlines()
        self.seen[key] = [answer.status_code, headers, "" if is_api else told(answer), *lines]
        return "" if is_api else answer.text

    def browse(self, url):
        page = self.ask(url)
        for link in filters_on(page, url) if "?" not in url else ():
            self.ask(link)
        for link in re.findall(r'<[^>]* (?:href|hx-get)="([/?][^"#]*)', page):
            parts = urlsplit(link := urljoin(url, html.unescape(link)))
            query = dict(parse_qsl(parts.query))
            if not SKIPPED.match(link) and (len(query) < 2 or [*query] == ["animal", "move"]):
                # A kind is a route with its parameters' names, or one animal's panel.
                kind = resolve(parts.path).route, *query, len(query) == 1 and query.get("animal")
                if kind not in self.kinds:
                    self.kinds.add(kind)
                    self.browse(link)

    def take(self, route, values, fields):
        names = re.findall(r"(\w+)>", route.pattern)
        for chosen in product(*(values[name] for name in names)):
            url = route.url(dict(zip(names, chosen, strict=True)))
            self.browse(url)
            for query in queries_of(route):
                self.ask(f"{url}?{query}")
            # The test is the one action that tells.
            if {"animal_id", "lot_id", "ad_id"} & set(names) and not url.endswith("/test/"):
                self.ask(url, route.body(fields))


def filters_on(page, url):
    """Each choice of each form that only reads, with the hidden fields."""
    for form in re.findall(r'<form (?![^>]*method="post").*?</form>', page, re.S):
        address, hidden = next(iter(forms_in(form)), (url, {}))
        choices = [(name, "on") for name in re.findall(r'type="checkbox" name="(\w+)"', form)]
        for name, options in re.findall(r'<select [^>]*name="(\w+)"(.*?)</select>', form, re.S):
            choices += [(name, value) for value in re.findall(r'value="([^"]+)"', options)]
        for name, value in choices:
            yield f"{urlsplit(address).path}?{urlencode(hidden | {name: value})}"


def queries_of(route):
    asks = getattr(getattr(route.view, "cls", None), "asks", None)
    for name, field in asks().fields.items() if asks else ():
        for value in getattr(field, "choices", ("albino", "true", 3)):
            yield urlencode({name: value})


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
        for route in every_route():
            if route.access in FOR_PLAYERS and not route.pattern.startswith("admin/"):
                tour.take(route, *scene)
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
