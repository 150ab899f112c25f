from datetime import timedelta

import pytest
from django.utils import timezone

from apps.content.queries import live_content
from apps.core.rules.refusals import Refusal
from apps.game.operations.account_deletion import erase_account
from apps.lifecycle import registry
from apps.lifecycle.steps import Pruning
from apps.notifications.models import Notification, Silence
from apps.saves.download import personal_data
from apps.social.lifecycle import texts
from apps.social.models import Friendship, PrivateMessage, RateUse
from apps.social.rules.texts import clean_text
from tests.support.api import Caller, failure
from tests.support.friends import befriend
from tests.support.game import new_zoo
from tests.support.pages import send, text_of, told, version_of
from tests.support.texts import SECRET, codes_told, tables_holding, write


@pytest.fixture
def friend(zoo, stranger):
    befriend(zoo, stranger)
    Notification.objects.all().delete()
    return stranger


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (" one \r\n\r\n  two ", "one\ntwo"),
        ("👩‍👩‍👧 שלום", "👩‍👩‍👧 שלום"),
        ("a\N{RIGHT-TO-LEFT OVERRIDE}b", "ab"),
        ("x" * 20, "x" * 20),
    ],
)
def test_a_text_keeps_its_lines_and_scripts(typed, stored):
    assert clean_text(typed, 20) == stored


def test_lines_after_the_tenth_run_on():
    assert clean_text("\n".join("abcdefghijkl"), 30) == "a\nb\nc\nd\ne\nf\ng\nh\ni\nj k l"


@pytest.mark.parametrize("typed", ["", " \n ", "\N{ZERO WIDTH SPACE}", "a\0b", "x" * 21])
def test_a_text_must_be_visible_printable_and_short(typed):
    with pytest.raises(Refusal, match="BAD_TEXT"):
        clean_text(typed, 20)


def test_friends_write_and_read_through_the_api(zoo, friend):
    mine, theirs = Caller(zoo.owner), Caller(friend.owner)
    first, second = (
        theirs.do(f"conversations/{zoo.site_id}/write/", text=text)["id"] for text in "ab"
    )

    [conversation] = mine.read("conversations/")["results"]
    assert conversation["player"] == {"name": "stranger", "zoo": friend.site_id}
    assert (conversation["unread"], conversation["latest"]["text"]) == (2, "b")
    assert codes_told(zoo) == ["NEW_MESSAGE"]

    mine.do(f"conversations/{friend.site_id}/read/", up_to=first)
    lines = mine.read(f"conversations/{friend.site_id}/")["results"]
    assert [(line["text"], line["unread"]) for line in lines] == [("b", True), ("a", False)]
    assert codes_told(zoo) == ["NEW_MESSAGE"]
    mine.do(f"conversations/{friend.site_id}/read/", up_to=second)
    assert codes_told(zoo) == []
    assert theirs.read("conversations/")["results"][0]["unread"] == 0


def test_former_friends_read_on_but_nobody_else_reads_or_writes(zoo, friend, owner):
    write(friend, zoo)
    third = Caller(new_zoo("third").owner)
    Friendship.objects.all().delete()

    page = text_of(owner.get(f"/messages/{friend.site_id}/"))
    assert SECRET in page
    assert "Only friends can write to each other." in page
    for caller in third, Caller(zoo.owner):
        refused = caller.post(f"conversations/{friend.site_id}/write/", {"text": "Hi"})
        assert failure(refused) == (409, "ONLY_FRIENDS_WRITE")
    for route in "conversations/", f"conversations/{zoo.site_id}/", "received/":
        assert third.read(route)["results"] == []


def test_a_message_is_stored_once_and_nowhere_else(zoo, friend, owner):
    for _ in range(2):
        owner.post(f"/messages/{friend.site_id}/write/", {"token": "same", "text": SECRET})
    keyed = {"Idempotency-Key": "k"}
    Caller(zoo.owner).post(f"conversations/{friend.site_id}/write/", {"text": SECRET}, **keyed)

    assert PrivateMessage.objects.count() == 2
    assert tables_holding(SECRET) == {"social.PrivateMessage"}


def test_the_next_poll_brings_a_message_as_text_even_if_its_kind_is_turned_off(zoo, friend, owner):
    url = f"/messages/{friend.site_id}/"
    shown = {"X-Shown-Version": version_of(owner.get(url))}
    assert owner.get(url, headers=shown).status_code == 204

    Silence.objects.create(user=zoo.owner, kind="MESSAGE")
    write(friend, zoo, "<b>Hi</b>")

    assert "&lt;b&gt;Hi&lt;/b&gt;" in owner.get(url, headers=shown).text
    assert "1 unread" in text_of(owner.get("/messages/"))


def test_a_refused_message_comes_back_whole_and_not_in_the_address(zoo, friend, owner):
    url, text = f"/messages/{friend.site_id}/", "x" * 501

    response = send(owner, f"{url}write/", text=text, next=url)

    assert (response.url, told(response)) == (url, "Write 1 to 500 visible characters.")
    assert f">{text}</textarea>" in owner.get(url).text


def test_sixty_texts_an_hour(zoo, friend):
    RateUse.objects.bulk_create(RateUse(zoo=zoo, rate="texts") for _ in range(59))
    write(zoo, friend)
    with pytest.raises(Refusal, match="TOO_OFTEN"):
        write(zoo, friend)

    RateUse.objects.update(created_at=timezone.now() - timedelta(minutes=61))
    write(zoo, friend)
    assert PrivateMessage.objects.count() == 2


def test_a_writer_pushes_out_only_their_own_and_the_rest_is_paged(zoo, friend, owner):
    theirs = write(friend, zoo)
    PrivateMessage.objects.bulk_create(
        PrivateMessage(sender=zoo, recipient=friend, text=f"line {n}.") for n in range(200)
    )
    write(zoo, friend, "the last")

    kept = list(PrivateMessage.objects.order_by("pk").values_list("text", flat=True))
    assert (len(kept), kept[:2]) == (201, [theirs.text, "line 1."])
    page = text_of(owner.get(f"/messages/{friend.site_id}/"))
    assert page.index("line 171.") < page.index("the last")
    assert "line 170." not in page
    assert SECRET in text_of(owner.get(f"/messages/{friend.site_id}/?page=7"))


def test_old_and_surplus_messages_go(zoo, friend, monkeypatch):
    monkeypatch.setattr(texts, "KEPT_IN_ALL", 1)
    old, *_ = write(friend, zoo), write(zoo, friend, "a"), write(zoo, friend, "b")
    PrivateMessage.objects.filter(pk=old.pk).update(created_at=timezone.now() - timedelta(181))

    registry.expire()
    registry.prune(Pruning([zoo.pk], live_content(), 1))

    assert PrivateMessage.objects.get().text == "b"


def test_the_download_has_both_sides_and_deleting_erases_both(zoo, friend):
    write(zoo, friend, "Hello")
    write(friend, zoo)
    downloaded = personal_data(zoo.owner)["history"]["messages"]
    assert [(each["from"], each["to"], each["text"]) for each in downloaded] == [
        ("owner", "stranger", "Hello"),
        ("stranger", "owner", SECRET),
    ]

    erase_account(friend.owner)

    assert (PrivateMessage.objects.count(), codes_told(zoo)) == (0, [])
