"""The queue of reports, muting, and erasing an animal's name."""

import json
from datetime import timedelta

import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission
from django.core.management import CommandError
from django.utils import timezone

from apps.game.operations.setup import set_up
from apps.game.queries.audit import audit
from apps.lifecycle import registry
from apps.operators.models import LogbookEntry
from apps.operators.operations import moderation
from apps.operators.operations.logbook import Operator
from apps.social.models import (
    Block,
    BoardPost,
    Club,
    Friendship,
    GuestbookEntry,
    Member,
    Mute,
    PrivateMessage,
    Report,
)
from apps.social.operations.blocks import block_player
from apps.social.operations.guestbooks import sign_guestbook
from apps.social.operations.naming import name_animal, name_habitat
from apps.social.operations.reports import file_report
from apps.social.rules.clubs import Rank
from apps.zoo.models import Animal
from apps.zoo.queries import estate_of
from tests.support.api import Caller, failure
from tests.support.content import fixed_tables
from tests.support.friends import befriend
from tests.support.game import give_animal, new_zoo
from tests.support.operators import DASHBOARD, run
from tests.support.pages import post, text_of, told
from tests.support.texts import SECRET, codes_told, tables_holding, write

QUEUE = "/admin/social/report/"


def page_of(report):
    return f"{QUEUE}{report.pk}/change/"


def answer(operator, report, action, **fields):
    return text_of(operator.post(page_of(report), {"action": action, **fields}, follow=True))


def first_animal(zoo):
    return estate_of(zoo.pk).animals[0]


@pytest.fixture
def report(zoo, stranger):
    befriend(zoo, stranger)
    write(stranger, zoo, "never-reported")
    return file_report(zoo.pk, "message", write(stranger, zoo, f"<i>{SECRET}").pk, "Rude")


def test_operators_read_what_was_reported_and_no_other_message(operator, report):
    for url in QUEUE, page_of(report):
        page = operator.get(url).text
        assert f"&lt;i&gt;{SECRET}" in page
        assert "never-reported" not in page
    assert page_of(report) in operator.get(DASHBOARD).text
    assert json.loads("".join(run("status", "--json")))["reports_waiting"] == 1
    for table in PrivateMessage, GuestbookEntry:
        assert not admin.site.is_registered(table)
        assert not Permission.objects.filter(content_type__model=table._meta.model_name).exists()


def test_removing_and_muting_tell_both_and_log_no_text(operator, zoo, stranger, report):
    assert "correct the form" in answer(operator, report, "mute", hours=0, reason="Insults")
    assert "Upheld" in answer(operator, report, "remove", line=0)
    assert "Nothing was changed" in answer(operator, report, "remove", line=0)
    assert "Muted until" in answer(operator, report, "mute", hours=2, reason="Insults")

    assert tables_holding(SECRET) == {"social.Report"}
    assert codes_told(zoo).count("REPORT_UPHELD") == 1
    assert codes_told(stranger)[-2:] == ["TEXT_REMOVED", "NOW_MUTED"]
    assert [str(entry) for entry in LogbookEntry.objects.all()] == [
        "Muted stranger for 2 h: Insults",
        f"Removed words quoted in report {report.pk}.",
    ]


def test_a_dismissed_report_leaves_the_text_and_expires(operator, zoo, stranger, report):
    waiting = file_report(zoo.pk, "player", stranger.site_id)
    assert "Next waiting report" in answer(operator, report, "dismiss")
    assert "already closed" in answer(operator, report, "uphold")
    assert (PrivateMessage.objects.count(), codes_told(zoo)[-1]) == (2, "REPORT_DISMISSED")

    long_ago = timezone.now() - timedelta(days=31)
    Report.objects.update(created_at=long_ago)
    registry.expire()
    assert Report.objects.count() == 2
    Report.objects.filter(pk=report.pk).update(closed_at=long_ago)
    registry.expire()
    assert Report.objects.get() == waiting


def test_answering_takes_the_right_to_operate(operator, report):
    Permission.objects.filter(codename="operate").delete()

    assert 'name="action"' not in operator.get(page_of(report)).text
    assert operator.post(page_of(report), {"action": "dismiss"}).status_code == 403


def test_one_answer_closes_every_report_of_the_same_words(operator, zoo, stranger):
    third = new_zoo("third")
    club = Club.objects.create(name="Rude Club", name_key="rude", motto="Rude motto")
    for each, rank in (stranger, Rank.LEADER), (zoo, Rank.MEMBER), (third, Rank.MEMBER):
        Member.objects.create(club=club, zoo=each, rank=rank)
    written = BoardPost.objects.create(club=club, author=stranger, text=SECRET)
    of_the_post, _ = (file_report(each.pk, "post", written.pk) for each in (zoo, third))
    of_the_club = file_report(zoo.pk, "club", club.pk)

    for report, line in (of_the_post, 0), (of_the_club, 0), (of_the_club, 1):
        answer(operator, report, "remove", line=line)

    assert (BoardPost.objects.count(), codes_told(third)) == (0, ["REPORT_UPHELD"])
    assert Club.objects.values_list("name", "motto").get() == (f"Club {club.pk}", "")


