import pytest

from apps.core.rules.refusals import NotFound, Refusal
from apps.game.operations.account_deletion import erase_account
from apps.notifications.queries import inbox_of
from apps.social.models import GuestbookEntry
from apps.social.operations.guestbooks import remove_entry, sign_guestbook
from tests.support.api import Caller, failure
from tests.support.friends import befriend, send_into_the_fog
from tests.support.game import new_zoo
from tests.support.operators import run
from tests.support.pages import post, text_of
from tests.support.staff import signed_in
from tests.support.texts import SECRET, codes_told, write


def test_a_stranger_leaves_a_stamp_and_no_words(zoo, stranger, owner):
    guest, route = Caller(stranger.owner), f"zoos/{zoo.site_id}/guestbook/sign/"
    assert [stamp["key"] for stamp in guest.read("stamps/")] == ["bravo", "hello"]
    assert failure(guest.post(route, {"stamp": "bravo", "text": "Hi"})) == (409, "STAMP_ONLY")
    assert failure(guest.post(route, {"stamp": "boo"})) == (409, "UNKNOWN_STAMP")
    assert failure(Caller(zoo.owner).post(route, {"stamp": "bravo"})) == (409, "OWN_GUESTBOOK")
    assert "<textarea" not in signed_in(stranger.owner).get(f"/zoos/{zoo.site_id}/guestbook/").text

    guest.do(route, stamp="bravo")

    assert codes_told(zoo) == ["GUESTBOOK_SIGNED"]
    assert "Bravo! stranger" in text_of(owner.get(f"/zoos/{zoo.site_id}/"))


def test_the_fog_hides_a_book_from_all_but_friends(zoo, stranger):
    send_into_the_fog(stranger)
    guest, route = Caller(stranger.owner), f"zoos/{zoo.site_id}/guestbook/"
    for response in guest.get(route), guest.post(f"{route}sign/", {"stamp": "bravo"}):
        assert failure(response) == (409, "ZONE_NOT_EXPLORED")

    befriend(zoo, stranger)
    guest.do(f"{route}sign/", stamp="bravo")
    assert len(guest.read(route)["results"]) == 1


def test_words_are_for_the_host_and_their_friends(zoo, stranger, owner):
    third, book = new_zoo("third"), f"zoos/{zoo.site_id}/guestbook/"
    befriend(zoo, stranger)
    post(signed_in(stranger.owner), f"/{book}sign/", stamp="hello", text=SECRET)

    def reads(reader):
        pages = (signed_in(reader.owner).get(url) for url in (f"/{book}", f"/zoos/{zoo.site_id}/"))
        answers = [*pages, Caller(reader.owner).get(book)]
        assert all("stranger" in answer.text for answer in answers)
        return {SECRET in answer.text for answer in answers}

    assert [reads(each) for each in (zoo, stranger, third)] == [{True}, {True}, {False}]
    befriend(zoo, third)
    assert reads(third) == {True}


def test_a_book_keeps_three_of_a_guest_and_a_hundred_in_all(zoo, stranger):
    third = new_zoo("third")
    GuestbookEntry.objects.bulk_create(
        GuestbookEntry(host=zoo, guest=third, stamp="hello") for _ in range(99)
    )
    signed = [sign_guestbook(stranger.pk, zoo.site_id, "bravo") for _ in range(5)]

    assert list(GuestbookEntry.objects.filter(guest=stranger).order_by("pk")) == signed[2:]
    assert GuestbookEntry.objects.count() == 100
    assert codes_told(zoo) == ["GUESTBOOK_SIGNED"]


def test_removing_stamps_does_not_free_their_rate(zoo, stranger):
    for _ in range(30):
        remove_entry(stranger.pk, sign_guestbook(stranger.pk, zoo.site_id, "bravo").pk)
    with pytest.raises(Refusal, match="TOO_OFTEN"):
        sign_guestbook(stranger.pk, zoo.site_id, "bravo")


def test_the_host_removes_an_entry_and_the_rest_go_with_their_guest(zoo, stranger):
    first, _ = (sign_guestbook(stranger.pk, zoo.site_id, "bravo") for _ in range(2))
    with pytest.raises(NotFound):
        remove_entry(new_zoo("third").pk, first.pk)

    remove_entry(zoo.pk, first.pk)
    assert GuestbookEntry.objects.count() == 1
    erase_account(stranger.owner)
    assert GuestbookEntry.objects.count() == 0


def test_each_piece_of_news_leads_to_its_page(zoo, stranger, owner):
    befriend(zoo, stranger)
    write(stranger, zoo)
    sign_guestbook(stranger.pk, zoo.site_id, "bravo")
    run("mute", "owner", "Insults")

    opened = (owner.get(f"/notifications/{news.pk}/") for news in inbox_of(zoo.owner_id)[:3])
    assert [response.url for response in opened] == [
        "/safety/",
        f"/zoos/{zoo.site_id}/guestbook/",
        f"/messages/{stranger.site_id}/",
    ]
