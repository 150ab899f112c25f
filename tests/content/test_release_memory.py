"""A process that outlives many releases holds only the last few."""

import gc
import weakref

from django.test import Client

from apps.content.operations import publish
from apps.content.queries import live_content
from apps.zoo.models import Species
from tests.support.game import place_starters, run_ticks


def test_old_releases_are_freed_once_they_have_been_played_and_drawn(zoo):
    place_starters(zoo)
    client, catalogues = Client(), []
    client.force_login(zoo.owner)
    for price in range(401, 408):
        Species.objects.filter(key="fox").update(price=price)
        publish()
        run_ticks(1)
        for page in ("/zoo/", "/world/", "/world/ground/0.svg", "/labs/"):
            assert client.get(page, follow=True).status_code == 200
        catalogues.append(weakref.ref(live_content()))

    gc.collect()
    assert [catalogue() for catalogue in catalogues[:3]] == [None] * 3
