import re
from datetime import timedelta

import pytest
from django.utils import timezone

from apps.accounts.operations import Role
from apps.notifications.models import Notification
from apps.social.models import Block, Club, Member, Mute
from apps.social.operations.clubs import board, joining, ranks
from tests.support.ads import ask_for
from tests.support.clubs import BADGE, club_of, enrol, found, member_id
from tests.support.game import new_zoo
from tests.support.market import put_up
from tests.support.pages import MOST_QUERIES, forms_in, post, queries_of, send, text_of, told
from tests.support.staff import signed_in, staff

ROOMS = "/club/", "/club/members/", "/club/market/", "/club/settings/"


@pytest.fixture
def guest(stranger):
    return signed_in(stranger.owner)


def press(client, page, ending, **typed):
    """Send the one form of a page whose address ends so."""
    [(url, fields)] = [form for form in forms_in(client.get(page).text) if form[0].endswith(ending)]
    return client.post(url, fields | typed, follow=True)


def test_a_club_is_founded_found_and_joined(owner, guest):
    page = press(owner, "/clubs/new/", "/found/", name="Otters", motto="Hold hands", **BADGE)
    assert "1 of 20 zoos" in text_of(page)
    face = f"/clubs/{Club.objects.get().pk}/"

    assert face in guest.get("/clubs/?name=TTER").text
    assert "No club has such a name." in text_of(guest.get("/clubs/?name=owl%00"))
    assert "Your request lapses in" in text_of(press(guest, face, "/ask/"))
    assert "1 player asks to join." in text_of(owner.get("/club/"))
    assert "2 of 20 zoos" in text_of(press(owner, "/club/members/", "/admit/"))

    press(guest, "/club/", "/write/", text="Hello\r\n<b>all</b>")
    assert "Hello\n&lt;b&gt;all&lt;/b&gt;" in owner.get("/club/").text


def test_an_officer_invites_from_a_player_s_page(owner, guest, zoo, stranger):
    club, profile = found(zoo), f"/zoos/{stranger.site_id}/"

    assert "stranger is already invited." in text_of(press(owner, profile, "/club/invite/"))
    assert "From owner." in text_of(guest.get("/club/"))
    assert "Nothing is on the board yet." in text_of(press(guest, "/club/", "/accept/"))
    for page in profile, "/zoos/":
        assert f'class="club-tag" href="/clubs/{club.pk}/"' in owner.get(page).text


def test_a_refused_form_comes_back_as_it_was_typed(owner, zoo, stranger):
    found(stranger, "Owls")
    motto = "m" * 140

    page = press(
        owner, "/clubs/new/", "/found/", name="owls", motto=motto, emblem="crown", colours="gold"
    )

    assert "There is already a club called owls" in text_of(page)
    for kept in f'value="{motto}"', 'value="crown" checked', 'value="gold" checked':
        assert kept in page.text
    found(zoo)
    assert "y" * 501 + "</textarea>" in press(owner, "/club/", "/write/", text="y" * 501).text


def test_a_second_click_posts_once(owner, zoo):
    club = found(zoo)
    for _ in range(2):
        send(owner, "/club/board/write/", token="same", text="Once")
    assert club.posts.count() == 1


def test_only_members_read_the_board(guest, zoo, stranger):
    club = club_of(zoo, stranger)
    secret = board.write_post(zoo.pk, "A secret")
    assert "A secret" in text_of(guest.get("/club/"))

    post(guest, "/club/leave/")

    for page in *ROOMS, f"/clubs/{club.pk}/":
        assert "A secret" not in text_of(guest.get(page))
    assert told(send(guest, f"/club/board/{secret.pk}/remove/")) == "You are not in a club."
    assert "A secret" not in str(list(Notification.objects.values()))
    assert (
        "A secret"
        not in staff("op", Role.OPERATOR).get(f"/admin/social/club/{club.pk}/change/").text
    )


def test_buttons_follow_the_ranks(owner, guest, zoo, stranger):
    club_of(zoo, stranger, third := new_zoo("third"))

    def offered(client):
        forms = forms_in(client.get("/club/members/").text)
        return {url.removeprefix("/club/") for url, _ in forms if url.startswith("/club/")}

    assert offered(guest) == {"leave/"}
    assert guest.get("/club/settings/").status_code == 409
    ranks.promote(zoo.pk, member_id(stranger))
    assert offered(guest) == {"leave/", "invite/", f"members/{member_id(third)}/remove/"}
    assert f"members/{member_id(stranger)}/demote/" in offered(owner)


def test_a_blocked_member_is_nameless_but_can_be_removed(owner, zoo, stranger):
    club_of(zoo, stranger)
    board.write_post(stranger.pk, "Rude")
    put_up(stranger)
    ask_for(stranger, 40)
    Block.objects.create(zoo=stranger, other=zoo)
    Notification.objects.all().delete()

    for page in ROOMS:
        assert not any(word in text_of(owner.get(page)) for word in ("stranger", "Rude"))
    question = press(owner, "/club/members/", "/remove/")
    assert "Remove A hidden player from Otter Friends?" in text_of(question)
    post(owner, f"/club/members/{member_id(stranger)}/remove/")
    assert Member.objects.get().zoo == zoo


def test_the_club_s_market_holds_only_clubmates_offers(owner, zoo, stranger):
    club_of(zoo, stranger)
    third = new_zoo("third")
    lot, ad, _, _ = put_up(stranger), ask_for(stranger, 40), put_up(third), ask_for(third, 40)

    cards = re.findall(r'<article id="([\w-]+)"', owner.get("/club/market/").text)

    assert cards == [f"lot-{lot.id}", f"ad-{ad.id}"]


def test_a_larger_club_takes_no_more_queries(owner, zoo, stranger):
    club = club_of(zoo, stranger)
    pages = *ROOMS[:2], "/clubs/", f"/clubs/{club.pk}/"

    def grow(number):
        member, guest, asker = (new_zoo(f"{role}{number}") for role in ("mate", "guest", "asker"))
        board.write_post(enrol(zoo, member, officer=True).pk, "Hello")
        joining.invite(zoo.pk, guest.owner.username)
        joining.ask_to_join(asker.pk, club.pk)
        # The first look also fetches toasts.
        owner.get("/club/")
        return [len(queries_of(owner, page)) for page in pages]

    small = grow(1)
    assert grow(2) == small
    assert max(small) <= MOST_QUERIES


def test_operators_list_clubs_with_their_leader(zoo, stranger):
    club_of(zoo, stranger, name="<i>Otters</i>")

    page = staff("op", Role.OPERATOR).get("/admin/social/club/?q=otter").text

    assert "&lt;i&gt;Otters" in page
    assert '<td class="field-leader">owner</td><td class="field-size">2</td>' in page


def test_a_muted_player_is_told_before_they_type(zoo, stranger, owner, guest):
    found(zoo)
    for each in zoo, stranger:
        Mute.objects.create(zoo=each, until=timezone.now() + timedelta(hours=1), reason="Rude")

    for page in owner.get("/club/"), owner.get("/club/settings/"), guest.get("/clubs/new/"):
        assert "stopped you from writing for 1 h: Rude" in text_of(page)
