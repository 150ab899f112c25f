"""Bots as breeders. A trait point is worth 1, black 4 and a carrier half; 2 is worth a change."""

from dataclasses import replace
from random import Random

import pytest

from apps.bots.rules import deciding, earthworks, keeping, laying_out, mating, screening, trading
from apps.genetics.rules import pedigree
from apps.genetics.rules.heredity import Genome, genes_for
from apps.genetics.rules.odds import known_of
from apps.genetics.rules.traits import Traits
from apps.trade.rules import labs
from apps.trade.rules.lots import Terms
from apps.zoo.rules import bloodlines, breeding, construction, land
from apps.zoo.rules.state import Source
from tests.support.bots import first_move, notice, outlook_of, works_in
from tests.support.sandbox import Sandbox
from tests.support.stud import LIVELY


def stud_farm(coins=0, strategy=None, changes=None, **tuning):
    return Sandbox(
        coins=coins,
        genetics_tuning={"default": LIVELY | {"lab_carrier_chance": 0.15}},
        bot_bloodline_tuning={"default": {"point_merit": 1} | tuning},
        strategies={"collector": {"replace_chance": 0} | (strategy or {})},
        **changes or {},
    )


def genome(gain=0, coat="common", carried="common", hardiness=6):
    """`gain` is its stature above the average."""
    return Genome(coat, carried, genes_for(Traits(6 + gain, 6, hardiness), Random(0)))


def baby(box, parents, genes, **details):
    first, second = parents
    return box.lodge(
        **{"source": Source.BORN, "state": "nursery", "ready": True, "genome": genes} | details,
        first_parent_id=first.id,
        second_parent_id=second.id,
        pedigree=pedigree.of_a_baby(first.family_tree, second.family_tree),
    )


def lot(genes, tested=False, species="rabbit", **shown):
    return notice(species, known=known_of(genes, tested), **shown)


def moves(box, rule=keeping.chores, **outlook):
    return [(move.do.name, *move.args) for move in rule(outlook_of(box, **outlook))]


def sold(box):
    return [move[1] for move in moves(box) if move[0] in ("LIST", "SELL_TO_LAB")]


def bid(box, offered):
    return next((move[2] for move in moves(box, trading.bids, notices=[offered])), None)


# Selection


@pytest.mark.parametrize(
    ("genes", "tested", "kept"),
    [
        (genome(2), False, True),
        (genome(1), False, False),
        (genome(-2, "black", "black"), False, True),
        (genome(carried="black"), True, True),
        (genome(carried="black"), False, False),
    ],
)
def test_a_full_herd_keeps_only_a_clearly_better_baby(genes, tested, kept):
    box = stud_farm()
    young = baby(box, box.couple(), genes, tested=tested)
    assert sold(box) == ([] if kept else [young.id])
    assert (first_move(box)[:2] == ("PLACE", young.id)) == kept


def test_inbreeding_or_the_limit_on_heirs_sends_a_fine_baby_away():
    for box, inbreeding in (stud_farm(), 0.25), (stud_farm(heirs=0), 0):
        young = baby(box, box.couple(), genome(4), inbreeding=inbreeding)
        assert sold(box) == [young.id]


def test_of_two_babies_the_worse_goes_whichever_came_first():
    for gains in (3, 4), (4, 3):
        box = stud_farm()
        parents = box.couple()
        young = {gain: baby(box, parents, genome(gain)) for gain in gains}
        assert sold(box) == [young[3].id]


def test_it_buys_its_heir_a_mate_and_then_lets_the_parents_go():
    box = stud_farm(coins=10_000)
    parents = box.put("rabbit", 1, 2), box.put("rabbit", 2, 2, genome=genome(-1))
    assert bid(box, lot(genome())) is None
    heir = box.move(baby(box, parents, genome(4)), 1, 3)
    assert bid(box, lot(genome()))
    assert bid(box, lot(genome(-2))) is None

    mate = box.lodge(source=Source.ZOO, ready=True)
    for parent in reversed(parents):
        assert sold(box) == [parent.id]
        box.act(labs.plan_sale, parent.id)
    box.move(mate, *first_move(box)[2:])
    assert breeding.partners(box.estate, *box.estate.pairs) == (heir, mate)


def test_a_larger_herd_gives_up_the_worst_that_leaves_it_as_many_pairs():
    box = stud_farm(strategy={"herd": 4})
    parents = box.couple()
    box.put("rabbit", 1, 3)
    worst = box.put("rabbit", 2, 3, genome=genome(-2))
    baby(box, parents, genome(1))
    assert sold(box) == [worst.id]


# Mates


