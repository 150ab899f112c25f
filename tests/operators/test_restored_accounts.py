"""A restore turns back the game, but not who may enter it."""

import pytest
from django.contrib.auth.models import Group
from django.test import Client

from apps.accounts.models import User
from apps.accounts.operations import Role, api_token, create_staff
from apps.game.operations.account_deletion import delete_account, erase_account
from apps.game.operations.setup import set_up
from apps.game.queries.audit import audit
from apps.operators.models import DeletedAccount, Invitation
from apps.world.queries import the_world
from apps.zoo.models import Zoo
from builazoo.home import RESOURCES
from tests.support.content import fixed_tables
from tests.support.game import PASSWORD, new_zoo, run_ticks
from tests.support.operators import run

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def backup(tmp_path, settings):
    settings.BUILAZOO_HOME = settings.STARTER_CONTENT = tmp_path
    set_up(seed=1, starter=fixed_tables())
    return tmp_path / "game.zip"


def account(name):
    return User.objects.get(username=name)


def names():
    return set(User.objects.values_list("username", flat=True))


def opens_the_api(token):
    return Client().get("/api/v1/zoo/", headers={"Authorization": f"Token {token}"}).status_code


def test_what_was_changed_or_revoked_since_the_backup_stays_so(backup, client):
    ann, bob, cheat = (new_zoo(name).owner for name in ("ann", "bob", "cheat"))
    create_staff("olga", Role.OPERATOR)
    User.objects.filter(pk=ann.pk).update(email="thief@example.org")
    replaced, revoked = api_token(ann), api_token(bob)
    client.force_login(bob)
    cookie = client.cookies["sessionid"].value
    run("invite")
    run("backup", backup)

    ann.set_password("another long password")
    ann.email = "ann@example.org"
    ann.save()
    fresh = api_token(ann)
    client.post("/account/token/revoke/")
    client.post("/logout/")
    run("suspend", "cheat", "Two accounts")
    run("invite", "--revoke", Invitation.objects.get().code)
    run("sign_up", "closed")
    run("rename_zoo", "bob", "Polite Park")
    account("olga").groups.set(Group.objects.filter(name=Role.DESIGNER))
    run("restore", backup)

    assert account("ann").check_password("another long password")
    assert account("ann").email == "ann@example.org"
    assert [opens_the_api(token) for token in (fresh, replaced, revoked)] == [200, 401, 401]
    client.cookies["sessionid"] = cookie
    assert client.get("/account/").status_code == 302
    assert account("cheat").suspended_for == "Two accounts"
    assert [zoo.owner for zoo in Zoo.objects.filter(on_holiday=True)] == [cheat]
    assert [group.name for group in account("olga").groups.all()] == [Role.DESIGNER]
    assert Zoo.objects.get(owner=bob).site.name == "Polite Park"
    assert (Invitation.objects.usable().count(), the_world().sign_up) == (0, "closed")


def test_deleted_accounts_stay_deleted_through_any_number_of_restores(backup):
    _, gone = new_zoo("stays"), new_zoo("gone")
    password = create_staff("olga", Role.OPERATOR)
    run("backup", backup)
    delete_account(gone.owner, PASSWORD)
    delete_account(account("olga"), password)

    for _ in range(2):
        run("restore", backup)
        assert names() == {"stays"}
    assert Zoo.objects.get(pk=gone.pk).owner is None
    run_ticks(1)
    assert audit() == []


def test_an_account_deleted_under_the_first_version_stays_deleted(tmp_path, settings):
    settings.BUILAZOO_HOME = tmp_path
    backup = RESOURCES / "tests/versions/0.1.0/backup.zip"
    run("restore", backup)
    erase_account(Zoo.objects.filter(set_aside=False).exclude(owner=None).earliest("pk").owner)
    DeletedAccount.objects.all().delete()
    left = names()

    run("restore", backup)

    assert (names(), audit()) == (left, [])


def test_a_deleted_account_whose_zoo_was_set_aside_is_shut(backup):
    zoo = new_zoo("gone")
    token = api_token(zoo.owner)
    Zoo.objects.update(set_aside=True)
    run("backup", backup)
    Zoo.objects.update(set_aside=False)
    delete_account(zoo.owner, PASSWORD)

    run("restore", backup)

    assert not account("gone").check_password(PASSWORD)
    assert opens_the_api(token) == 401


def test_an_account_that_the_present_never_had_is_not_taken_for_deleted(backup):
    run("backup", early := backup.with_name("early.zip"))
    token = api_token(new_zoo("ann").owner)
    run("backup", backup)
    run("restore", early)
    delete_account(new_zoo("bob").owner, PASSWORD)
    namesake = new_zoo("ann").owner
    namesake.set_password("the newcomer's own")
    namesake.save()

    run("restore", backup)

    assert account("ann").check_password(PASSWORD)
    assert opens_the_api(token) == 200
