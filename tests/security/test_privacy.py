"""Each private thing reaches exactly those it is for, whatever they ask.

Every reader tours every route with the ids of everyone's things, so a new screen is covered with
no change here.
"""

import re
from itertools import zip_longest
from types import SimpleNamespace

import pytest
from django.utils import timezone

from apps.accounts.models import User
from apps.accounts.operations import Role, create_staff
from apps.game.operations.account_deletion import erase_account
from apps.game.operations.founding import found_zoo
from apps.game.queries.audit import audit
from apps.notifications.models import Notification
from apps.notifications.operations.devices import add_device
from apps.notifications.push import payloads
from apps.notifications.rules.kinds import registered
from apps.notifications.rules.push import PUSHED_KINDS
from apps.social.operations.blocks import block_player
from apps.social.operations.clubs.board import write_post
from apps.social.operations.guestbooks import sign_guestbook
from apps.social.operations.public_links import open_link
from apps.social.operations.reports import file_report
from apps.trade.operations.buying import buy_now
from apps.trade.operations.selling import list_animal
from apps.trade.rules.lots import Terms
from apps.world.models import Site
from apps.zoo.models import Animal, Zoo
from apps.zoo.operations.actions import grant
from tests.support.ads import ask_for
from tests.support.clubs import enrol, member_id
from tests.support.friends import befriend
from tests.support.game import new_zoo
from tests.support.market import bring_home, put_up
from tests.support.push import CONTACT, Phone
from tests.support.stud import baby_of, stud
from tests.support.texts import tables_holding, write
from tests.support.touring import Tour, players_routes
from tests.support.walking import Walker, belongings, every_route

# Each of these words is written once. Here is who may read it.
READERS = {
    "hush-letter": {"owner", "friend"},
    "hush-reported": {"owner", "friend", "operator"},
    "hush-note": {"owner", "operator"},
    "hush-guestbook": {"owner", "friend"},
    "hush-board": {"owner", "clubmate", "blocked"},
    "hush-old-letter": {"owner", "blocked"},
    "hush-old-guestbook": {"owner", "blocked"},
    "hush-owner-since": {"owner", "clubmate"},
    "hush-blocked-since": {"blocked", "clubmate"},
    "hush-device": {"owner"},
    "hush-endpoint": set(),
    "hush-address": {"owner"},
    # The zoo of a bot that is in everyone's fog.
    "hush-hermit": {"operator"},
}
# Where a player finds those whom they have blocked, and what they wrote before, to report it.
REMEDIES = re.compile(
    r"(/api/v1)?/(safety|blocks|received|reports|guestbook-entries|account/data)/|.*/(un)?block/"
)
# A zoo in view draws the same cities' visitors, so it stays on the map. A public link is for all.
FOR_ALL = re.compile(r"(/api/v1)?/(world|sites|visit)/")


def bred_by(zoo, coat):
    return baby_of(zoo, stud(zoo, coat, coat), stud(zoo, coat, coat))


def bought_from(breeder, coat, buyer):
    lot = list_animal(breeder.pk, bred_by(breeder, coat).id, Terms(200, buy_now=200))
    bring_home(buy_now(buyer.pk, lot.id).animal_id)
    # The reception is full, and the truck is needed again.
    Animal.objects.filter(pk=lot.animal_id).update(state="reception", ready=True)
    return lot.animal_id


def move(zoo, x, y):
    Site.objects.filter(pk=zoo.site_id).update(x=x, y=y)


