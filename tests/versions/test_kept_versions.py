"""What each version stored opens whole in this one, and plays on.

If this fails, add a migration or an upgrade: a released version's files are never made again.
"""

import gzip
import json
from dataclasses import replace
from itertools import pairwise

import pytest
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection
from django.test import Client

from apps.adviser.queries import surroundings_of
from apps.adviser.rules.forecast import forecast
from apps.cities.queries import next_sky, whole_catchment
from apps.content.operations import roll_back
from apps.content.queries import live_content
from apps.equipment.rules.content import EquipmentTuning
from apps.expeditions.models import Expedition, Zone
from apps.expeditions.operations import press_on
from apps.game.models import Incident
from apps.game.queries.audit import audit
from apps.trade.models import Delivery, Lab, Lot, Sale
from apps.trade.models.auctions import IS_LIVE
from apps.world.models import Site
from apps.world.queries import current_tick, the_world
from apps.world.rules.calendar import TICKS_A_DAY
from apps.world.rules.geometry import distance_km
from apps.zoo.models import Animal, Zoo
from apps.zoo.operations import habitats
from apps.zoo.queries import LIVING, estate_of
from apps.zoo.rules import routine
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats.content import DecorationKind
from builazoo.settings import security as real
from tests.support.api import READINGS
from tests.support.game import PASSWORD, new_zoo
from tests.support.inviting import invited_by
from tests.support.pages import post, text_of
from tests.versions import names, world
from tests.versions.freeze import KEPT, this_version

VERSIONS = sorted(facts.parent.name for facts in KEPT.glob("*/facts.json"))
FIRST = "0.1.0"
PAGES = "zoo", "world", "market", "journal", "finance", "ranger", "contracts", "programme", "legal"


@pytest.fixture(params=VERSIONS)
def kept(request, settings, tmp_path):
    settings.BUILAZOO_HOME = tmp_path
    settings.PASSWORD_HASHERS = [*settings.PASSWORD_HASHERS, *real.PASSWORD_HASHERS]
    return KEPT / request.param


def facts_of(kept):
    return json.loads((kept / "facts.json").read_text())


def is_whole_and_plays_on(kept):
    then = facts_of(kept)
    now = world.facts(then["tokens"].values())
    assert {name: now[name] for name in then} == then
    assert audit() == []
    assert not live_content().one(EquipmentTuning).prefixes_first_in_french
    if kept.name == FIRST:
        has_secrets_and_pasts()
        has_plain_animals_with_pedigrees()
    has_no_new_danger_and_keeps_its_takings()

    client, token = Client(), {"Authorization": f"Token {then['tokens'][world.PLAYER]}"}
    assert client.post("/login/", {"username": world.PLAYER, "password": PASSWORD}).url == "/zoo/"
    for url in (*(f"/{page}/" for page in PAGES), *(f"/api/v1/{route}" for route in READINGS)):
        assert client.get(url, headers=token).status_code == 200, url

    finishes_its_fights()
    on_the_road = list(Delivery.objects.exclude(arrives_at=None).values_list("pk", flat=True))
    closing_soon = Lot.objects.filter(IS_LIVE, ends_at__lt=then["tick"] + TICKS_A_DAY)
    bid_on = list(closing_soon.exclude(leader=None).values_list("pk", flat=True))
    assert on_the_road
    assert bid_on
    new_zoo("latecomer")
    play_on(TICKS_A_DAY)
    assert not Delivery.objects.filter(pk__in=on_the_road).exists()
    assert not Lot.objects.filter(pk__in=bid_on, status="open").exists()


def finishes_its_fights():
    """A fight under way opens, and ends with the enemies that it began with: no heavy blows."""
    [begun] = Expedition.objects.filter(stage="fighting")
    Zone.objects.filter(pk=begun.zone_id).update(difficulty="rough")
    client = Client()
    client.force_login(begun.zoo.owner)
    assert "Fight 1 of 3" in text_of(client.get("/battle/"))
    for move in ("guard", "auto"):
        post(client, "/battle/order/", move=move)
    assert "Victory!" in text_of(client.get("/battle/"))
    assert Expedition.objects.get(pk=begun.pk).battle["hard_zone"] is None
    assert press_on(begun.pk).battle.hard_zone == "rough"


def has_secrets_and_pasts():
    assert len(the_world().secret) == 32
    for model in Zoo, Lab:
        secrets = list(model.objects.values_list("secret", flat=True))
        assert len(set(secrets)) == len(secrets)
        assert min(map(len, secrets)) > 32
    assert min(len(each.battle["seed"]) for each in Expedition.objects.all()) > 32
    assert not Animal.objects.filter(first_zoo=None).exists()
    for sale in Sale.objects.all():
        assert sale.between_players == bool(sale.seller.owner and sale.buyer.owner)
    first_sale = Sale.objects.earliest("pk")
    assert first_sale.animal.first_zoo == first_sale.seller


