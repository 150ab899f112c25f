import html
import re

import pytest
from django.test import Client

from apps.accounts.models import User
from apps.accounts.operations import create_account
from apps.game.operations.account_deletion import erase_account
from apps.game.operations.starting_over import start_over
from apps.notifications.queries import inbox_of
from apps.operators.models import Invitation
from apps.social.models import Block, Friendship, InvitationLink
from apps.social.operations.links import renew_link
from apps.world.models import Site, World
from apps.world.rules.geometry import distance_km
from apps.zoo.models import Zoo
from tests.support.game import PASSWORD
from tests.support.inviting import invited_by, link_of
from tests.support.pages import post, text_of

FORM = {"username": "ada", "zoo_name": "Ada Park", "password": PASSWORD}


@pytest.fixture
def inviter(zoo):
    """Far behind the frontier, so that only a link brings a newcomer into view."""
    World.objects.update(settled_km2=2000 * 150**2)
    return zoo


def sees_ada(zoo):
    return distance_km(zoo.site.spot, Site.objects.get(name="Ada Park").spot) <= 500


def action_of(page):
    """Where a browser sends the page's own form."""
    action = re.search(r'<form class="stack" method="post"(?: action="([^"]+)")?', page.text)[1]
    return action or page.wsgi_request.get_full_path()


def test_a_friend_follows_the_link_that_the_page_shows(inviter, owner):
    page, visitor = owner.get("/friends/invite/"), Client()
    address = re.search(r'id="shared-link"[^>]*>([^<]+)', page.text)[1]
    assert address.startswith("http://testserver/sign-up/?friend=")

    landing = visitor.get(address)
    assert "owner invites you" in text_of(landing)
    refused = visitor.post(action_of(landing), FORM | {"zoo_name": inviter.site.name})
    assert "owner invites you" in text_of(refused)
    assert link_of(inviter).brought == 0
    back = html.unescape(re.search(r'name="next" value="([^"]+)"', refused.text)[1])
    in_french = visitor.post("/language/", {"language": "fr", "next": back}, follow=True)
    assert visitor.post(action_of(in_french), FORM).url == "/zoo/"

    ada = Zoo.objects.get(owner__username="ada")
    assert sees_ada(inviter)
    assert list(Friendship.objects.values_list("zoo", "other", "mutual")) == [
        (ada.pk, inviter.pk, False)
    ]
    news = inbox_of(inviter.owner_id).get(code="JOINED_BY_LINK")
    assert owner.get(f"/notifications/{news.pk}/").url == f"/zoos/{ada.site_id}/"
    assert "Places used: 1 of 30." in text_of(owner.get("/friends/invite/"))


def test_a_second_click_takes_no_second_place_even_after_the_last(inviter):
    InvitationLink.objects.create(zoo=inviter, brought=29)
    url, form = link_of(inviter).url, FORM | {"csrfmiddlewaretoken": "one showing"}
    first = Client()

    assert [each.post(url, form).url for each in (first, Client(), first)] == ["/zoo/"] * 3
    assert link_of(inviter).brought == 30


def fill_up(zoo):
    InvitationLink.objects.create(zoo=zoo, brought=30)


def crowd(zoo):
    steps = range(-500, 501, 100)
    Site.objects.bulk_create(
        Site(kind="zoo", x=zoo.site.x + x, y=zoo.site.y + y) for x in steps for y in steps
    )


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda zoo: renew_link(zoo.pk), "no longer works"),
        (lambda zoo: erase_account(zoo.owner), "no longer works"),
        (lambda zoo: User.objects.update(suspended_for="Spam"), "no longer works"),
        (fill_up, "is full: it has brought all"),
        (crowd, "is full: there is no room"),
    ],
)
def test_a_link_that_fails_meanwhile_says_so_before_an_ordinary_start(inviter, spoil, words):
    url, visitor = link_of(inviter).url, Client()
    spoil(inviter)

    assert words in text_of(visitor.get(url))
    again = visitor.post(url, FORM)
    assert words in text_of(again)
    assert "owner" not in text_of(again)
    assert 'value="Ada Park"' in again.text
    assert not User.objects.named("ada")

    assert visitor.post(action_of(again), FORM).url == "/zoo/"
    assert not sees_ada(inviter)
    assert not Friendship.objects.exists()


def test_a_mangled_link_names_nobody(zoo, stranger):
    site, signature = link_of(zoo).code.split("-")
    others = f"{stranger.site_id}-{signature}"
    for code in site, f"{site}-{signature[:-1]}", others, f"{'9' * 30}-a", "٣-é\x00":
        assert "no longer works" in text_of(Client().get("/sign-up/", {"friend": code}))


def test_nothing_frees_a_place(inviter, owner):
    erase_account(invited_by(inviter, "ada").owner)
    old = link_of(inviter)
    start_over(inviter.pk)
    assert link_of(inviter) == old

    post(owner, "/friends/invite/renew/")

    assert link_of(inviter).code != old.code
    assert link_of(inviter).brought == 1
    InvitationLink.objects.update(brought=30)
    assert "This invitation link is full" in text_of(owner.get("/friends/invite/"))


def test_a_link_obeys_the_operators(inviter, owner):
    url, visitor = link_of(inviter).url, Client()
    World.objects.update(sign_up="closed")
    assert visitor.post(url, FORM).status_code == 403
    assert "have closed sign-up" in text_of(owner.get("/friends/invite/"))

    World.objects.update(sign_up="invitation")
    assert "also needs a code" in text_of(owner.get("/friends/invite/"))
    assert "unknown, used up" in text_of(visitor.post(url, FORM | {"invitation": "GUESS"}))
    assert link_of(inviter).brought == 0
    Invitation.objects.create(code="CODE", places=1, expires_at="2999-01-01T00:00Z")
    assert visitor.post(url, FORM | {"invitation": "CODE"}).url == "/zoo/"
    assert sees_ada(inviter)


def test_an_account_without_a_zoo_keeps_the_link_through_its_login(inviter):
    create_account("ada", PASSWORD)
    visitor = Client()
    login = re.search(r'href="(/login/[^"]*)"', visitor.get(link_of(inviter).url).text)[1]

    page = visitor.post(login, FORM, follow=True)

    assert "owner invites you" in text_of(page)
    assert visitor.post(action_of(page), FORM).url == "/zoo/"
    assert sees_ada(inviter)


def test_a_player_who_opens_a_link_is_taken_to_its_player(zoo, stranger, owner):
    far = Site.objects.filter(pk=stranger.site_id)
    far.update(x=5000)
    url = link_of(stranger).url

    profile = owner.get(url, follow=True)
    assert profile.redirect_chain == [(f"/zoos/{stranger.site_id}/", 302)]
    assert "stranger" in text_of(profile)
    assert owner.get(link_of(zoo).url).url == "/friends/invite/"
    Block.objects.create(zoo=stranger, other=zoo)
    assert "no longer works" in text_of(owner.get(url, follow=True))
