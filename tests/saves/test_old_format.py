from apps.game.queries.audit import audit
from apps.saves import upgrades
from apps.zoo.queries import estate_of
from tests.support.game import run_ticks
from tests.support.saves import GONE, changed, exported, version_1

CELLS = "game_state/grid/cells"


def with_cells(cells, width=6, height=5):
    grid = {"width": width, "height": height, "cells": cells}
    return changed(version_1(), "game_state/grid", grid)


def animal(species, kind="animal"):
    return {"kind": kind, "animalId": species}


def test_eggs_the_school_and_the_shop_are_converted(operator, zoo):
    report = operator.imports("owner", version_1())

    estate = estate_of(zoo.pk)
    assert (exported("owner")["name"], estate.zoo.coins) == ("Parc de l'Écluse", 725)
    assert len(estate.cells) == 7 * 5
    assert {each.kind: (each.level, each.x, each.y) for each in estate.buildings} == {
        "research": (1, 1, 1),
        "gift_shop": (5, 2, 1),
        "nursery": (2, 4, 2),
        "ticket_office": (1, 3, 1),
        "reception": (1, 4, 1),
        "food": (1, 5, 1),
        "truck": (3, 6, 1),
    }
    assert [(a.species, a.state, a.baby, a.x, a.y, a.dangers) for a in estate.animals] == [
        ("rabbit", "nursery", True, None, None, {}),
        ("duck", "placed", False, 1, 4, {}),
        ("duck", "placed", False, 2, 4, {}),
    ]
    assert len(estate.pairs) == 1
    assert "the level-4 school became a level-1" in report
    assert all(f"Cell {key}:" in report for key in version_1()["game_state"]["grid"]["cells"])
    assert "LEFT OUT" not in report
    run_ticks(3)
    assert estate_of(zoo.pk).zoo.admitted_total > 0
    assert audit() == []


def test_whatever_has_no_place_in_this_game_is_reported(operator, zoo):
    old = with_cells(
        {
            "1_2": {"kind": "fountain"},
            "2_2": animal("dodo"),
            "3_2": animal("dodo", "egg"),
            "4_2": animal("rabbit") | {"mutation": "golden", "level": 2},
        }
    )

    report = operator.imports("owner", changed(old, "game_state/prestige", 12))

    left_out = [line for line in report.splitlines() if "LEFT OUT" in line]
    expected = "prestige", "golden", "fountain", "'egg'", "'animal'", "level, 2"
    assert all(word in line for word, line in zip(expected, left_out, strict=True))
    assert "(rabbit) is in danger" in report


def test_an_animal_that_has_outgrown_its_cell_waits_at_reception(operator, zoo):
    old = with_cells({"1_2": animal("elephant"), "2_3": animal("duck", "egg")})
    operator.imports("owner", changed(old, f"{CELLS}/6_5", animal("elephant")))

    states = [(each.state, len(each.footprint)) for each in estate_of(zoo.pk).animals]
    assert states == [("nursery", 0), ("placed", 4), ("reception", 0)]


def test_small_land_grows_and_full_land_makes_room(operator, zoo):
    assert "26 cells were added" in operator.imports("owner", with_cells({}, 2, 2))
    rabbits = {f"{x}_{y}": animal("rabbit") for x in range(1, 7) for y in range(1, 6)}

    operator.imports("owner", with_cells(rabbits))

    estate = estate_of(zoo.pk)
    assert (len(estate.placed), len(estate.buildings), len(estate.cells)) == (30, 6, 36)
    assert not any(each.dangers for each in estate.animals)


def test_a_damaged_old_save_is_refused(operator, zoo):
    operator.is_refused(
        (changed(version_1(), path, value), words)
        for path, value, words in [
            ("game_state/coins", -1, "game_state.coins: Input should be greater"),
            ("game_state/coins", GONE, "game_state.coins: It is missing"),
            ("game_state/truckLevel", 8, "game_state.truckLevel"),
            ("game_state/grid/width", 10**6, "game_state.grid.width"),
            ("game_state/grid", {"width": 30, "height": 30, "cells": {}}, "at most 400 cells"),
            ("game_state/version", 9, "from a newer game"),
            (f"{CELLS}/9_1", {"kind": "school"}, "outside the grid of 7×5"),
            (f"{CELLS}/north", {"kind": "school"}, "cells.north"),
            (f"{CELLS}/7_5/animalId", GONE, "animalId is missing"),
        ]
    )


def test_a_later_upgrade_takes_every_earlier_version_through_it(operator, zoo, monkeypatch):
    def rename(save, content, report):
        return save | {"name": save["name"].upper()}

    version_2 = exported("owner")
    monkeypatch.setattr(upgrades, "UPGRADES", [*upgrades.UPGRADES, rename])

    for save in version_1(), version_2:
        operator.imports("owner", save)
        now = exported("owner")
        assert (now["specVersion"], now["name"]) == (
            version_2["specVersion"] + 1,
            save["name"].upper(),
        )
