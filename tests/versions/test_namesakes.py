"""On SQLite, 0.1.0 let `Émile` and `émile` both sign up. Such a world opens on any database."""

import gzip
import json
import zipfile

import pytest
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.backends.db import SessionStore
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client

from apps.accounts.models import User
from apps.accounts.operations import create_account
from apps.core.rules.refusals import Refusal
from apps.game.operations.account_deletion import delete_account
from apps.game.queries.audit import audit
from apps.operators.backups import archive, restoring
from builazoo.settings import security as real
from tests.support.accounts import logs_in
from tests.support.game import PASSWORD, new_zoo
from tests.support.operators import run
from tests.versions.freeze import KEPT

pytestmark = pytest.mark.storage

# Two players of the kept world are renamed, and their zoos given one name.
NAMES = {2: "Émile", 3: "émile"}
TOKENS = {2: "a1" * 20, 3: "b2" * 20}
SITES, ZOO_NAME = (186, 187), "Zoo de l'Étang"
MADE_AT = "2026-01-01 00:00:00"
COOKIE = "c" * 32


@pytest.fixture(autouse=True)
def _home(settings, tmp_path):
    settings.BUILAZOO_HOME = tmp_path
    settings.PASSWORD_HASHERS = [*settings.PASSWORD_HASHERS, *real.PASSWORD_HASHERS]


@pytest.fixture
def backup(tmp_path):
    with zipfile.ZipFile(KEPT / "0.1.0" / "backup.zip") as kept:
        files = {name: kept.read(name) for name in kept.namelist()}
    manifest = json.loads(files["manifest.json"])

    def change(model, change_rows):
        [table] = (table for table in manifest["tables"] if table["model"] == model)
        lines = files[f"{model}.jsonl"].splitlines()
        rows = [dict(zip(table["columns"], json.loads(line), strict=True)) for line in lines]
        rows = change_rows(rows)
        table["rows"] = len(rows)
        files[f"{model}.jsonl"] = "".join(json.dumps([*row.values()]) + "\n" for row in rows)

    def renamed(column, names):
        return lambda rows: [row | {column: names.get(row["id"], row[column])} for row in rows]

    tokens = [{"key": key, "user_id": pk, "created": f"{MADE_AT}Z"} for pk, key in TOKENS.items()]
    change("accounts.user", renamed("username", NAMES))
    change("world.site", renamed("name", dict.fromkeys(SITES, ZOO_NAME)))
    change("authtoken.token", lambda rows: rows + tokens)
    with zipfile.ZipFile(path := tmp_path / "namesakes.zip", "w") as copy:
        for name, data in (files | {"manifest.json": json.dumps(manifest)}).items():
            copy.writestr(name, data)
    return path


@pytest.fixture
def database(request, backup, transactional_db, monkeypatch):
    """As 0.1.0 left it. PostgreSQL allowed such names where its locale was C."""
    if connection.vendor == "sqlite":
        dump = gzip.decompress((KEPT / "0.1.0" / "sqlite.sql.gz").read_bytes()).decode()
        sqlite_file = request.getfixturevalue("sqlite_file")
        with connection.constraint_checks_disabled():
            sqlite_file.executescript(dump)
        for (pk, name), site in zip(NAMES.items(), SITES, strict=True):
            execute("UPDATE accounts_user SET username = %s WHERE id = %s", name, pk)
            execute("UPDATE world_site SET name = %s WHERE id = %s", ZOO_NAME, site)
            execute("INSERT INTO authtoken_token VALUES (%s, %s, %s)", TOKENS[pk], MADE_AT, pk)
    else:
        with zipfile.ZipFile(backup) as file, restoring.all_or_nothing():
            restoring.load_as_it_was(file, archive.read_manifest(file))
        execute(
            "CREATE UNIQUE INDEX username_unique_in_any_case"
            ' ON accounts_user (LOWER(username COLLATE "C"))'
        )
    ContentType.objects.clear_cache()


def execute(statement, *values):
    with connection.cursor() as cursor:
        cursor.execute(statement, values)


def both_play_on():
    assert audit() == []
    for (pk, name), site in zip(NAMES.items(), SITES, strict=True):
        browser, api = Client(), Client(headers={"Authorization": f"Token {TOKENS[pk]}"})
        assert logs_in(PASSWORD, browser, name)
        assert browser.get("/account/").context["user"].pk == pk
        assert api.get("/api/v1/account/").json()["name"] == name
        assert api.get(f"/api/v1/zoos/{site}/").json()["zoo"]["name"] == ZOO_NAME

    assert not logs_in(PASSWORD, name="ÉMILE")
    with pytest.raises(CommandError, match="No account is named ÉMILE"):
        run("suspend", "ÉMILE", "Which one?")
    assert run("suspend", "émile", "Spam") == ["Suspended émile: Spam"]
    data = Client().get("/api/v1/account/data/", headers={"Authorization": f"Token {TOKENS[2]}"})
    assert data.json()["operators_actions"] == []

    # The younger of the two keeps both names taken.
    delete_account(User.objects.get(pk=2), PASSWORD)
    with pytest.raises(Refusal, match="NAME_TAKEN"):
        create_account("Émile")
    with pytest.raises(Refusal, match="ZOO_NAME_TAKEN"):
        new_zoo("latecomer", ZOO_NAME)


def test_their_backup_is_restored(backup, transactional_db):
    call_command("restore", backup)
    both_play_on()


def test_their_database_is_migrated_and_nobody_is_logged_out(database):
    with connection.cursor() as cursor:
        cursor.execute("SELECT password FROM accounts_user WHERE id = 3")
        [password] = cursor.fetchone()
    session = {
        "_auth_user_id": "3",
        "_auth_user_backend": real.PASSWORD_BACKEND,
        "_auth_user_hash": User(password=password).get_session_auth_hash(),
    }
    stored = COOKIE, SessionStore().encode(session), "2999-01-01 00:00:00"
    execute("INSERT INTO django_session VALUES (%s, %s, %s)", *stored)

    call_command("setup")

    page = Client(headers={"Cookie": f"sessionid={COOKIE}"}).get("/account/")
    assert page.context["user"].username == "émile"
    both_play_on()
