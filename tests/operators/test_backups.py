"""Backups, on whichever database the tests run on."""

import json
import zipfile
from datetime import UTC, datetime

import pytest
import time_machine
from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.db import connection

from apps.accounts.models import User
from apps.content.queries import live_content
from apps.expeditions.operations import auto_resolve, set_out
from apps.expeditions.queries import areas_in_view
from apps.game.operations.setup import set_up
from apps.game.queries.audit import audit
from apps.trade.operations.buying import place_bid
from apps.trade.operations.selling import list_animal
from apps.trade.rules.lots import Terms
from apps.world.queries import current_tick
from apps.zoo.models import Species
from tests.support.content import fixed_tables
from tests.support.game import give_animal, new_zoo, place_starters, run_ticks
from tests.support.labs import buy_from_lab
from tests.support.state import stored_state

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def backup(tmp_path, settings):
    """Of a world with a truck on the road, a bid in escrow, loot, and an unpublished edit."""
    settings.BUILAZOO_HOME = settings.STARTER_CONTENT = tmp_path
    set_up(seed=1, starter=fixed_tables())
    zoo, rival = new_zoo("owner", "Zoo de l'Étang"), new_zoo("rival")
    place_starters(zoo)
    run_ticks(2)
    buy_from_lab(zoo)
    place_bid(rival.pk, list_animal(zoo.pk, give_animal(zoo, "duck").id, Terms(50)).id, 90)
    set_out(zoo.pk, areas_in_view(zoo, live_content())[0][0].site_id)
    auto_resolve(zoo.pk)
    Species.objects.filter(key="fox").update(price=401)
    call_command("backup", tmp_path / "game.zip")
    return tmp_path / "game.zip"


def rewritten(backup, change_manifest=lambda manifest: None, **files):
    path = backup.with_name("rewritten.zip")
    with zipfile.ZipFile(backup) as original, zipfile.ZipFile(path, "w") as copy:
        manifest = json.loads(original.read("manifest.json"))
        change_manifest(manifest)
        files["manifest.json"] = json.dumps(manifest)
        for name in original.namelist():
            copy.writestr(name, files.get(name, original.read(name)))
    return path


def before_axes(manifest):
    """As if a migration had come after the backup."""
    manifest["migrations"] = [each for each in manifest["migrations"] if each[0] != "axes"]
    manifest["tables"] = [t for t in manifest["tables"] if not t["model"].startswith("axes.")]


def test_a_restored_game_is_the_same_is_brought_up_to_date_and_plays_on(backup):
    saved, joined = stored_state(), User.objects.get(username="owner").date_joined
    run_ticks(3)
    new_zoo("latecomer")

    call_command("restore", rewritten(backup, before_axes))

    assert AccessAttempt._meta.db_table in connection.introspection.table_names()
    assert stored_state() == saved
    assert User.objects.get(username="owner").date_joined == joined
    assert Species.objects.get(key="fox").price == 401
    assert backup.stat().st_mode & 0o077 == 0
    [replaced] = backup.parent.glob("before-restore-*.zip")
    assert b"latecomer" in zipfile.ZipFile(replaced).read("accounts.user.jsonl")
    new_zoo("newcomer")
    run_ticks(8)
    assert (current_tick(), audit()) == (10, [])


def test_a_bad_file_is_refused_and_nothing_changes(backup):
    run_ticks(1)
    before = stored_state()
    cut_short = backup.with_name("short.zip")
    cut_short.write_bytes(backup.read_bytes()[:5000])

    def refused(path, cause):
        with pytest.raises(CommandError, match=cause):
            call_command("restore", path)
        assert stored_state() == before

    refused(backup.with_name("none.zip"), "No such file")
    refused(cut_short, "cut short")
    refused(rewritten(backup, lambda m: m["migrations"].append(["zoo", "9999_later"])), "newer")
    refused(rewritten(backup, **{"zoo.cell.jsonl": ""}), "60 rows of zoo.cell, not 0")
    run_ticks(1)


def test_a_backup_that_lacks_a_part_or_holds_nonsense_is_refused(backup):
    before = stored_state()
    world = json.loads(zipfile.ZipFile(backup).read("world.world.jsonl"))

    def refused(cause, *change, **files):
        with pytest.raises(CommandError, match=cause):
            call_command("restore", rewritten(backup, *change, **files))
        assert stored_state() == before

    def table(manifest, model):
        return next(each for each in manifest["tables"] if each["model"] == model)

    refused("holds no world", lambda m: m.update(tables=[]))
    refused("holds no world", lambda m: m.update(tables=[], migrations=[]))
    refused("lacks the table zoo.cell", lambda m: m["tables"].remove(table(m, "zoo.cell")))
    refused("zoo.cell has not the columns", lambda m: table(m, "zoo.cell")["columns"].pop())
    refused("not a backup", lambda m: table(m, "zoo.cell").update(columns=None))
    refused("not a backup", lambda m: m.update(padding=" " * 2_000_000))
    refused("Row 1 of world.world is not a list", **{"world.world.jsonl": "null\n"})
    refused("Row 1 of world.world is not a list", **{"world.world.jsonl": "[" * 100_000})
    assert not list(backup.parent.glob("before-restore-*"))
    refused(r"cannot hold \[\]", **{"world.world.jsonl": json.dumps([[] for _ in world])})


def test_a_backup_holds_no_session_and_no_failed_login(backup, client):
    client.post("/login/", {"username": "typed-my-password-here", "password": "oops"})
    client.force_login(User.objects.get(username="owner"))
    assert AccessAttempt.objects.exists()

    call_command("backup", backup)

    with zipfile.ZipFile(backup) as archive:
        held = b"".join(map(archive.read, archive.namelist()))
    assert Session.objects.get().session_key.encode() not in held
    assert b"typed-my-password-here" not in held


def test_a_folder_gets_dated_backups_and_only_the_oldest_of_those_are_deleted(world, tmp_path):
    (tmp_path / "builazoo-by-hand.zip").write_text("notes")
    for day in (1, 2, 3):
        with time_machine.travel(datetime(2030, 1, day, tzinfo=UTC), tick=False):
            call_command("backup", tmp_path, keep=2)
    with pytest.raises(CommandError, match="is not a backup: it was left as it is"):
        call_command("backup", tmp_path / "builazoo-by-hand.zip")
    with pytest.raises(CommandError, match="No such file"):
        call_command("backup", tmp_path / "nowhere" / "game.zip")
    assert sorted(path.name for path in tmp_path.iterdir()) == [
        "builazoo-20300102-000000.zip",
        "builazoo-20300103-000000.zip",
        "builazoo-by-hand.zip",
    ]
