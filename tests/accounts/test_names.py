"""One name, one account or zoo: on any database, and wherever a name is typed."""

import pytest
from django.core.management import CommandError
from django.test import Client

from apps.accounts.models import User
from apps.accounts.operations import Role, create_account, create_staff
from apps.content.queries import live_content
from apps.core.rules.refusals import Refusal
from apps.game.operations.bot_zoos import found_bot_zoo
from apps.world.models import Site
from apps.world.rules.content import NamePool
from tests.support.accounts import logs_in
from tests.support.api import Caller
from tests.support.game import PASSWORD, new_zoo
from tests.support.operators import DASHBOARD, run
from tests.support.pages import text_of
from tests.support.staff import signed_in, staff

pytestmark = pytest.mark.storage

DOTLESS = "adm\N{LATIN SMALL LETTER DOTLESS I}n"


@pytest.mark.parametrize(
    ("taken", "rival"),
    [
        ("admin", DOTLESS),
        ("admin", "\N{CYRILLIC SMALL LETTER A}dmin"),
        ("admin", "adrnin"),
        ("Émile", "émile"),
        ("Émile", "E\N{COMBINING ACUTE ACCENT}mile"),
        ("Alice", "AIice"),
        ("Bob", "B0b"),
        ("Nina", "\N{GREEK CAPITAL LETTER NU}ina"),
        ("straße", "STRASSE"),
    ],
)
def test_a_name_that_reads_like_a_taken_one_is_refused(db, taken, rival):
    create_account(taken)
    with pytest.raises(Refusal, match="NAME_TAKEN"):
        create_account(rival)


def test_names_that_read_differently_are_all_accepted(db):
    names = ["Émile", "Emile", "Zoé", "Мария", "שרה", "山田", "ada.2", "ada.3"]
    assert [create_account(name).username for name in names] == names


def test_an_invisible_letter_makes_no_name(db):
    with pytest.raises(Refusal, match="BAD_NAME"):
        create_account("ada\N{HANGUL FILLER}")


def test_every_spelling_logs_in_and_shares_one_count_of_failures(world):
    user = new_zoo("Émile").owner
    assert logs_in(PASSWORD, name="éMILE")
    for name in ["Émile", "émile"] * 5:
        logs_in("a guess", name=name)
    assert not logs_in(PASSWORD, name="ÉMILE")
    [failures] = Caller(user).read("account/data/")["failed_logins"]
    assert failures["failures_since_start"] >= 10


def test_commands_name_the_account_that_they_act_on(world):
    new_zoo("Émile")
    for command in ["reset_link"], ["suspend", "Spam"], ["reinstate"], ["grant", "--coins=1"]:
        assert "Émile" in run(command[0], "éMILE", *command[1:])[0]


def test_a_look_alike_does_not_lead_to_the_account(world):
    create_staff("admin", Role.OPERATOR)
    with pytest.raises(CommandError, match=f"No account is named {DOTLESS}"):
        run("reset_link", DOTLESS)


@pytest.mark.parametrize(
    "rival", ["zoo de l'étang", "Zoo  de l’Étang", "Zoo de l'Étang\N{ZERO WIDTH SPACE}"]
)
def test_a_new_zoo_cannot_take_another_s_name(world, rival):
    new_zoo("first", "Zoo de l'Étang")
    fields = {"username": "second", "zoo_name": rival, "password": PASSWORD}
    assert "Another zoo is named" in text_of(Client().post("/sign-up/", fields))
    assert User.objects.count() == 1


def test_renaming_and_importing_do_not_take_another_zoo_s_name(zoo, stranger, tmp_path):
    with pytest.raises(CommandError, match="Another zoo is named"):
        run("rename_zoo", "stranger", "OWNER'S ZOO")
    save = tmp_path / "save.json"
    save.write_text("\n".join(run("export_save", "owner")))
    assert "The zoo is still named “stranger's zoo”" in run("import_save", "stranger", save)[0]
    assert Site.objects.filter(name="owner's zoo").count() == 1


def test_names_that_the_game_chooses_make_way(zoo, monkeypatch):
    new_zoo("squatter", f"Zoo {zoo.serial}")
    assert f"“Zoo {zoo.serial} 2”" in run("rename_zoo", "owner")[0]

    monkeypatch.setattr(NamePool, "names", lambda *_: ["Oak Park"])
    first, second = (found_bot_zoo(live_content()).zoo for _ in range(2))
    assert (first.site.name, second.site.name) == ("Oak Park", f"Oak Park {second.serial}")


def test_the_player_shows_beside_the_zoo(zoo):
    other, browser = new_zoo("Émile", "Étang"), signed_in(zoo.owner)
    for page in "/zoos/", f"/zoos/{other.site_id}/":
        assert "Player: Émile" in text_of(browser.get(page))
    places = Caller(zoo.owner).read("leaderboard/")["places"]
    assert {place["zoo"]["player"] for place in places} == {"owner", "Émile"}


def test_operators_find_a_player_or_a_zoo_in_any_case(zoo):
    new_zoo("Émile", "Étang")
    operator = staff("olga", Role.OPERATOR)
    for words in "émile", "étang":
        found = text_of(operator.get("/admin/zoo/animal/", {"q": words}))
        assert ("Étang (Émile)" in found, "owner" in found) == (True, False)
    assert "Émile" in text_of(operator.get("/admin/accounts/user/", {"q": "émile"}))


@pytest.mark.parametrize(
    "action", ["suspend", "reinstate", "rename_zoo", "clear_signs", "reset_link"]
)
def test_operators_act_on_players_only(zoo, action):
    operator = staff("olga", Role.OPERATOR)
    User.objects.create_superuser("root")
    User.objects.filter(username="owner").update(is_staff=True, suspended_for="Left")
    for name in "root", "owner":
        page = operator.post(DASHBOARD, {"action": action, "name": name, "reason": "Coup"})
        assert f"“{name}” is an admin account." in page.text
    assert list(User.objects.exclude(suspended_for="").values_list("username")) == [("owner",)]
