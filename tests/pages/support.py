import html
import re
from uuid import uuid4

from django.contrib.messages import get_messages
from django.utils.html import strip_tags

from apps.zoo.operations.store import editing
from apps.zoo.queries import estate_of


def post(client, url, **fields):
    """With any question already answered."""
    return client.post(url, {"token": uuid4().hex, "confirmed": 1, **fields})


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