def test_it_pairs_two_carriers_that_it_knows_of_unless_a_birth_is_near():
    box = stud_farm(strategy={"herd": 4})
    carriers = []
    for y in 2, 3:
        carriers.append(box.put("rabbit", 1, y, genome=genome(carried="black")))
        box.put("rabbit", 2, y)
    assert moves(box, mating.better_matches) == []
    for each in carriers:
        each.tested = True
    choice = ("CHOOSE_MATE", *(each.id for each in carriers))
    assert choice in moves(box)

    box.estate.pairs[0].progress = 0.6
    assert moves(box, mating.better_matches) == []
    box.estate.pairs[0].progress = 0
    box.act(breeding.plan_pairing, *choice[1:])
    assert len(box.estate.pairs) == 2
    assert moves(box, mating.better_matches) == []


@pytest.mark.parametrize(("related", "gain", "changes"), [(1, 0, 1), (0, 2, 1), (0, 1, 0)])
def test_it_prefers_a_better_or_less_related_neighbour(related, gain, changes):
    box = stud_farm(strategy={"herd": 4})
    first, second = box.couple()
    if related:
        first.pedigree = second.pedigree = {"a": ["sire", "Sire", "common", 3, 0]}
    stranger = box.put("rabbit", 3, 2, genome=genome(gain))
    assert moves(box, mating.better_matches) == [("CHOOSE_MATE", second.id, stranger.id)] * changes


# Tests and sales


def test_it_tests_those_that_may_be_carriers_with_spare_points():
    box = stud_farm()
    parents = box.couple()
    young = baby(box, parents, genome())
    box.zoo.research = 66
    assert moves(box, screening.of_the_herds) == []
    box.zoo.research = 100
    assert moves(box, deciding.moves)[-2:] == [("TEST_GENES", each.id) for each in parents]

    for each in parents:
        box.act(bloodlines.plan_gene_test, each.id)
    assert (moves(box, screening.of_the_herds), moves(box, screening.of_babies)) == ([], [])
    parents[0].carried = "albino"
    assert first_move(box) == ("TEST_GENES", young.id)


@pytest.mark.parametrize(("path", "chance"), [("a", 1), ("ab", 0.5), ("aba", 0.25)])
def test_a_rare_ancestor_makes_a_carrier_likely(path, chance):
    box = stud_farm()
    tree = {path[:n]: [f"tag {n}", "", "common", 3, 0] for n in range(1, len(path))}
    animal = box.lodge(source=Source.ZOO, pedigree=tree | {path: ["rare", "", "black", 3, 0]})
    assert screening.chance_of_carrying(outlook_of(box), animal) == chance


def test_a_rare_animal_takes_a_plain_ones_slot_and_is_listed_at_its_own_reference():
    box = stud_farm(heirs=0)
    young = baby(box, box.couple(), genome(0, "black", "black"))
    plain = box.lodge("duck", state="for_sale", listed=True)
    move = next(keeping.chores(outlook_of(box)))
    assert (move.do.name, *move.args) == ("SELL_TO_LAB", plain.id)
    assert move.then[0].args == (young.id, Terms(100, 240, buy_now=240, reserve=100))


def test_with_newborns_in_every_slot_a_rare_animal_waits_until_one_fits_in_the_nursery():
    box = stud_farm(heirs=0)
    parents = box.couple()
    rare = baby(box, parents, genome(0, "black", "black"))
    newborn = box.lodge("duck", state="for_sale", listed=True, baby=True)
    assert sold(box) == []
    box.move(rare, 1, 3)
    plain = baby(box, parents, genome())
    assert sold(box) == [plain.id]
    box.act(labs.plan_sale, plain.id)
    move = next(keeping.chores(outlook_of(box)))
    assert (move.do.name, *move.args) == ("TAKE_BACK", newborn.id)
    assert (move.then[0].do.name, move.then[0].args[0]) == ("LIST", rare.id)
    moves = keeping.chores(outlook_of(box, spoken_for={newborn.id}))
    assert "TAKE_BACK" not in [move.do.name for move in moves]


@pytest.mark.parametrize(("tested", "move"), [(True, "LIST"), (False, "SELL_TO_LAB")])
def test_it_offers_an_unsold_tested_carrier_again(tested, move):
    box = stud_farm(relist_chance=1)
    unsold = box.lodge(state="for_sale", genome=genome(carried="black"), tested=tested)
    assert first_move(box)[:2] == (move, unsold.id)


# Bids


def test_it_bids_more_for_coats_stars_and_carriers():
    box = stud_farm(10_000, {"bid_factor": 1, "replace_chance": 1})
    box.couple()
    assert bid(box, lot(genome())) == bid(box, lot(genome(carried="black"))) == 50
    assert bid(box, lot(genome(carried="black"), tested=True)) == 50 * 1.2
    assert bid(box, lot(genome(3), stars=4)) == 50 * 1.5 * 1.2
    assert bid(box, lot(genome(0, "black", "black"))) == 50 * 2 * 1.2
    assert bid(box, lot(genome(-1))) is None


