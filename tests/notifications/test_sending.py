import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from apps.content.queries import live_content
from apps.core.rules.text import Text
from apps.game.operations.account_deletion import erase_account
from apps.lifecycle import registry
from apps.lifecycle.steps import Pruning
from apps.notifications.models import Notification
from apps.notifications.operations import sending
from apps.notifications.operations.choosing import choose_kinds
from apps.notifications.operations.reading import mark_all_read
from apps.notifications.operations.sending import Notice, notify, notify_all
from apps.notifications.queries import inbox_of
from apps.notifications.wording import sentence_of
from apps.operators.operations.switches import write_in_journals
from apps.trade.rules.messages import LotEvent
from apps.zoo.operations import store
from apps.zoo.rules.messages import ZooEvent
from tests.support.api import Caller, failure
from tests.support.game import new_zoo
from tests.support.inbox import codes_in, outbid
from tests.support.market import put_up

CLOVER = {"name": "Clover", "species": "rabbit"}


def test_a_herd_in_danger_is_one_notification_and_a_line_for_each(zoo):
    with store.editing(zoo.pk) as edit:
        for _ in range(12):
            edit.estates[zoo.pk].record(ZooEvent.IN_DANGER, cause="hunger", **CLOVER)
        edit.estates[zoo.pk].record(ZooEvent.DIED, cause="hunger", **CLOVER)

    died, in_danger = map(sentence_of, inbox_of(zoo.owner_id))
    assert in_danger.endswith(". And 11 more like it.")
    assert "more like it" not in died
    assert len(Caller(zoo.owner).read("journal/?topic=dangers")["results"]) == 13


def test_nobody_hears_of_what_was_undone(zoo):
    with transaction.atomic():
        outbid(zoo)
        assert codes_in(zoo) == ["OUTBID"]
        transaction.set_rollback(True)
    assert codes_in(zoo) == []


def test_what_a_player_did_is_read_for_them_alone(zoo, stranger):
    Caller(zoo.owner).do(f"lots/{put_up(stranger, buy_now=60).id}/buy/")

    assert (codes_in(zoo), codes_in(zoo, read=False)) == (["LOT_WON"], [])
    assert codes_in(stranger, read=False) == ["LOT_SOLD"]


def test_what_a_player_caused_or_silenced_is_written_as_read(zoo, stranger):
    third = new_zoo("third")
    choose_kinds(stranger.owner, outbid=False)

    with sending.caused_by(zoo.owner_id):
        notify_all(
            [Notice(each.owner_id, LotEvent.OUTBID, CLOVER) for each in (zoo, stranger, third)]
        )

    assert [each.user_id for each in Notification.objects.filter(read=False)] == [third.owner_id]


def test_a_sender_who_repeats_leaves_one_unread_and_takes_it_when_they_go(zoo, stranger):
    def send(**params):
        notify(zoo.owner_id, LotEvent.OUTBID, stranger.owner_id, **CLOVER, **params)

    send()
    mark_all_read(zoo.owner)
    for _ in range(3):
        send()
    send(lot=1)

    assert list(inbox_of(zoo.owner_id).values_list("read", flat=True)) == [False, False, True]
    erase_account(stranger.owner)
    assert not Notification.objects.exists()


def test_an_announcement_is_written_a_batch_at_a_time(zoo, stranger, monkeypatch):
    third = new_zoo("third")
    monkeypatch.setattr(store, "_JOURNALS_AT_ONCE", 2)

    with CaptureQueriesContext(connection) as queries:
        write_in_journals(Text("A fair opens.", "Une foire ouvre."))

    insert = f'INSERT INTO "{Notification._meta.db_table}"'
    assert sum(query["sql"].startswith(insert) for query in queries) == 2
    assert [codes_in(each) for each in (zoo, stranger, third)] == [["ANNOUNCEMENT"]] * 3


def test_pruning_keeps_the_newest_and_a_silenced_kind_crowds_nothing_out(zoo):
    notify_all([Notice(zoo.owner_id, LotEvent.BID_REFUSED, {"lot": n}) for n in range(205)])
    choose_kinds(zoo.owner, outbid=False)
    notify_all([Notice(zoo.owner_id, LotEvent.OUTBID, CLOVER)] * 300)

    registry.prune(Pruning([zoo.pk], live_content(), 0))

    assert [each.params["lot"] for each in inbox_of(zoo.owner_id)] == [*range(204, 4, -1)]
    assert Notification.objects.filter(hidden=True).count() == 20


def test_the_api_lists_and_marks(zoo, stranger):
    api, lot = Caller(zoo.owner), outbid(zoo)
    notify_all([Notice(zoo.owner_id, LotEvent.BID_REFUSED, CLOVER)] * 51)

    first = api.read("notifications/")
    *_, oldest = api.client.get(first["next"]).json()["results"]
    assert (first["unread"], len(first["results"])) == (52, 50)
    assert (oldest["code"], oldest["kind"], oldest["params"]["lot"]) == ("OUTBID", "outbid", lot.id)
    assert oldest["message"].startswith("You were outbid for ")

    one = f"notifications/{oldest['id']}/read/"
    assert failure(Caller(stranger.owner).post(one)) == (404, "NOT_FOUND")
    for route, body, left in [
        (one, {}, 51),
        (one, {}, 51),
        ("notifications/read/", {"up_to": first["results"][2]["id"]}, 2),
        ("notifications/read/", {}, 0),
    ]:
        api.do(route, **body)
        assert api.read("notifications/")["unread"] == left


@pytest.mark.parametrize("body", [{"outbid": 0}, {"gossip": False}])
def test_the_api_chooses_kinds(zoo, body):
    api = Caller(zoo.owner)
    api.do("notifications/kinds/choose/", outbid=False, club=False)
    kinds = api.do("notifications/kinds/choose/", club=True)

    assert api.post("notifications/kinds/choose/", body).status_code == 400
    assert api.read("notifications/kinds/") == kinds
    assert [key for key, on in kinds.items() if not on] == ["outbid"]
