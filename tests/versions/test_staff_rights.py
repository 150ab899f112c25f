"""Staff of 0.1.0 keep their rights over the models that have since moved or been renamed."""

import gzip
import json
import zipfile

import pytest
from django.contrib.auth.models import Permission
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection

from apps.accounts.models import User
from tests.versions.freeze import KEPT

FOLDER = KEPT / "0.1.0"
# By each permission's id in the kept files.
DESIGNING = {
    12: "objectives.add_objective",
    13: "objectives.change_objective",
    14: "objectives.delete_objective",
    15: "objectives.view_objective",
}
OPERATING = {
    7: "stats.view_attendance",
    19: "objectives.view_claimedobjective",
    23: "stats.view_trendreading",
    132: "trade.view_prunedtotals",
    196: "cities.view_cityrelations",
}
# Accounts 1 and 2 get one role each, and 3 and 4 the same rights one by one, with no role.
GRANTS = {
    "groups": [[1, 1], [2, 2]],
    "user_permissions": [*([3, pk] for pk in DESIGNING), *([4, pk] for pk in OPERATING)],
}


@pytest.fixture(autouse=True)
def _home(settings, tmp_path):
    settings.BUILAZOO_HOME = tmp_path


def rights_are_kept():
    designing, operating = set(DESIGNING.values()), set(OPERATING.values())
    held = [user.get_all_permissions() for user in User.objects.order_by("pk")]

    assert [each & (designing | operating) for each in held[:2]] == [designing, operating]
    assert held[2:] == [designing, operating]
    assert [each for each in ContentType.objects.all() if each.model_class() is None] == []
    assert not Permission.objects.filter(codename__regex="_(bygones|standing)$").exists()


def test_rights_survive_migrating_the_database(sqlite_file):
    with connection.constraint_checks_disabled():
        sqlite_file.executescript(gzip.decompress((FOLDER / "sqlite.sql.gz").read_bytes()).decode())
    for table, rows in GRANTS.items():
        sqlite_file.execute(f"DELETE FROM accounts_user_{table}")
        sqlite_file.executemany(f"INSERT INTO accounts_user_{table} VALUES (NULL, ?, ?)", rows)
    ContentType.objects.clear_cache()

    # First without `setup`, which gives the roles their rights afresh.
    call_command("migrate", verbosity=0)
    rights_are_kept()
    call_command("setup")
    rights_are_kept()


@pytest.mark.storage
def test_rights_survive_restoring_the_backup(transactional_db, tmp_path):
    with zipfile.ZipFile(FOLDER / "backup.zip") as kept:
        files = {name: kept.read(name) for name in kept.namelist()}
    manifest = json.loads(files["manifest.json"])
    tables = {table["model"]: table for table in manifest["tables"]}
    for name, rows in GRANTS.items():
        label = f"accounts.user_{name}"
        tables[label]["rows"] = len(rows)
        files[f"{label}.jsonl"] = "".join(f"{[pk, *row]}\n" for pk, row in enumerate(rows, start=1))
    files["manifest.json"] = json.dumps(manifest)
    with zipfile.ZipFile(tmp_path / "staffed.zip", "w") as backup:
        for name, content in files.items():
            backup.writestr(name, content)

    call_command("restore", tmp_path / "staffed.zip")

    rights_are_kept()
