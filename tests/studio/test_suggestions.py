from dataclasses import replace
from itertools import product

import pytest

from apps.content.rules.catalogue import build
from apps.sprites.rules.boxes import Box
from apps.sprites.rules.vox.fitting import Footprint
from apps.studio.rules.coat_suggestions import suggest_coats
from apps.studio.rules.curves import Curve, far_from_the_curve
from apps.studio.rules.draft_warnings import warnings_in
from apps.studio.rules.suggestions import Peers, Sketch
from apps.world.rules.content import Biome
from apps.zoo.rules.content import LEVELS, Species
from apps.zoo.rules.habitats.content import DecorationKind
from tests.support.content import fixed_content, fixed_tables, starter_content

RABBIT = fixed_content().get(Species, "rabbit")


def priced(level, price, width=1):
    return replace(RABBIT, level=level, price=price, width=width)


def test_a_level_has_its_median_and_an_empty_one_is_on_the_line_through_the_others():
    curve = Curve([priced(1, 8), priced(1, 10), priced(1, 999), priced(3, 1000)], "price")

    assert [round(curve.at(level, 1)) for level in (1, 2, 3, 4)] == [10, 100, 1000, 10_000]


def test_a_larger_animal_costs_as_much_more_as_the_others_of_its_size():
    curve = Curve([priced(1, 10), priced(2, 100), priced(2, 150, width=2)], "price")

    assert (curve.at(1, 2), curve.at(1, 4)) == pytest.approx((15, 22.5))


@pytest.mark.parametrize(("price", "word"), [(33, "below"), (34, ""), (299, ""), (301, "above")])
def test_three_times_the_curve_either_way_is_far(price, word):
    found = list(far_from_the_curve(priced(1, price), [priced(1, 100)] * 2))

    assert [(each.field, word in each.message, each.params) for each in found] == (
        [("price", True, {"level": 1, "usual": 100})] if word else []
    )


def test_one_odd_species_does_not_bring_a_warning_on_its_peers():
    assert not list(far_from_the_curve(priced(1, 100), [priced(1, 90), priced(1, 10**6)]))


def test_with_one_other_level_there_is_no_curve_to_be_far_from():
    assert not list(far_from_the_curve(priced(7, 10**6), [priced(1, 50)]))


def test_the_review_warns_of_a_species_far_from_the_curve():
    known, tables = warnings_in(fixed_tables()), fixed_tables(species={"fox": {"rations": 0}})

    assert ("fox", "rations") in [(w.key, w.field) for w in warnings_in(tables) if w not in known]


def test_a_prairie_animal_of_level_1_takes_after_the_rabbit():
    peers = Peers(fixed_content(), Sketch(1, "prairie", Footprint()))

    numbers, needs = peers.numbers(), peers.needs()

    assert (
        replace(build(Species, texts(RABBIT) | numbers), description=RABBIT.description) == RABBIT
    )
    assert needs["companions"] == [{"species": "rabbit"}]
    assert {each["decoration"] for each in needs["likes"]} == {"burrow", "feeder"}
    assert peers.offers() == [
        {"lab": "station", "baby": False, "always": True, "weight": 0, "price_factor": 3}
    ]


def texts(species):
    names = {"name_en": species.name.en, "name_fr": species.name.fr}
    return names | {
        "key": species.key,
        "sprite": "block",
        "description_en": "",
        "description_fr": "",
    }


def test_suggestions_follow_the_content():
    dearer = fixed_content(species={"zebra": {"price": 9000}, "penguin": {"price": 4000}})

    assert Peers(dearer, Sketch(3, "desert", Footprint())).numbers()["price"] == 6000


def test_a_predator_has_no_companion():
    assert not Peers(fixed_content(), Sketch(1, "prairie", Footprint(), True)).needs()["companions"]


def test_on_a_biome_where_nothing_lives_it_is_at_ease_all_the_same():
    content = fixed_content(
        species={"camel": {"retired": True}}, biomes={"desert": {"temperature": 55}}
    )

    numbers = Peers(content, Sketch(2, "desert", Footprint())).numbers()

    assert numbers["coldest"] < numbers["ideal_temperature"] == 55 < numbers["hottest"]
    assert numbers["habitats"] == [{"biome": "desert", "breeding": 1, "survival": 1}]


def test_whatever_is_asked_of_the_starter_content_can_live_be_bought_and_is_on_the_curve():
    content = starter_content()

    for level, biome, cells in product(LEVELS, content.offered(Biome), [(1, 1), (2, 2)]):
        peers = Peers(content, Sketch(level, biome.key, Footprint(*cells)))
        species, needs = build(Species, texts(RABBIT) | peers.numbers()), peers.needs()
        liked = [content.get(DecorationKind, each["decoration"]) for each in needs["likes"]]

        assert not [*species.faults(), *far_from_the_curve(species, peers.all)]
        assert species.coldest < biome.temperature < species.hottest
        assert liked
        assert all(biome.key in kind.biomes for kind in liked)
        assert needs["room"] > species.width * species.depth
        assert needs["smallest_group"] <= needs["largest_group"]
        assert any(offer["always"] or offer["weight"] for offer in peers.offers())


@pytest.mark.parametrize(
    ("colour", "left_out", "borrowed"),
    [("#8a5a2b", [], []), ("#2a2a30", ["black"], ["rabbit_blue"])],
)
def test_a_general_coat_that_would_not_show_gives_way_to_another(colour, left_out, borrowed):
    content = fixed_content()

    coats = suggest_coats(content, [Box(0, 0, 0, 9, 9, 9, colour)], [content.get(Species, "fox")])

    assert [coat.key for coat in coats.left_out] == left_out
    assert [coat.key for coat in coats.borrowed] == borrowed
