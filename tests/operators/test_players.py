"""What players see of operators' actions."""

from datetime import timedelta

import pytest
import time_machine
from django.core.management import CommandError
from django.test import Client
from django.utils import timezone

from apps.accounts.models import User
from apps.operators.models import Invitation
from apps.operators.operations import invitations
from apps.pages.decorators import VERSION_HEADER
from apps.zoo.models import Zoo
from apps.zoo.operations.habitats import name_habitat
from apps.zoo.queries import estate_of
from tests.support.api import Caller, failure
from tests.support.game import PASSWORD, new_zoo, run_ticks
from tests.support.operators import DASHBOARD, run
from tests.support.pages import post, text_of, version_of
from tests.support.races import race, tally
from tests.support.staff import signed_in


def test_a_suspended_player_is_kept_out_everywhere_and_loses_nothing(zoo, stranger):
    browser, api = signed_in(zoo.owner), Caller(zoo.owner)
    run("suspend", "owner", "<i>Spam</i>")

    for page in browser.get("/zoo/"), post(browser, "/zoo/holiday/"):
        assert (page.status_code, "&lt;i&gt;Spam" in page.text) == (403, True)
    assert browser.get("/zoo/", headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    assert failure(api.get("zoo/")) == failure(api.post("zoo/feed/")) == (403, "SUSPENDED")
    again = Client().post("/login/", {"username": "owner", "password": PASSWORD}, follow=True)
    assert again.status_code == 403
    run_ticks(2)
    assert dict(Zoo.objects.values_list("pk", "clock")) == {zoo.pk: 0, stranger.pk: 2}

    run("reinstate", "owner")
    assert (browser.get("/zoo/").status_code, api.get("zoo/").status_code) == (200, 200)


def test_a_suspended_operator_gives_no_more_actions(operator):
    run("suspend", "olga", "Left the team")
    assert operator.post(DASHBOARD, {"action": "reinstate", "name": "olga"}).status_code == 403


def test_a_renamed_zoo_loses_its_name_everywhere_and_its_player_is_told(zoo):
    rude = new_zoo("rude", "Rude Words")
    neighbour = signed_in(zoo.owner)
    assert "Rude Words" in neighbour.get("/zoos/").text

    run("rename_zoo", "rude")

    for route in "/zoos/", "/world/", f"/zoos/{rude.site_id}/":
        assert "Rude Words" not in text_of(neighbour.get(route))
    journal = text_of(signed_in(rude.owner).get("/journal/"))
    assert f"An operator renamed your zoo “Zoo {rude.serial}”." in journal


def test_cleared_signs_leave_one_zoo_and_its_player_is_told(zoo, stranger):
    for each in zoo, stranger:
        name_habitat(each.pk, estate_of(each.pk).cells[3, 3].habitat, "Rude Words")

    run("clear_signs", "owner")

    assert "Rude Words" not in signed_in(stranger.owner).get(f"/zoos/{zoo.site_id}/").text
    browser = signed_in(zoo.owner)
    assert "Rude Words" in browser.get(f"/zoos/{stranger.site_id}/").text
    assert "An operator erased the names of your habitats." in text_of(browser.get("/journal/"))
    with pytest.raises(CommandError, match="already the case"):
        run("clear_signs", "owner")


def test_an_open_page_learns_of_a_pause_a_freeze_and_an_announcement(zoo):
    browser = signed_in(zoo.owner)
    page = browser.get("/zoo/")
    for action, banner in [
        (["pause"], "The world is paused."),
        (["freeze_market"], "Auctions are frozen."),
        (["announce", "<i>Back</i> soon", "--fr", "À bientôt"], "<i>Back</i> soon"),
    ]:
        run(*action)
        page = browser.get("/zoo/", headers={VERSION_HEADER: version_of(page)})
        assert banner in text_of(page)
    world = Caller(zoo.owner).read("world/", **{"Accept-Language": "fr"})
    assert (world["paused"], world["market_frozen"], world["announcement"]) == (
        True,
        True,
        "À bientôt",
    )

    run("announce", "--clear")
    assert browser.get("/zoo/").context["notices"].announcement is None
    assert Caller(zoo.owner).read("world/")["announcement"] is None
    assert "<i>Back</i> soon" in text_of(
        browser.get("/journal/", headers={"Accept-Language": "en"})
    )


def sign_up(name, **more):
    form = {"username": name, "zoo_name": f"Park of {name}", "password": PASSWORD} | more
    return Client().post("/sign-up/", form)


def test_closed_sign_up_admits_nobody_but_players_still_log_in(zoo, client):
    code = run("invite")[-1]
    run("sign_up", "closed")
    assert client.get("/sign-up/").status_code == 403
    assert sign_up("ada", invitation=code).status_code == 403
    assert client.post("/login/", {"username": "owner", "password": PASSWORD}).url == "/zoo/"
    run("sign_up", "open")
    assert sign_up("ada").url == "/zoo/"


def test_an_invitation_admits_as_many_as_it_has_places_while_it_lasts(zoo, client):
    run("sign_up", "invitation")
    link, *_, code = run("invite", "--places=2", "--days=1")
    revoked = run("invite")[-1]
    run("invite", "--revoke", revoked)
    assert f'value="{code}"' in client.get(link.removeprefix("Link: ")).text

    assert "This field is required." in text_of(sign_up("ada"))
    assert "is taken" in text_of(sign_up("owner", invitation=code))
    assert sign_up("ada", invitation=f" {code.lower()} ").url == "/zoo/"
    with time_machine.travel(timezone.now() + timedelta(days=1)):
        assert "out of date" in text_of(sign_up("late", invitation=code))
    assert sign_up("bob", invitation=code).url == "/zoo/"
    for spent in code, revoked, "GUESS":
        assert "unknown, used up" in text_of(sign_up("eve", invitation=spent))
    assert {user.username for user in User.objects.all()} == {"owner", "ada", "bob"}


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_the_last_place_goes_to_one_of_two_newcomers(world):
    run("sign_up", "invitation")
    code = run("invite")[-1]

    def enter():
        with invitations.admitted(code):
            pass

    outcomes = race(enter, enter, after=(invitations, "the_world"))
    assert (tally(outcomes), Invitation.objects.get().used) == ({"done": 1, "BAD_INVITATION": 1}, 1)
