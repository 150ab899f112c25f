"""Blocking and reporting, as players do them."""

from functools import partial

import pytest

from apps.content.queries import live_content
from apps.core.rules.refusals import NotFound, Refusal
from apps.game.operations.account_deletion import erase_account
from apps.saves.download import personal_data
from apps.social.models import (
    Block,
    BoardPost,
    Club,
    ClubInvitation,
    Friendship,
    Member,
    PrivateMessage,
    RateUse,
    Report,
)
from apps.social.operations.blocks import block_player, unblock_player
from apps.social.operations.guestbooks import remove_entry, sign_guestbook
from apps.social.operations.naming import name_animal
from apps.social.operations.reports import file_report
from apps.social.rules.clubs import Rank
from apps.social.rules.content import SocialTuning
from apps.zoo.queries import estate_of
from tests.support.api import Caller, failure
from tests.support.friends import befriend
from tests.support.game import new_zoo
from tests.support.pages import post, text_of
from tests.support.races import race
from tests.support.staff import signed_in
from tests.support.texts import SECRET, codes_told, tables_holding, write


@pytest.fixture
def texts(zoo, stranger):
    """By subject, the number of each thing that the stranger has put before the owner."""
    befriend(zoo, stranger)
    club = Club.objects.create(name="Rude Club", name_key="rude", motto="Rude motto")
    Member.objects.create(club=club, zoo=stranger, rank=Rank.LEADER)
    Member.objects.create(club=club, zoo=zoo)
    return {
        "message": write(stranger, zoo).pk,
        "entry": sign_guestbook(stranger.pk, zoo.site_id, "hello", SECRET).pk,
        "post": BoardPost.objects.create(club=club, author=stranger, text=SECRET).pk,
        "club": club.pk,
        "player": stranger.site_id,
    }


@pytest.mark.parametrize("by_the_writer", [False, True])
def test_a_block_hides_both_ways_and_stops_no_report(zoo, stranger, texts, owner, by_the_writer):
    blocker, blocked = (stranger, zoo) if by_the_writer else (zoo, stranger)
    ClubInvitation.objects.create(club_id=texts["club"], officer=stranger, zoo=zoo, lapses_at=9)

    post(signed_in(blocker.owner), f"/zoos/{blocked.site_id}/block/")

    assert (Friendship.objects.count(), ClubInvitation.objects.count()) == (0, 0)
    for one, other in (zoo, stranger), (stranger, zoo):
        api = Caller(one.owner)
        assert codes_told(one) == []
        assert api.read("conversations/")["results"] == []
        assert api.read(f"zoos/{one.site_id}/guestbook/")["results"] == []
        for response in (
            api.get(f"conversations/{other.site_id}/"),
            api.get(f"zoos/{other.site_id}/guestbook/"),
            api.post(f"conversations/{other.site_id}/write/", {"text": "Hi"}),
            api.post(f"zoos/{other.site_id}/guestbook/sign/", {"stamp": "hello"}),
        ):
            assert failure(response) == (404, "NOT_FOUND")
    assert Caller(blocked.owner).read("blocks/")["results"] == []
    assert "unread" not in owner.get("/messages/").text

    for subject in "message", "entry", "post":
        link = f"/reports/{subject}/{texts[subject]}/"
        assert link in owner.get(f"/safety/received/?subject={subject}").text
        assert SECRET in text_of(owner.get(link))
    for subject, number in texts.items():
        post(owner, "/reports/", subject=subject, number=number)
    assert Report.objects.filter(author=stranger).count() == 5


def test_unblocking_shows_the_messages_again_but_makes_no_friend(zoo, stranger, texts, owner):
    for _ in range(2):
        block_player(zoo.pk, stranger.site_id)
    assert "stranger's zoo" in text_of(owner.get("/safety/"))
    with pytest.raises(NotFound):
        unblock_player(stranger.pk, zoo.site_id)

    post(owner, f"/zoos/{stranger.site_id}/unblock/")

    assert SECRET in text_of(owner.get("/messages/"))
    assert (Block.objects.count(), Friendship.objects.count()) == (0, 0)