def has_plain_animals_with_pedigrees():
    animals = list(Animal.objects.select_related("first_parent", "second_parent"))
    plain = "common", "common", "1" * 18, 3, 0, False
    assert {(a.coat, a.carried, a.genes, a.stars, a.inbreeding, a.tested) for a in animals} == {
        plain
    }
    assert len({animal.tag for animal in animals}) == len(animals)
    assert any(animal.pedigree for animal in animals)
    for animal in animals:
        for side, parent in ("a", animal.first_parent), ("b", animal.second_parent):
            named = parent and [parent.tag, parent.name, "common", 3, 0]
            assert animal.pedigree.get(side) == named
            if parent:
                assert animal.pedigree.get(f"{side}b") == parent.pedigree.get("b")


def has_no_new_danger_and_keeps_its_takings():
    """Until its next review, a zoo holds the figures that its own version gave it."""
    content = live_content()
    catchment = whole_catchment(next_sky(content, the_world()))
    then = {zoo: estate_of(zoo.pk) for zoo in Zoo.objects.all()}
    now = {zoo: estate.copy() for zoo, estate in then.items()}
    for zoo, estate in now.items():
        routine.review(estate, content)
        assert [a.dangers.keys() for a in estate.animals] == [
            a.dangers.keys() for a in then[zoo].animals
        ]

    def takings(estates):
        drawing = {z.pk: 0 if z.on_holiday else e.zoo.attractiveness for z, e in estates.items()}
        rivals = [each._replace(attractiveness=drawing[each.id]) for each in catchment.zoos]
        around = replace(catchment, zoos=rivals)
        return [
            forecast(e, content, surroundings_of(z, around)).takings for z, e in estates.items()
        ]

    kept = [
        after / before for before, after in zip(takings(then), takings(now), strict=True) if before
    ]
    assert min(kept) >= 0.9


def welcomes_newcomers():
    veteran = Zoo.objects.get(owner__username=world.PLAYER)
    before = [new_zoo(name) for name in ("ash", "birch", "cedar", "elm", "fir", "oak")]
    friend, after = invited_by(veteran, "friend"), new_zoo("pine")
    for first, second in (veteran, friend), *pairwise([*before, after]):
        assert distance_km(first.site.spot, second.site.spot) <= 500
        seen = Site.objects.within(second.site.spot, 500)
        assert seen.filter(kind="city").count() >= 10
        assert min(seen.filter(kind=kind).count() for kind in ("lab", "zone")) >= 2
    assert audit() == []


def play_on(ticks):
    before = current_tick()
    call_command("tick", count=ticks)
    assert (current_tick(), list(Incident.objects.all()), audit()) == (before + ticks, [], [])


def test_this_version_is_kept():
    assert this_version() in VERSIONS, "run `make freeze`"


def test_its_database_is_migrated(kept, sqlite_file):
    with connection.constraint_checks_disabled():
        sqlite_file.executescript(gzip.decompress((kept / "sqlite.sql.gz").read_bytes()).decode())
    ContentType.objects.clear_cache()
    call_command("setup")
    is_whole_and_plays_on(kept)
    welcomes_newcomers()


def test_its_backup_is_restored(kept, transactional_db):
    call_command("restore", kept / "backup.zip")
    is_whole_and_plays_on(kept)

    zoo = Zoo.objects.get(owner__username="latecomer")
    bench = habitats.decorate(zoo.pk, "bench", 3, 3)
    roll_back(1)
    # The first version had no decorations.
    assert live_content().get(DecorationKind, "bench").retired == (kept.name == FIRST)
    assert estate_of(zoo.pk).decorations == [bench]
    play_on(2)


def test_its_content_is_published_and_its_save_imported(kept, starter_world, tmp_path):
    pack, then = tmp_path / "content.json", facts_of(kept)
    pack.write_bytes(gzip.decompress((kept / "content.json.gz").read_bytes()))
    call_command("import_content", pack, "--publish")
    assert live_content().get(Species, world.EDITED_SPECIES).price == then["draft_price"]

    heir, save = new_zoo("heir"), kept / "save.json"
    call_command("import_save", "heir", save)
    saved = then["zoos"][0]
    with_bids_back = saved | {"coins": saved["coins"] + json.loads(save.read_text())["escrow"]}
    assert world.zoo_facts(Zoo.objects.get(pk=heir.pk)) == with_bids_back
    for animal in Animal.objects.filter(zoo=heir, state__in=LIVING):
        genes = [animal.coat, animal.carried, animal.genes, animal.tested]
        if kept.name == FIRST:
            assert (genes, animal.stars) == (["common", "common", "1" * 18, False], 3)
        else:
            assert [1, animal.name, *genes] in then["values"]["zoo.Animal"]
        assert ("a" in animal.pedigree) == bool(animal.first_parent)
    play_on(3)


def test_every_public_name_is_still_there(kept):
    listed = gzip.decompress((kept / "names.txt.gz").read_bytes()).decode().splitlines()
    promised = set(filter(names.is_promised, listed))
    assert sorted(promised - set(names.public_names())) == []