@pytest.mark.parametrize(("carried", "wanted"), [("black", True), ("common", False)])
def test_a_carrier_suits_it_more_if_it_has_one_to_match(carried, wanted):
    box = stud_farm(10_000)
    box.put("rabbit", 1, 2, genome=genome(carried=carried), tested=True)
    box.put("rabbit", 2, 2)
    assert bool(bid(box, lot(genome(-1, carried="black"), tested=True))) == wanted


def test_however_keen_it_gives_no_profit_on_a_labs_carrier_or_a_resale():
    box = stud_farm(10_000, {"bid_factor": 3}, keen_bid=3)
    box.couple()
    carrier = lot(genome(carried="albino"), tested=True)
    assert bid(box, carrier) == 149
    assert bid(box, replace(carrier, least_paid=60)) == 60


# Hardiness. A rabbit bears 0 to 30 °C, and the frailest 9 to 24.


def test_it_places_a_frail_animal_only_where_that_one_is_safe():
    box = stud_farm()
    box.ground(*box.estate.cells, temperature=26)
    box.ground((3, 2), temperature=24)
    box.put("rabbit", 1, 2)
    frail = box.lodge(ready=True, genome=genome(hardiness=0))
    assert first_move(box) == ("PLACE", frail.id, 3, 2)


def test_it_improves_a_station_too_coarse_for_a_frail_animal():
    steps = {"climate_station_1": 25, "climate_station_2": 10}
    levels = {key: {"temperature_precision": step} for key, step in steps.items()}
    box = stud_farm(10**6, changes={"building_levels": levels})
    box.ground(*box.estate.cells, temperature=25)
    station = box.building("climate_station")
    frail = box.lodge(ready=True, genome=genome(hardiness=0))
    assert first_move(box) == ("UPGRADE", station.id)
    box.act(construction.plan_upgrade, station.id)
    assert first_move(box) == ("CHANGE_TEMPERATURE", 1, 2, 20)
    box.act(land.plan_temperature_change, 1, 2, 20)
    assert first_move(box) == ("PLACE", frail.id, 1, 2)


@pytest.mark.parametrize(("hardiness", "warms"), [(0, True), (6, False)])
def test_a_small_change_of_temperature_is_worth_it_only_for_one_in_danger(hardiness, warms):
    box = stud_farm(10**6, changes={"bot_layout_tuning": {"default": {"degrees_off": 20}}})
    box.building("climate_station", 7)
    box.ground((1, 2), temperature=26)
    animal = box.put("rabbit", 1, 2, genome=genome(hardiness=hardiness))
    box.zoo.hourly_takings = 1000
    assert bool(list(earthworks.temper(outlook_of(box), animal))) == warms


def test_its_works_never_endanger_a_frail_herd():
    box = stud_farm(10**6, changes={"bot_layout_tuning": {"default": {"works_a_turn": 6}}})
    box.ground(*box.estate.cells, temperature=27)
    box.ground((1, 2), (2, 2), biome="forest", temperature=18)
    herd = box.couple(genome=genome(hardiness=0), inbreeding=0.25)
    box.tick(6, from_cities=50)
    assert [[each.dangers for each in herd] for _ in works_in(box)].count([{}, {}]) > 0
    assert not any("temperature" in each.respites | each.dangers for each in herd)


def test_it_bids_for_a_frail_animal_only_if_it_could_make_it_a_place():
    box = stud_farm(200, {"replace_chance": 1})
    box.couple()
    box.ground(*outlook_of(box).free_cells, temperature=26)
    assert bid(box, lot(genome(6)))
    assert bid(box, lot(genome(6, hardiness=0))) is None


# Secrets


def test_no_decision_depends_on_what_an_untested_animal_hides():
    def decisions(secrets):
        seen, hidden = Random(1), Random(secrets)
        layout = {"bot_layout_tuning": {"default": {"works_a_turn": 6}}}
        box = stud_farm(10_000, {"herd": 4}, layout)
        box.zoo.research = 1000

        def any_genome():
            traits = Traits(*(seen.randint(3, 9) for _ in range(3)))
            coat = seen.choice(["common", "common", "black"])
            carried = hidden.choice([coat, "albino", "rabbit_blue"])
            return Genome(coat, carried, genes_for(traits, hidden))

        found = []
        for x, y in (1, 2), (2, 2), (1, 3), (2, 3), (3, 2), (3, 3):
            box.put("rabbit", x, y, genome=any_genome())
            lots = [lot(any_genome(), lot_id=number) for number in range(4)]
            found += moves(box, deciding.moves, notices=lots) + moves(box, laying_out.works)
        baby(box, box.estate.placed[:2], any_genome())
        return found + moves(box, deciding.moves)

    first = decisions(secrets=1)
    assert {"BID", "CHOOSE_MATE", "LIST", "TEST_GENES"} <= {move[0] for move in first}
    assert first == decisions(secrets=2) == decisions(secrets=3)
