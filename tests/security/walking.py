"""Finding every route, and asking for it as one person or another."""

import re
from typing import Any, NamedTuple

from django.test import Client
from django.urls import get_resolver

from apps.accounts.operations import api_token
from apps.content.models import Release
from tests.security.routes import ROUTES, Access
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
