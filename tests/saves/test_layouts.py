"""Decorations, unlocks and habitats' names, through a save and the rest of a zoo's life."""

import pytest

from apps.game.operations.account_deletion import delete_account
from apps.game.operations.starting_over import start_over
from apps.game.queries.audit import audit
from apps.saves.download import personal_data
from apps.zoo.models import Cell, Decoration, Zoo
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from apps.zoo.rules.habitats.regions import habitats_of
from tests.support.api import Caller
from tests.support.game import PASSWORD
from tests.support.saves import changed, exported


def test_a_layout_comes_back_on_land_that_is_no_rectangle(operator, settled, stranger):
    for at in (3, 6), (3, 7), (4, 7), (7, 1):
        actions.buy_cell(settled.pk, *at)

    operator.imports("stranger", exported("owner"))

    theirs, ours = estate_of(stranger.pk), estate_of(settled.pk)
    assert habitats_of(theirs) == habitats_of(ours)
    assert (len(theirs.cells), theirs.cells[3, 3].habitat_name) == (34, "Rabbit Dell")
    assert [(d.kind, d.x, d.y, d.paid) for d in theirs.decorations] == [("burrow", 3, 3, 60)]
    assert theirs.zoo.unlocked_decorations == ["statue"]


def test_a_save_of_version_2_leaves_nothing_of_the_replaced_layout(operator, settled):
    save = exported("owner") | {"specVersion": 2}
    del save["decorations"], save["zoo"]["unlocked_decorations"]
    for cell in save["cells"]:
        del cell["habitat"], cell["habitat_name"]

    operator.imports("owner", save)

    estate = estate_of(settled.pk)
    assert (estate.decorations, estate.zoo.unlocked_decorations) == ([], [])
    assert {habitat.name for habitat in habitats_of(estate)} == {""}


def test_a_decoration_on_the_wrong_biome_is_kept_and_reported(operator, settled):
    report = operator.imports("owner", changed(exported("owner"), "decorations/0/kind", "raft"))

    assert "The raft on 3_3 does nothing on that cell's biome." in report
    assert [each.kind for each in estate_of(settled.pk).decorations] == ["raft"]


def test_an_animal_on_land_that_no_gate_leads_to_can_be_read(operator, settled):
    save = exported("owner")
    save["cells"].append({"x": 9, "y": 9, "biome": "prairie", "temperature": 18})
    save["animals"][2] |= {"x": 9, "y": 9}

    operator.imports("owner", save)

    first, *_, island = (h for h in Caller(settled.owner).read("zoo/")["habitats"] if h["walk"])
    assert island["walk"]["steps"] > first["walk"]["steps"]


def test_the_download_holds_the_layout(settled):
    zoo = personal_data(settled.owner)["zoo"]

    assert zoo["decorations"] == [{"kind": "burrow", "x": 3, "y": 3, "paid": 60}]
    assert zoo["zoo"]["unlocked_decorations"] == ["statue"]
    assert "Rabbit Dell" in {cell["habitat_name"] for cell in zoo["cells"]}


@pytest.mark.parametrize(
    "leave",
    [lambda zoo: start_over(zoo.pk), lambda zoo: delete_account(zoo.owner, PASSWORD)],
    ids=["starting over", "deleting the account"],
)
def test_nothing_of_the_layout_outlives_the_zoo(settled, leave):
    leave(settled)

    assert not Decoration.objects.exists()
    assert not Cell.objects.exclude(habitat_name="").exists()
    assert Zoo.objects.get(pk=settled.pk).unlocked_decorations == []
    assert audit() == []
