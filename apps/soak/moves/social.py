"""Friends, messages and clubs."""

from collections.abc import Iterator

from apps.soak.client import Request
from apps.soak.moves.turn import Move, Turn

_PLAYERS_A_CLUB = 8


def befriend(turn: Turn) -> Iterator[Request]:
    """Both may ask at once."""
    me, other = turn.player, turn.rng.choice(list(turn.players.values()))
    asked = "SELECT mutual FROM social_friendship WHERE zoo_id = %(zoo)s AND other_id = %(other)s"
    if other == me:
        return
    if not (ties := turn.rows(asked, other=other.zoo)):
        yield turn.act("friends/", name=other.name)
        if turn.chance(0.5):
            yield turn.act_as(other.zoo, "friends/", name=me.name)
    elif ties[0].mutual:
        yield turn.act("friends/{}/remove/", other.site)
    else:
        yield turn.act_as(other.zoo, "friends/{}/accept/", me.site)


def write_to_a_friend(turn: Turn) -> Iterator[Request]:
    friends = "SELECT other_id FROM social_friendship WHERE zoo_id = %(zoo)s AND mutual"
    for friend in turn.one_of(friends):
        site = turn.players[friend.other_id].site
        if turn.chance(0.8):
            yield turn.act("conversations/{}/write/", site, text="Hello")
        else:
            yield turn.act("zoos/{}/guestbook/sign/", site, stamp=turn.key("stamps"))


def join_a_club(turn: Turn) -> Iterator[Request]:
    if turn.count("social_member WHERE zoo_id = %(zoo)s"):
        yield (
            turn.act("club/leave/")
            if turn.chance(0.4)
            else turn.act("club/board/write/", text="Hello")
        )
    elif turn.count("social_club") * _PLAYERS_A_CLUB < len(turn.players):
        badge = {"emblem": turn.key("emblems"), "colours": turn.key("badge_colours")}
        yield turn.act("clubs/found/", name=f"Club {turn.rng.randrange(10**6)}", **badge)
    else:
        for club in turn.one_of("SELECT id FROM social_club"):
            yield turn.act("clubs/{}/ask/", club.id)


def admit_to_a_club(turn: Turn) -> Iterator[Request]:
    """Sometimes the officer leaves at that moment."""
    requests = """SELECT request.id, officer.zoo_id FROM social_joinrequest request
        JOIN social_member officer USING (club_id) WHERE rank > 0"""
    for request in turn.one_of(requests):
        yield turn.act_as(request.zoo_id, "club/requests/{}/admit/", request.id)
        if turn.chance(0.1):
            yield turn.act_as(request.zoo_id, "club/leave/")


MOVES: dict[Move, int] = {befriend: 2, write_to_a_friend: 2, join_a_club: 3, admit_to_a_club: 1}
