"""Run by the later version, on the world that tests/operators/test_upgrade.py leaves it."""

import pytest
from django.conf import settings
from django.core.management import CommandError

from apps.content.models import Release
from apps.content.operations import roll_back
from apps.content.queries import content_of_release, live_content
from apps.content.queries import tables_of_release as tables
from apps.content.rules import packs
from apps.game.models import Incident
from apps.game.queries.schema import Schema
from apps.operators.models import LogbookEntry
from apps.zoo.models import Zoo
from apps.zoo.rules.content import Species
from tests.operators.next_version.models import Kites
from tests.support.content import fixed_tables, pending_changes
from tests.support.operators import run


def follow():
    with pytest.raises(CommandError, match="run `setup` first"):
        run("status")
    _an_upgrade_that_is_refused_changes_nothing()
    _ship_new_starter_content()

    kept, update, ready = run("setup")

    assert update.startswith("A starter update is waiting."), update
    assert ready == "Ready: seed 1, tick 1, release 3.", ready
    assert LogbookEntry.objects.get().params == {"migrations": 1, "release": 3}
    _edits_and_releases_are_kept()
    _the_tick_under_way_ends()
    roll_back(1)
    assert (_price(live_content(), "fox"), live_content().one(Kites).height) == (400, 30)

    run("restore", kept.removeprefix("The game as it was is in ").removesuffix("."))
    _edits_and_releases_are_kept()
    _the_tick_under_way_ends()


def _an_upgrade_that_is_refused_changes_nothing():
    with pytest.raises(CommandError, match=r"Nothing was changed\.\n.*The game needs this row"):
        run("setup")
    assert (len(Schema().pending), Release.objects.count()) == (1, 2)


def _ship_new_starter_content():
    starter = fixed_tables(species={"fox": {"price": 450}}) | {
        "kites": [{"key": "default", "height": 30}]
    }
    starter["species"].append(starter["species"][-1] | {"key": "okapi", "price": 900})
    (settings.STARTER_CONTENT / "starter.json").write_text(packs.to_text(starter))


def _edits_and_releases_are_kept():
    live = live_content()
    assert [_price(live, key) for key in ("fox", "duck", "okapi")] == [500, 50, 900]
    assert [(each.id, each.fields) for each in pending_changes()] == [
        (("species", "duck"), ["price"])
    ]
    assert [_price(content_of_release(number), "fox") for number in (1, 2)] == [400, 500]
    assert {row["lifespan"] for row in tables(1)["species"]} == {12}


def _the_tick_under_way_ends():
    assert run("tick") == ["The world is at tick 2."]
    assert (set(Zoo.objects.values_list("clock", flat=True)), Incident.objects.count()) == ({2}, 0)
    assert run("audit") == ["The audit is clean."]


def _price(content, species):
    return content.get(Species, species).price
