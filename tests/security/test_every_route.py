"""Every route, as a visitor, as a designer, and as players who know another's ids.

Those are a stranger, a friend, a clubmate and a player whom the owner has blocked.
"""

import re

import pytest
from django.db import connection
from django.urls import path

from apps.accounts.models import User
from apps.accounts.operations import Role, create_staff
from apps.game.operations.sign_up import join_the_game
from apps.social.operations.blocks import block_player
from apps.trade.operations.buying import place_bid
from tests.support.clubs import enrol
from tests.support.friends import befriend
from tests.support.game import new_zoo
from tests.support.routes import ROUTES, Access
from tests.support.walking import Walker, belongings, every_route

FORBIDDEN, NOT_FOUND, WRONG_METHOD = 403, 404, 405
FOR_STAFF = Access.STAFF, Access.DESIGNERS, Access.OPERATORS
TIED = "friend", "clubmate", "blocked"


def test_every_route_is_in_the_table_and_no_other():
    routes = list(every_route())
    unknown = [route.pattern for route in routes if route.access is None]
    assert not unknown, f"say in tests/support/routes.py who may use {unknown}"
    assert ROUTES.keys() - {route.pattern for route in routes} == set()


def test_a_new_route_is_unknown():
    [route] = every_route([path("back-door/", lambda request: None)])
    assert route.access is None


def is_turned_away(response):
    return response.status_code == 401 or bool(
        re.match(r"/(admin/)?login/", response.get("Location", ""))
    )


def is_denied(response, route):
    """The admin sends a request for a missing row home before it looks at permissions."""
    sent_on = route.table and "<" in route.pattern and response.status_code == 302
    return response.status_code == FORBIDDEN or sent_on


def fault_in(response, route, walker):
    access, status = route.access, response.status_code
    if status >= 500:
        return "fails"
    if status == WRONG_METHOD or access is Access.ANYONE:
        return None
    if access is Access.MONITORS:
        return None if status == NOT_FOUND else "is not told 404"
    if walker.user is None or (access in FOR_STAFF and not walker.user.is_staff):
        # Logging out of the admin leads to its login page by way of its index.
        away = is_turned_away(response) or response.get("Location") == "/admin/"
        return None if away else "is not sent to log in"
    if access is Access.OWNER:
        return None if status == NOT_FOUND else "is not told 404"
    if access is Access.OPERATORS:
        return None if is_denied(response, route) else "is not denied"
    if access is not Access.STAFF and (is_turned_away(response) or status == FORBIDDEN):
        # Releases are read-only and settings are one row, for designers too.
        return None if route.table and status == FORBIDDEN else "is kept out"
    return None


def methods_for(route, walker):
    if walker.name in TIED and route.access in (Access.ANYONE, *FOR_STAFF):
        # The stranger stands for them where no zoo is concerned.
        return []
    if route.table is None or (walker.name == "designer" and route.access is Access.OPERATORS):
        return ["GET", "POST"]
    # Drawing every table's list and form for a designer is slow, and tests/studio does it.
    return ["GET"] if "<" in route.pattern or walker.name != "designer" else []


@pytest.fixture
def walkers(zoo, stranger):
    create_staff("designer", Role.DESIGNER)
    designer = User.objects.get(username="designer")
    designers_zoo = join_the_game(designer, "Draft Park")
    tied = friend, clubmate, blocked = [new_zoo(name) for name in TIED]
    things = belongings(zoo, [stranger, designers_zoo, *tied])
    befriend(zoo, friend)
    enrol(zoo, clubmate)
    block_player(zoo.pk, blocked.site_id)
    users = designer, *(each.owner for each in (stranger, *tied))
    return [Walker("visitor"), *(Walker(user.username, user) for user in users)], things


def test_each_route_admits_whom_it_should_and_reading_writes_nothing(walkers):
    people, (ids, fields) = walkers
    faults, writes = [], []

    def note_writes(execute, sql, *arguments):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")) and "django_session" not in sql:
            writes.append(sql)
        return execute(sql, *arguments)

    with connection.execute_wrapper(note_writes):
        for route in filter(lambda route: route.access, every_route()):
            for walker in people:
                for method in methods_for(route, walker):
                    writes.clear()
                    response = walker.ask(method, route, ids, fields)
                    fault = fault_in(response, route, walker)
                    if method == "GET" and writes:
                        fault = f"runs {writes[0]}"
                    if fault:
                        asked = f"{method} /{route.pattern} ({response.status_code})"
                        faults.append(f"{asked}: the {walker.name} {fault}")
    assert not faults, "\n".join(faults)


def test_the_ids_that_others_are_refused_are_real(zoo):
    """Or the stranger's 404 would prove nothing."""
    ids, fields = belongings(zoo, [])
    bidder = new_zoo("bidder")
    place_bid(bidder.pk, ids["lot_id"], 40)
    owner, leader, missing = Walker("owner", zoo.owner), Walker("leader", bidder.owner), []
    for route in every_route():
        if route.access is Access.OWNER:
            walker = leader if "retract" in route.pattern else owner
            statuses = {walker.ask(m, route, ids, fields).status_code for m in ("GET", "POST")}
            if not statuses & {200, 204, 302, 409}:
                missing.append((route.pattern, statuses))
    assert missing == []