@pytest.fixture
def scene(zoo, stranger, settings):
    """The owner's friend and clubmate are in the fog. The player whom they blocked was both."""
    friend, clubmate, blocked = map(new_zoo, ("friend", "clubmate", "blocked"))
    hermit = found_zoo(None, "hush-hermit", zoo.site.spot)
    User.objects.filter(pk=blocked.owner_id).update(username="Pest")
    blocked.owner.refresh_from_db()
    Zoo.objects.update(sale_slots=6)
    ids, fields = belongings(zoo, [])
    for each in zoo, friend:
        grant(each.pk, 5000)
    animals = [bought_from(hermit, "black", zoo), bought_from(blocked, "golden", zoo)]
    resold = list_animal(friend.pk, bought_from(hermit, "albino", friend), Terms(200))
    lots = [ids["lot_id"], resold.id, put_up(blocked).id, put_up(hermit).id]
    ads = [ids["ad_id"], *(ask_for(each, 60).id for each in (friend, blocked, hermit))]

    for each in friend, blocked:
        befriend(zoo, each)
    for each in clubmate, blocked:
        enrol(zoo, each)
    texts = [
        write(zoo, friend, "hush-letter"),
        write(friend, zoo, "hush-reported"),
        write(blocked, zoo, "hush-old-letter"),
        sign_guestbook(friend.pk, zoo.site_id, "hello", "hush-guestbook"),
        sign_guestbook(blocked.pk, zoo.site_id, "hello", "hush-old-guestbook"),
        write_post(zoo.pk, "hush-board"),
    ]
    file_report(zoo.pk, "message", texts[1].pk, "hush-note")
    block_player(zoo.pk, blocked.site_id)
    texts += write_post(zoo.pk, "hush-owner-since"), write_post(blocked.pk, "hush-blocked-since")

    settings.PUSH_CONTACT = CONTACT
    phone = Phone("https://fcm.googleapis.com/fcm/send/hush-endpoint").subscription
    add_device(zoo.owner, **phone, name="hush-device")
    User.objects.filter(pk=zoo.owner_id).update(email="hush-address@zoo.example")
    for each, x, y in (friend, 9000, 0), (clubmate, 0, 7000), (hermit, -8000, 0):
        move(each, x + zoo.site.x, y + zoo.site.y)

    link = open_link(zoo.pk).key
    sites = [each.site_id for each in (zoo, friend, blocked, hermit)]
    values = {name: [value] for name, value in ids.items()} | {
        "ad_id": ads,
        "animal_id": [*animals, resold.animal_id],
        "entry_id": [texts[3].pk, texts[4].pk],
        "key": [link],
        "lot_id": lots,
        "member_id": [member_id(blocked)],
        "number": sorted({text.pk for text in texts} | {ids["club_id"]}),
        "post_id": [texts[-2].pk, texts[-1].pk],
        "site_id": sites,
        "subject": ["message", "entry", "post", "club"],
    }
    zoos = {"owner": zoo, "friend": friend, "clubmate": clubmate, "blocked": blocked}
    return SimpleNamespace(
        zoos=zoos | {"stranger": stranger},
        hermit=hermit,
        values=values,
        fields=fields,
        readers=READERS | {phone["p256dh"]: set(), phone["auth"]: set(), link: {"owner"}},
    )


def players_tour(walker, scene):
    tour = Tour(walker)
    for route in players_routes():
        acts = re.search(r":(site|lot|ad|post|entry|member)_id>", route.pattern)
        tour.take(route, scene.values, scene.fields, acting=bool(acts))
    tour.ask("/account/data/", {})
    for start in "hush", "pes", "own":
        tour.ask(f"/friends/?name={start}")
        tour.ask(f"/api/v1/players/?name={start}")
    for site_id in scene.values["site_id"]:
        tour.ask(f"/world/?site={site_id}")
    return tour


def staffs_tour(walker):
    """Each page of the admin but those of content, with the first rows of each table."""
    tour = Tour(walker)
    for route in every_route():
        if route.table and not hasattr(route.table, "spec"):
            rows = route.table._default_manager.order_by("pk").values_list("pk", flat=True)
            for pk in rows[: 2 if route.table is User else 1]:
                tour.ask(route.url({"object_id": pk}))
    for url in "/admin/", "/admin/operations/", "/admin/search/?q=hush":
        tour.ask(url)
    return tour


def where(words, tour):
    return [url for (url, _), seen in tour.seen.items() if words in "".join(map(str, seen))]


def assert_reads_only_their_own(name, tour, scene):
    found = {words: where(words, tour) for words in scene.readers}
    # The page of a public link may repeat the address by which it was reached.
    [key] = scene.values["key"]
    found[key] = [url for url in found[key] if key not in url]
    leaks = {w: urls for w, urls in found.items() if urls and name not in scene.readers[w]}
    assert not leaks, leaks
    # Or finding nothing would prove nothing.
    assert [w for w, readers in scene.readers.items() if name in readers and not found[w]] == []