def test_each_reported_name_can_be_removed_but_the_account_s(operator, zoo, stranger):
    name_habitat(stranger.pk, estate_of(stranger.pk).cells[3, 3].habitat, "Rude Dell")
    name_animal(stranger.pk, first_animal(stranger).id, "Rude Rex")
    report = file_report(zoo.pk, "player", stranger.site_id)

    for line in 0, -1, 4:
        assert "Nothing was changed" in answer(operator, report, "remove", line=line)
    for line in 1, 2, 3:
        answer(operator, report, "remove", line=line)

    stranger.site.refresh_from_db()
    assert stranger.site.name == f"Zoo {stranger.serial}"
    assert tables_holding("Rude") == {"social.Report", "operators.LogbookEntry"}


def test_an_animal_s_name_goes_from_every_zoo_and_pedigree(zoo, stranger):
    rude, kept = "Rudé", first_animal(stranger).name
    parent = name_animal(zoo.pk, first_animal(zoo).id, rude)
    give_animal(stranger, "rabbit", pedigree={"a": [parent.tag, rude, "common", 3, 0]})
    gone = give_animal(stranger, "rabbit")
    Animal.objects.filter(pk=gone.id).update(name=rude, state="dead")

    assert run("erase_animal_name", rude) == ["Erased the animal name “Rudé”. Zoos told: 1."]

    assert tables_holding("Rud\\u00e9") == {"operators.LogbookEntry"}
    [child] = (each for each in estate_of(stranger.pk).animals if each.pedigree)
    assert child.pedigree["a"][:2] == [parent.tag, first_animal(zoo).name]
    with pytest.raises(CommandError, match="names that the game gives"):
        run("erase_animal_name", kept)


def test_a_muted_player_publishes_no_text_until_it_ends(zoo, stranger, owner):
    befriend(zoo, stranger)
    api, animal = Caller(zoo.owner), first_animal(zoo)
    habitat = estate_of(zoo.pk).cells[3, 3].habitat
    run("mute", "owner", "Insults", "--hours=2")

    for route, body in [
        (f"conversations/{stranger.site_id}/write/", {"text": "Hi"}),
        (f"zoos/{stranger.site_id}/guestbook/sign/", {"stamp": "hello", "text": "Hi"}),
        (f"animals/{animal.id}/name/", {"name": "Rude"}),
        (f"habitats/{habitat}/name/", {"name": "Rude"}),
    ]:
        assert failure(api.post(route, body)) == (409, "MUTED")
    for url in f"/animals/{animal.id}/name/", f"/habitats/{habitat}/name/":
        assert "stopped you from writing" in told(post(owner, url, name="Rude"))
    assert tables_holding("Rude") == set()
    assert ": Insults" in text_of(owner.get(f"/messages/{stranger.site_id}/"))
    name_habitat(zoo.pk, habitat, "")
    sign_guestbook(zoo.pk, stranger.site_id, "hello")
    file_report(zoo.pk, "player", stranger.site_id, "I was provoked")

    Mute.objects.update(until=timezone.now())
    assert write(zoo, stranger).text == SECRET


@pytest.mark.django_db(transaction=True)
def test_a_restore_keeps_mutes_blocks_reports_and_removals(tmp_path, settings):
    settings.BUILAZOO_HOME = settings.STARTER_CONTENT = tmp_path
    set_up(seed=1, starter=fixed_tables())
    ann, bob, by = new_zoo("ann"), new_zoo("bob"), Operator.at_the_terminal()
    befriend(ann, bob)
    _, rude = write(bob, ann, "Hello"), write(bob, ann)
    earlier = file_report(ann.pk, "player", bob.site_id)
    name_animal(bob.pk, first_animal(bob).id, "Rude Rex")
    run("mute", "ann", "A mistake")
    run("backup", tmp_path / "game.zip")

    run("unmute", "ann")
    moderation.dismiss(by, earlier)
    moderation.remove_reported(by, file_report(ann.pk, "message", rude.pk), 0)
    run("mute", "bob", "Insults")
    run("erase_animal_name", "Rude Rex")
    block_player(ann.pk, bob.site_id)
    run("restore", tmp_path / "game.zip")

    assert (Mute.objects.get().zoo, Block.objects.get().zoo) == (bob, ann)
    assert (Friendship.objects.count(), PrivateMessage.objects.get().text) == (0, "Hello")
    assert [each.outcome for each in Report.objects.order_by("pk")] == ["dismissed", "upheld"]
    assert first_animal(bob).name != "Rude Rex"
    assert not audit()
