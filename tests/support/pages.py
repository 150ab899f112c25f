import html
import re
from uuid import uuid4

from django.contrib.messages import get_messages
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from apps.zoo.operations.store import editing
from apps.zoo.queries import estate_of


def send(client, url, **fields):
    return client.post(url, {"token": uuid4().hex, "next": "/zoo/", **fields})


def post(client, url, **fields):
    """Saying yes to any question, such as that of a price which was not sent."""
    response = client.post(url, {"token": uuid4().hex, **fields})
    for _ in range(2):
        if "ask=" in response.get("Location", ""):
            response = confirm(client, client.get(response.url))
    return response


def question_on(page):
    return page.text.partition('id="question"')[2].partition('class="behind"')[0]


def confirm(client, page):
    [(address, fields)] = forms_in(question_on(page))
    return client.post(address, fields)


def forms_in(markup):
    """Each form's address and hidden fields, as a browser would send them."""
    found = []
    for address, body in re.findall(r'<form [^>]*action="([^"]+)"(.*?)</form>', markup, re.S):
        fields = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', body)
        found.append((address, {name: html.unescape(value) for name, value in fields}))
    return found


def told(response):
    return " ".join(str(message) for message in get_messages(response.wsgi_request))


def text_of(response):
    assert response.status_code == 200
    return " ".join(html.unescape(strip_tags(response.text.replace("><", "> <"))).split())


def marks_on(response):
    """Each marked cell's grade."""
    found = re.findall(r'id="mark-(\d+)-(\d+)" class="mark (\w+)"', response.text)
    return {(int(x), int(y)): grade for x, y, grade in found}


def version_of(response):
    return re.search(r'data-version="([^"]+)"', response.text)[1]


def set_ground(zoo, cells, biome, temperature):
    with editing(zoo.pk) as edit:
        for at in cells:
            cell = edit.estates[zoo.pk].cells[at]
            cell.biome, cell.temperature = biome, temperature


def starters(zoo):
    return estate_of(zoo.pk).animals[:2]


MOST_QUERIES, MOST_FOR_A_POLL = 15, 4


def queries_of(client, url):
    with CaptureQueriesContext(connection) as queries:
        assert client.get(url, headers=STALE).status_code == 200, url
    return [query["sql"] for query in queries]


# A poll after a tick is the dearest way to ask for a page: it also brings the news.
STALE = {"HX-Request": "true", "X-Shown-Version": "0/"}