def test_only_who_has_heard_from_their_blocker_can_block_back(zoo, stranger, texts):
    third = new_zoo("third")
    for each in zoo, third:
        block_player(stranger.pk, each.site_id)

    block_player(zoo.pk, stranger.site_id)
    for site_id in stranger.site_id, third.site_id:
        with pytest.raises(NotFound):
            block_player(third.pk, site_id)
    assert Block.objects.count() == 3


def test_blocks_are_limited(zoo, stranger, monkeypatch):
    third = new_zoo("third")
    block_player(zoo.pk, stranger.site_id)
    monkeypatch.setitem(vars(live_content().one(SocialTuning)), "most_blocks", 1)
    with pytest.raises(Refusal, match="TOO_MANY_BLOCKS"):
        block_player(zoo.pk, third.site_id)


def test_nobody_reports_what_they_cannot_see_or_wrote_themselves(zoo, stranger, texts):
    third = new_zoo("third")
    for subject, number in texts.items():
        with pytest.raises(NotFound):
            file_report(stranger.pk, subject, number)
        if subject not in ("club", "player"):
            with pytest.raises(NotFound):
                file_report(third.pk, subject, number)
            assert signed_in(third.owner).get(f"/reports/{subject}/{number}/").status_code == 404

    befriend(zoo, third)
    assert file_report(third.pk, "entry", texts["entry"]).author == stranger


def test_a_report_is_made_once_and_keeps_its_copy(zoo, stranger, texts):
    api, body = Caller(zoo.owner), {"subject": "entry", "number": texts["entry"], "note": "Rude"}
    assert api.do("reports/file/", **body)["outcome"] == "open"
    assert failure(api.post("reports/file/", body)) == (409, "ALREADY_REPORTED")

    remove_entry(stranger.pk, texts["entry"])

    assert Report.objects.get().words == [["TEXT", SECRET]]
    assert personal_data(stranger.owner)["history"]["reports"] == []
    assert Caller(stranger.owner).read("reports/")["results"] == []


def test_names_can_be_reported_again_once_answered_and_changed(zoo, stranger, owner):
    report = partial(file_report, zoo.pk, "player", stranger.site_id)
    report()
    Report.objects.update(outcome="dismissed")
    with pytest.raises(Refusal, match="ALREADY_REPORTED"):
        report()

    name_animal(stranger.pk, estate_of(stranger.pk).animals[0].id, "Rude Rex")

    names = [["ACCOUNT", "stranger"], ["ZOO", "stranger's zoo"], ["ANIMAL", "Rude Rex"]]
    assert report().words == names
    assert "Rude Rex" not in owner.get(f"/reports/player/{stranger.site_id}/").text


def test_ten_reports_an_hour_and_twenty_waiting(zoo, stranger):
    rows = PrivateMessage.objects.bulk_create(
        PrivateMessage(sender=stranger, recipient=zoo, text="x") for _ in range(21)
    )
    for batch, refusal in (rows[:10], "TOO_OFTEN"), (rows[10:20], "TOO_MANY_REPORTS"):
        for row in batch:
            file_report(zoo.pk, "message", row.pk)
        with pytest.raises(Refusal, match=refusal):
            file_report(zoo.pk, "message", rows[20].pk)
        RateUse.objects.all().delete()


def test_a_report_outlasts_its_reporter_but_not_its_author(zoo, stranger, texts):
    for subject, number in texts.items():
        file_report(zoo.pk, subject, number, "my own note")

    erase_account(zoo.owner)
    assert Report.objects.filter(reporter=None, author=stranger).count() == 5
    assert tables_holding("my own note") == set()

    erase_account(stranger.owner)
    assert list(Report.objects.values_list("subject", "author")) == [("club", None)]
    assert tables_holding(SECRET) == set()


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_no_news_of_a_message_gets_past_a_block_made_at_the_same_moment(zoo, stranger):
    befriend(zoo, stranger)

    race(partial(write, stranger, zoo), partial(block_player, zoo.pk, stranger.site_id))

    assert (codes_told(zoo), Block.objects.count()) == ([], 1)
