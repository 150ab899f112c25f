"""An e-mail address opens the account, so it is proved before use and never changes in silence."""

from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from apps.accounts.models import User
from tests.support.accounts import DEAD, NEW, link_in, logs_in, use
from tests.support.api import Caller, failure
from tests.support.game import PASSWORD
from tests.support.operators import run
from tests.support.pages import text_of
from tests.support.staff import signed_in

OLD, OTHER = "old@zoo.example", "other@zoo.example"


@pytest.fixture
def sent(mail, worker):
    """What has been mailed since the last call, by address."""

    def sent():
        worker.work()
        letters = {letter.to[0]: letter.body for letter in mail}
        mail.clear()
        return letters

    return sent


@pytest.fixture
def link(owner, sent):
    """It would replace OLD with OTHER."""
    User.objects.update(email=OLD)
    give(owner, OTHER)
    return link_in(sent()[OTHER])


def give(client, address, password=PASSWORD):
    fields = {"password": password, "email": address}
    return text_of(client.post("/account/email/", fields, follow=True))


def forget_password(*addresses):
    for address in addresses:
        Client().post("/forgot-password/", {"email": address})


def addresses():
    return User.objects.values_list("email", "unconfirmed_email").get(username="owner")


def test_an_address_given_at_sign_up_is_used_only_once_confirmed(world, client, sent):
    fields = {"username": "owner", "zoo_name": "Fern Park", "password": PASSWORD, "email": OLD}
    assert f"follow the link sent to {OLD}" in client.post("/sign-up/", fields, follow=True).text
    link = link_in(sent()[OLD])
    assert "Use this address" in client.get(link).text
    forget_password(OLD)
    assert sent() == {}

    assert "Your address is saved." in client.post(link, follow=True).text
    forget_password(OLD)
    assert "/reset/" in sent()[OLD]


@pytest.mark.parametrize("typed", [OTHER, ""])
def test_the_old_address_is_told(owner, sent, typed):
    User.objects.update(email=OLD)
    give(owner, typed)
    assert "has asked to replace or remove this address" in sent()[OLD]
    assert addresses() == (typed and OLD, typed)


def test_a_refused_address_changes_nothing(owner, sent):
    assert "That is not your password." in give(owner, OTHER, "a guess")
    assert "Enter a valid email address." in give(owner, "no address")
    assert (addresses(), sent()) == (("", ""), {})


def test_only_the_player_confirms_and_may_log_in_to_do_so(link, stranger):
    assert DEAD in signed_in(stranger.owner).post(link, follow=True).text
    phone = Client()
    assert phone.post(link).url == f"/login/?next={link}"
    assert addresses() == (OLD, OTHER)

    logs_in(PASSWORD, phone)
    phone.post(link)
    assert addresses() == (OTHER, "")


def test_a_link_confirms_only_the_address_that_it_was_sent_to_and_lapses(owner, link):
    with time_machine.travel(timezone.now() + timedelta(days=1, minutes=1)):
        assert DEAD in owner.post(link, follow=True).text
    give(owner, "third@zoo.example")
    assert DEAD in owner.post(link, follow=True).text
    assert addresses() == (OLD, "third@zoo.example")


def test_recovery_by_mail_drops_the_address_that_was_waiting(link, sent):
    forget_password(OLD, OTHER)
    [(mailbox, letter)] = sent().items()
    use(link_in(letter))
    assert (mailbox, addresses()) == (OLD, (OLD, ""))


def test_an_operator_s_reset_clears_the_address(zoo):
    User.objects.update(email=OTHER)
    run("reset_link", "owner")
    assert User.objects.get().email == ""


def test_an_operator_s_reset_leaves_a_thief_no_way_back(zoo, sent):
    User.objects.update(email=OTHER)
    forget_password(OTHER)
    thiefs_link = link_in(sent()[OTHER])

    owners_link = run("reset_link", "owner")[-1]

    assert DEAD in use(thiefs_link)
    assert "Your password is changed." in use(owners_link)
    forget_password(OTHER)
    assert (sent(), addresses(), logs_in(NEW)) == ({}, ("", ""), True)


def test_the_api_confirms_too(zoo, link):
    api = Caller(zoo.owner)
    assert failure(api.post("account/email/confirm/", {"token": "a-b"})) == (409, "DEAD_LINK")
    api.do("account/email/confirm/", token=link.split("/")[-2])
    assert api.read("account/").items() >= {"email": OTHER, "unconfirmed_email": ""}.items()
