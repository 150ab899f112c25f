import json
import socket
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from apps.accounts.models import User
from apps.accounts.tokens import owner_of
from apps.content.queries import live_content
from apps.zoo.models import LedgerLine, Species, Zoo
from apps.zoo.rules import content as rules
from tests.support.content import pending_changes
from tests.support.state import stored_state


def run(*arguments):
    call_command(*arguments, stdout=(out := StringIO()))
    return out.getvalue().splitlines()


def test_setup_is_safe_to_repeat_and_leaves_a_designers_edit_pending(db):
    assert run("setup", "--seed", "7") == ["Ready: seed 7, tick 0, release 1."]
    run("create_player", "keeper")
    Species.objects.filter(key="rabbit").update(appeal=123)
    before = stored_state()
    assert run("setup") == ["Ready: seed 7, tick 0, release 1."]
    assert stored_state() == before
    assert [change.after["appeal"] for change in pending_changes()] == [123]
    assert live_content().get(rules.Species, "rabbit").appeal != 123


def test_tick_then_status(zoo):
    assert "Last tick: none yet" in run("status")
    assert run("tick") == ["The world is at tick 1."]
    assert run("tick", "--count", "2") == ["The world is at tick 3."]
    [line] = run("status", "--json")
    status = json.loads(line)
    assert status.items() >= {"tick": 3, "zoos": 1, "release": 1}.items()
    assert status["set_aside"] == []
    assert isinstance(status["last_tick_age_seconds"] + status["last_tick_ms"], float)


def test_audit_fails_and_names_each_breach(zoo):
    assert run("audit") == ["The audit is clean."]
    Zoo.objects.update(coins=1, research=2)
    with pytest.raises(CommandError, match="Breaches found: 2") as failure:
        call_command("audit", stdout=(out := StringIO()))
    assert failure.value.returncode == 1
    assert out.getvalue().splitlines() == [
        f"Zoo {zoo.pk} holds 1 coins, but its ledger gives 600.",
        f"Zoo {zoo.pk} holds 2 research, but its ledger gives 0.",
    ]


def test_create_player_founds_a_zoo_and_ends_with_the_token(world):
    _, password, *_, token = run("create_player", "keeper")
    user = owner_of(token)
    assert user.check_password(password.removeprefix("Password: "))
    assert (user.username, user.is_staff, user.zoo.site.name) == ("keeper", False, "keeper")


def test_create_staff_gives_each_role_its_own_rights(world):
    asked = ["zoo.change_species", "zoo.view_zoo", "operators.operate", "zoo.change_zoo"]
    for role, rights in {"designer": asked[:1], "operator": asked[1:3]}.items():
        password = run("create_staff", role, "--role", role)[-1]
        user = User.objects.get(username=role, is_staff=True, is_superuser=False)
        assert user.check_password(password)
        assert [right for right in asked if user.has_perm(right)] == rights


def test_grant_adds_and_takes_through_the_ledger(zoo):
    run("grant", "owner", "--coins", "50", "--research", "9")
    assert run("grant", "OWNER", "--coins", "-650") == [
        "owner has 0 Dollawrs and 9 research points."
    ]
    lines = LedgerLine.objects.filter(code="GRANT").order_by("pk").values_list("currency", "amount")
    assert list(lines) == [("coins", 50), ("research", 9), ("coins", -650)]


FAILURES = [
    (["setup", "--seed", "2"], "The world already exists, with seed 1."),
    (["setup", "--seed", "-1"], "give a whole number"),
    (["play", "--port", "65536"], "give a whole number from 0 to 65535"),
    (["tick", "--count", "0"], "give a whole number from 1"),
    (["create_player", "Owner"], "The name “Owner” is taken"),
    (["create_player", "two words"], "A name has 1 to 150 letters"),
    (["create_player", "keeper", "--zoo", " "], "A zoo's name has 1 to 40 visible characters."),
    (["create_staff", "owner", "--role", "designer"], "is taken"),
    (["create_staff", "keeper", "--role", "king"], "invalid choice"),
    (["grant", "nobody", "--coins", "1"], "No player named 'nobody' has a zoo."),
    (["grant", "\udcff", "--coins", "1"], "No player named"),
    (["grant", "owner"], "Give --coins or --research"),
    (["grant", "owner", "--coins", "1.5"], "give a whole number"),
    (["grant", "owner", "--coins", "nan"], "give a whole number"),
    (["grant", "owner", "--coins", str(10**15)], "more than a zoo can hold"),
    (["grant", "owner", "--coins", "5", "--research", "-1"], "The zoo only has $600 and 0"),
]


def test_a_failure_gives_one_clear_message_and_changes_nothing(zoo):
    before = stored_state()
    for arguments, words in FAILURES:
        with pytest.raises(CommandError) as failure:
            run(*arguments)
        assert words in str(failure.value)
        assert "\n" not in str(failure.value)
    assert stored_state() == before


def test_before_setup_commands_say_to_run_it(db):
    for arguments in (["tick"], ["status"], ["audit"], ["create_player", "keeper"]):
        with pytest.raises(CommandError, match="run `setup` first"):
            run(*arguments)


def test_play_names_a_port_that_is_in_use():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(CommandError, match=f"Cannot use port {port}"):
            run("play", "--port", str(port))
