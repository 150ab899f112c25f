"""Finding every route, and asking for it as one person or another."""

import re
from typing import Any, NamedTuple

from django.test import Client
from django.urls import get_resolver

from apps.accounts.operations import api_token
from apps.content.models import Release
from apps.content.queries import live_content
from apps.notifications.operations.sending import notify
from apps.notifications.queries import inbox_of
from apps.shops.operations import open_shop
from apps.social.models import GuestbookEntry
from apps.social.operations.clubs.board import write_post
from apps.trade.rules.messages import LotEvent
from apps.world.models import Site
from apps.zoo.operations import habitats
from apps.zoo.queries import estate_of
from tests.support.ads import ask_for
from tests.support.clubs import found, member_id
from tests.support.game import building
from tests.support.labs import nearest_shelf
from tests.support.market import put_up
from tests.support.missions import give_contract
from tests.support.ranger import give_item, zones_of
from tests.support.routes import ROUTES, Access
from tests.support.state import undone

_TABLE_VIEWS = {"changelist_view", "add_view", "change_view", "history_view", "delete_view"}


class Route(NamedTuple):
    pattern: str
    view: Any

    @property
    def is_api(self):
        return self.pattern.startswith("api/")

    @property
    def table(self):
        """The model, if this is a page that the admin gives every model."""
        admin = getattr(self.view, "model_admin", None)
        standard = self.view.__name__ in _TABLE_VIEWS or self.pattern.endswith("object_id>/")
        return admin.model if admin and standard else None

    @property
    def access(self):
        if self.table is None:
            return ROUTES.get(self.pattern)
        is_content = hasattr(self.table, "spec") or self.table is Release
        return Access.DESIGNERS if is_content else Access.OPERATORS

    def url(self, values):
        return "/" + re.sub(r"<(?:\w+:)?(\w+)>", lambda name: str(values[name[1]]), self.pattern)

    def body(self, values):
        """Forms ignore what they do not know, and the API refuses it."""
        takes = getattr(getattr(self.view, "cls", None), "takes", None)
        return {key: values[key] for key in takes().fields if key in values} if takes else values


def every_route(patterns=None, prefix=""):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        pattern = prefix + re.sub(r"\(\?P(<\w+>)[^)]*\)", r"\1", str(entry.pattern)).strip("^$")
        if hasattr(entry, "url_patterns"):
            yield from every_route(entry.url_patterns, pattern)
        else:
            yield Route(pattern, entry.callback)


class Walker:
    """Whatever a request changes is undone before the next."""

    def __init__(self, name, user=None):
        self.name, self.user, self.client = name, user, Client(raise_request_exception=False)
        self.token = {"Authorization": f"Token {api_token(user)}"} if user else {}
        if user:
            self.client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        self.cookies = {name: cookie.value for name, cookie in self.client.cookies.items()}

    def ask(self, method, route, ids, fields):
        self.client.cookies.clear()
        self.client.cookies.load(self.cookies)
        options = {"headers": self.token} if route.is_api else {}
        with undone():
            if method == "GET":
                return self.client.get(route.url(ids), **options)
            if route.is_api:
                options["content_type"] = "application/json"
            return self.client.post(route.url(ids), route.body(fields), **options)


def belongings(zoo, neighbours):
    """A value for each part of an address, and for the fields that the owner's routes need."""
    animal, item, lot = estate_of(zoo.pk).animals[0].id, give_item(zoo), put_up(zoo).id
    zones = [zone for zone in zones_of(zoo) if all(zone in zones_of(each) for each in neighbours)]
    for each in (zoo, *neighbours):
        open_shop(each.pk, zones[0])
    notify(zoo.owner_id, LotEvent.OUTBID, name="Clover", species="rabbit", lot=lot)
    ids = {
        "ad_id": ask_for(zoo, 60).id,
        "animal_id": animal,
        "building_id": building(zoo, "food").id,
        "city_id": Site.objects.within(zoo.site.spot, 500).filter(kind="city").earliest("pk").pk,
        "contract_id": give_contract(zoo).pk,
        "decoration_id": habitats.decorate(zoo.pk, "bench", 4, 2).id,
        "entry_id": GuestbookEntry.objects.create(host=zoo, guest=zoo, stamp="hello").pk,
        "habitat_id": 1,
        "item_id": item,
        "lab_id": nearest_shelf(zoo).site_id,
        "lot_id": lot,
        "mate_id": estate_of(zoo.pk).animals[1].id,
        "notification_id": inbox_of(zoo.owner_id)[0].pk,
        "site_id": zoo.site_id,
        "zone_id": zones[0],
        "club_id": found(zoo).pk,
        "member_id": member_id(zoo),
        "post_id": write_post(zoo.pk, "Hello").pk,
        **{"invitation_id": 0, "request_id": 0},
        "number": live_content().release,
        **{"app_label": "zoo", "content_type_id": 0, "object_id": 0, "url": "nowhere"},
        **{"token": "old", "subject": "player", "uidb64": "MQ"},
        **{"digest": "old", "key": "oak", "species": "rabbit", "table": "zones", "zoom": 0},
        **{"season": "winter", "hour": "night", "kind": "statue", "coat": "albino"},
    }
    fields = {"token": "t", "animal": animal, "item": item, "x": 3, "y": 2, "on": 1, "paused": True}
    fields |= {"piece": "animal", "piece_id": animal}
    fields |= {"mate": ids["mate_id"], "favourite": True, "name": "Clover"}
    fields |= {"key": "mascot_gift", "answer": "mascot_gift"}
    return ids, fields | {"opening_price": 40, "ticks": 20, "amount": 45}
