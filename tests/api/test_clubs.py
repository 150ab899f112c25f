from tests.support.ads import ask_for
from tests.support.api import Caller, failure
from tests.support.market import put_up


def test_a_club_from_its_founding_to_its_end(zoo, stranger):
    leader, guest = Caller(zoo.owner), Caller(stranger.owner)
    parts = leader.read("clubs/badges/")
    badge = {"emblem": parts["emblems"][0]["key"], "colours": parts["colours"][0]["key"]}
    face = f"clubs/{leader.do('clubs/found/', name='Otters', **badge)['id']}/"
    first = leader.do("club/board/write/", text="A secret")
    assert leader.do("club/edit/", name="Otters", motto="Swim", **badge)["motto"] == "Swim"

    assert [club["size"] for club in guest.read("clubs/?name=otter")["results"]] == [1]
    assert guest.read(face)["officers"] == [
        {"rank": "leader", "player": {"name": "owner", "zoo": zoo.site_id}}
    ]
    assert guest.read("club/board/")["results"] == []
    assert failure(guest.post("club/board/write/", {"text": "Hi"})) == (409, "NO_CLUB")

    assert guest.do(f"{face}ask/") == {"joined": False}
    assert guest.read("club/")["asked"]["club"]["name"] == "Otters"
    leader.do(f"club/requests/{leader.read('club/')['requests'][0]['id']}/turn-down/")
    assert leader.do("club/invite/", name="stranger") == {"joined": False}
    assert leader.read("club/")["invited"][0]["player"]["name"] == "stranger"
    assert guest.read("club/")["invitations"][0]["officer"]["name"] == "owner"
    guest.do(f"{face}accept/")

    lot, ad = put_up(zoo), ask_for(zoo, 40)
    assert [each["id"] for each in guest.read("club/wanted/")["results"]] == [ad.id]
    assert [each["id"] for each in guest.read("club/lots/")["results"]] == [lot.id]
    assert guest.read("club/board/")["results"] == [first]
    assert failure(guest.post("club/disband/")) == (409, "LEADER_ONLY")
    leader.do(f"club/members/{leader.read('club/')['members'][1]['id']}/hand-over/")
    assert [(each["player"]["name"], each["rank"]) for each in guest.read("club/")["members"]] == [
        ("stranger", "leader"),
        ("owner", "officer"),
    ]
    guest.do("club/disband/")
    assert leader.read("club/")["club"] is None
    assert failure(leader.get(face)) == (404, "NOT_FOUND")
