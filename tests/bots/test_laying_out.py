"""Bots' layouts, on the shipped content."""

from itertools import islice

import pytest
from django.conf import settings

from apps.bots.rules import laying_out, wishes
from apps.content.operations import read_packs
from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.game.operations.bot_zoos import found_bot_zoo
from apps.game.operations.tick import run_tick
from apps.game.queries.audit import audit
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats.content import DecorationKind
from apps.zoo.rules.habitats.layout import survey
from apps.zoo.rules.state import block
from tests.support.bots import outlook_of, works_in
from tests.support.game import run_ticks
from tests.support.sandbox import Sandbox

MOST_WORKS = 300
PAIRS = ("rabbit", "duck", "frog", "fox", "squirrel", "deer", "goat", "tortoise")


def shipped_zoo(seed="sandbox"):
    box = Sandbox(seed=seed)
    box.content = Catalogue(read_packs(settings.STARTER_CONTENT), release=1)
    box.building("research", 2)
    box.building("food", 7)
    return box


def packed_zoo(seed):
    """Pairs side by side, each on its best ground, with a shop in their midst."""
    box = shipped_zoo(seed)
    cells = sorted(block(1, 2, 6, 4), key=lambda at: at[::-1])
    for at, key in zip(cells, (key for key in PAIRS for _ in range(2)), strict=False):
        species = box.content.get(Species, key)
        biome = max(species.habitats, key=lambda each: each.survival).biome
        box.ground(at, biome=biome, temperature=species.ideal_temperature)
        box.put(key, *at)
    box.building("gift_shop")
    box.zoo.coins, box.zoo.hourly_takings, box.zoo.research = 10**7, 2000, 2000
    return box


@pytest.fixture(scope="module", params=["one", "two"])
def laid_out(request):
    """The zoo once the bot has done, its moves, and the dangers that any of them left."""
    box, moves, dangers = packed_zoo(request.param), [], []
    for move in islice(works_in(box), MOST_WORKS):
        moves.append(move)
        dangers += [cause for animal in box.estate.animals for cause in animal.dangers]
    return box, moves, dangers


def test_its_works_come_to_an_end_and_never_endanger_or_part_a_pair(laid_out):
    box, moves, dangers = laid_out
    assert len(moves) < MOST_WORKS
    assert dangers == []
    assert len(box.estate.pairs) == len(PAIRS)


def test_each_herd_has_one_habitat_with_its_companions_and_the_predator_its_own(laid_out):
    box = laid_out[0]
    exhibits = survey(box.estate, box.content).exhibits.values()
    herds = {frozenset(exhibit.conditions.herds) for exhibit in exhibits}
    assert sorted(key for herd in herds for key in herd) == sorted(PAIRS)
    assert len(herds) == len(exhibits)
    assert {frozenset({"fox"}), frozenset({"duck", "frog"})} <= herds


def test_every_animal_has_room_and_enrichment(laid_out):
    box = laid_out[0]
    residents = survey(box.estate, box.content).residents.values()
    assert min(each.parts.enrichment for each in residents) == 1
    assert min(each.parts.room for each in residents) > 0.75


def test_it_has_amenities_and_ornaments_and_only_its_shop_stands_among_the_habitats(laid_out):
    box = laid_out[0]
    roles = {box.content.get(DecorationKind, each.kind).role for each in box.estate.decorations}
    assert roles == {"enrichment", "amenity", "ornament"}
    assert [each.kind for each in box.estate.buildings if each.y > 1] == ["gift_shop"]
    assert not survey(box.estate, box.content).walks.idle


def test_it_spends_only_pocket_money_and_a_few_hours_of_takings():
    def has_works(coins, takings):
        box = shipped_zoo()
        box.couple()
        box.zoo.coins, box.zoo.hourly_takings = coins, takings
        return any(laying_out.works(outlook_of(box)))

    # The cheapest decoration costs 40: 15 % of 267, and 60 ticks of 0.67.
    assert [has_works(260, 100), has_works(10**6, 0.6), has_works(400, 1)] == [False, False, True]


def test_one_more_animal_is_worth_less_in_a_habitat_with_no_room_for_it():
    def gain(cells):
        box = shipped_zoo()
        box.ground(*block(1, 2, cells, 1), biome="mountain", temperature=8)
        box.couple("goat")
        box.zoo.hourly_takings = 100
        outlook = outlook_of(box, "breeder")
        return wishes.wish_for(outlook, outlook.species("goat")).gain

    assert gain(cells=4) < gain(cells=6)


def test_a_bots_turn_includes_its_works(starter_world):
    bot = found_bot_zoo(live_content())
    run_tick()
    actions.grant(bot.pk, 100_000)
    run_ticks(24)
    assert estate_of(bot.pk).decorations
    assert audit() == []