@pytest.mark.parametrize("name", ["friend", "clubmate", "stranger"])
def test_a_player_reads_only_what_is_for_them(scene, name):
    tour = players_tour(Walker(name, scene.zoos[name].owner), scene)
    assert_reads_only_their_own(name, tour, scene)


def test_a_visitor_reads_nothing_even_by_the_public_link(scene):
    tour = players_tour(Walker("visitor"), scene)
    assert_reads_only_their_own("visitor", tour, scene)
    assert where("owner&#x27;s zoo", tour) == [f"/visit/{scene.values['key'][0]}/"]


@pytest.mark.parametrize("role", [Role.OPERATOR, Role.DESIGNER])
def test_staff_read_only_what_was_reported(scene, role):
    create_staff(name := role.name.lower(), role)
    tour = staffs_tour(Walker(name, User.objects.get(username=name)))
    assert_reads_only_their_own(name, tour, scene)


@pytest.mark.parametrize(("name", "other"), [("owner", "blocked"), ("blocked", "owner")])
def test_a_block_hides_both_ways(scene, name, other):
    hidden = scene.zoos[other]
    User.objects.filter(pk=hidden.owner_id).update(username="Pest-hidden")
    Site.objects.filter(pk=hidden.site_id).update(name="Hidden Park")

    tour = players_tour(Walker(name, User.objects.get(zoo=scene.zoos[name])), scene)

    assert_reads_only_their_own(name, tour, scene)
    shown = {
        words: [url for url in where(words, tour) if not REMEDIES.match(url)]
        for words in ("Pest-hidden", "Hidden Park", "hush-old")
    }
    shown["Hidden Park"] = [url for url in shown["Hidden Park"] if not FOR_ALL.match(url)]
    assert not any(shown.values()), shown


def test_no_answer_depends_on_where_a_fogged_zoo_lies(scene, monkeypatch):
    """A friend's distance is told, and so stays the same. Anyone else's changes too."""
    zoos, now = SimpleNamespace(**scene.zoos), timezone.now()
    walker, home = Walker("owner", User.objects.get(zoo=zoos.owner)), zoos.owner.site
    monkeypatch.setattr(timezone, "now", lambda: now)
    monkeypatch.setattr("secrets.token_urlsafe", lambda size: "x" * size)
    monkeypatch.setattr("secrets.token_hex", lambda size=32: "00" * size)
    before = players_tour(walker, scene).seen
    for each, x, y in (zoos.friend, -5400, -7200), (zoos.clubmate, 4200, -5600):
        move(each, home.x + x, home.y + y)
    move(scene.hermit, 3000, 30_000)
    after = players_tour(walker, scene).seen

    assert list(before) == list(after)
    differences = {
        request: next(pair for pair in zip_longest(answer, after[request]) if pair[0] != pair[1])
        for request, answer in before.items()
        if answer != after[request]
    }
    assert not differences


def test_deleting_an_account_erases_its_words_and_its_name_from_every_table(scene):
    erase_account(scene.zoos["blocked"].owner)
    for words in "hush-old", "hush-blocked-since", "Pest", "blocked's zoo":
        assert tables_holding(words) == set(), words

    erase_account(scene.zoos["owner"].owner)
    # Operators still read what the friend was reported for, until the friend goes too.
    kept = {words: tables for words in scene.readers if (tables := tables_holding(words))}
    assert kept == {"hush-reported": {"social.Report"}, "hush-hermit": {"world.Site"}}
    erase_account(scene.zoos["friend"].owner)
    assert tables_holding("hush-reported") == set()
    assert audit() == []


def test_a_push_says_no_private_word(scene):
    pushed = [
        each for each in Notification.objects.all() if registered(each.code).kind in PUSHED_KINDS
    ]
    bodies = [str(payloads.summary([each])) for each in pushed]
    assert any("new message" in body for body in bodies)
    assert [body for body in bodies if "hush" in body] == []
