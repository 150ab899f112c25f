from apps.game.operations.starting_over import start_over
from apps.notifications.operations.sending import Notice, notify, notify_all
from apps.notifications.queries import inbox_of, kinds_of
from apps.notifications.rules.kinds import Kind
from apps.trade.rules.messages import LotEvent
from tests.support.game import place_starters, run_ticks
from tests.support.inbox import codes_in, outbid
from tests.support.pages import forms_in, set_ground, starters, text_of

CLOVER = {"name": "Clover", "species": "rabbit"}


def form_to(page, ending):
    return next(form for form in forms_in(page.text) if form[0].endswith(ending))


def leads_to(client, zoo):
    return client.get(f"/notifications/{inbox_of(zoo.owner_id)[0].pk}/").url


def test_following_an_outbid_reads_it_and_looking_does_not(zoo, owner):
    lot = outbid(zoo)
    page = owner.get("/notifications/")
    assert "Unread: You were outbid" in text_of(page)
    assert leads_to(owner, zoo) == f"/lots/{lot.id}/"
    assert codes_in(zoo, read=False) == ["OUTBID"]

    for _ in range(2):
        assert owner.post(*form_to(page, "/follow/")).url == f"/lots/{lot.id}/"

    assert "Unread" not in text_of(owner.get("/notifications/"))


def test_a_lot_that_is_gone_leads_to_the_player_s_bids(zoo, owner):
    notify(zoo.owner_id, LotEvent.OUTBID, lot=10**9, **CLOVER)
    assert leads_to(owner, zoo) == "/market/my-bids/"


def test_a_danger_leads_to_its_animal_while_the_zoo_has_it(zoo, owner):
    place_starters(zoo)
    animal = starters(zoo)[0]
    set_ground(zoo, animal.footprint, "desert", 45)
    run_ticks(1)
    assert leads_to(owner, zoo) == f"/zoo/?animal={animal.id}"

    start_over(zoo.pk)
    assert leads_to(owner, zoo) == "/zoo/"


def test_marking_all_spares_what_came_since_the_page_was_drawn(zoo, owner):
    notify_all([Notice(zoo.owner_id, LotEvent.OUTBID, CLOVER)] * 25)
    page = owner.get("/notifications/?page=2")
    assert text_of(page).count("You were outbid") == 5
    oldest = form_to(page, f"/{inbox_of(zoo.owner_id).last().pk}/read/")
    assert owner.post(*oldest).url == "/notifications/?page=2"
    assert len(codes_in(zoo, read=False)) == 24
    notify(zoo.owner_id, LotEvent.BID_REFUSED, **CLOVER)

    owner.post(*form_to(page, "/notifications/read/"))

    assert codes_in(zoo, read=False) == ["BID_REFUSED"]


def test_an_animal_s_name_stays_text(zoo, owner):
    owner.get("/notifications/")
    notify(zoo.owner_id, LotEvent.OUTBID, name="<b>{x}", species="rabbit")
    # In the list, and in the toast.
    assert owner.get("/notifications/").text.count("&lt;b&gt;{x}") == 2


def test_the_player_chooses_kinds(zoo, owner):
    address, fields = form_to(owner.get("/notifications/settings/"), "/notifications/kinds/")

    page = owner.post(address, fields | {"danger": "on"}, follow=True)

    assert [kind for kind, on in kinds_of(zoo.owner_id).items() if on] == [Kind.DANGER]
    assert 'name="danger" checked' in page.text
    assert 'name="outbid" checked' not in page.text
