"""Looking at all that one person can be shown: each route, each kind of link and each filter."""

import html
import re
from itertools import product
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

from django.urls import resolve

from tests.support.pages import forms_in, told
from tests.support.routes import Access
from tests.support.state import undone
from tests.support.walking import every_route

FOR_PLAYERS = Access.ANYONE, Access.PLAYERS, Access.OWNER
# They are slow, or hold nothing of any zoo.
SKIPPED = re.compile(r"/(api/v1/schema|static|sprites|scenery|coats|palette|logout)/")
CSRF_TOKEN = re.compile(r'"[a-zA-Z0-9]{64}"')


def players_routes():
    routes = (route for route in every_route() if route.access in FOR_PLAYERS)
    return [route for route in routes if not route.pattern.startswith("admin/")]


class Tour:
    """`seen` holds each answer by its request."""

    def __init__(self, walker):
        self.walker, self.seen, self.kinds = walker, {}, set()

    def ask(self, url, body=None):
        if (key := (url, "GET" if body is None else "POST")) in self.seen or SKIPPED.match(url):
            return ""
        client, is_api = self.walker.client, url.startswith("/api/")
        client.cookies.clear()
        client.cookies.load(self.walker.cookies)
        with undone():
            if body is None:
                answer = client.get(url, headers=self.walker.token)
            elif is_api:
                answer = client.post(url, body, "application/json", headers=self.walker.token)
            elif "ask=" in (answer := client.post(url, body)).get("Location", ""):
                answer = client.get(answer.url)
        assert answer.status_code < 500, url
        headers = {name: value for name, value in answer.headers.items() if name != "Expires"}
        lines = CSRF_TOKEN.sub("", answer.text).splitlines()
        self.seen[key] = [answer.status_code, headers, "" if is_api else told(answer), *lines]
        return "" if is_api else answer.text

    def browse(self, url):
        page = self.ask(url)
        for link in filters_on(page, url) if "?" not in url else ():
            self.ask(link)
        for link in re.findall(r'<[^>]* (?:href|hx-get)="([/?][^"#]*)', page):
            parts = urlsplit(link := urljoin(url, html.unescape(link)))
            query = dict(parse_qsl(parts.query))
            if not SKIPPED.match(link) and (len(query) < 2 or [*query] == ["animal", "move"]):
                # A kind is a route with its parameters' names, or one animal's panel.
                kind = resolve(parts.path).route, *query, len(query) == 1 and query.get("animal")
                if kind not in self.kinds:
                    self.kinds.add(kind)
                    self.browse(link)

    def take(self, route, values, fields, acting):
        names = re.findall(r"(\w+)>", route.pattern)
        for chosen in product(*(values[name] for name in names)):
            url = route.url(dict(zip(names, chosen, strict=True)))
            self.browse(url)
            for query in queries_of(route):
                self.ask(f"{url}?{query}")
            if acting:
                self.ask(url, route.body(fields))


def filters_on(page, url):
    """Each choice of each form that only reads, with the hidden fields."""
    for form in re.findall(r'<form (?![^>]*method="post").*?</form>', page, re.S):
        address, hidden = next(iter(forms_in(form)), (url, {}))
        choices = [(name, "on") for name in re.findall(r'type="checkbox" name="(\w+)"', form)]
        for name, options in re.findall(r'<select [^>]*name="(\w+)"(.*?)</select>', form, re.S):
            choices += [(name, value) for value in re.findall(r'value="([^"]+)"', options)]
        for name, value in choices:
            yield f"{urlsplit(address).path}?{urlencode(hidden | {name: value})}"


def queries_of(route):
    asks = getattr(getattr(route.view, "cls", None), "asks", None)
    for name, field in asks().fields.items() if asks else ():
        for value in getattr(field, "choices", ("albino", "true", 3)):
            yield urlencode({name: value})
