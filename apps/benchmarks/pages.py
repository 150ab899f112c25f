"""How long the main pages take in one process, against the simplest page of a signed-in player."""

import re
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from django.conf import settings
from django.db import connection
from django.test import Client

from apps.accounts.models import User
from apps.game.operations.tick import run_tick
from apps.zoo.models import Zoo

TRIVIAL = "trivial"
PAGES = {TRIVIAL: "/legal/", "zoo": "/zoo/", "map": "/world/", "market": "/market/"}
POLL = "poll"
WARM_UP_ROUNDS = 1
_PLAYERS = 20


def spread_players(count: int) -> list[User]:
    """From all over the world."""
    ids = list(User.objects.filter(zoo__isnull=False).order_by("pk").values_list("pk", flat=True))
    return list(User.objects.filter(pk__in=ids[:: max(1, len(ids) // count)][:count]))


def signed_in(player: User) -> Client:
    client = Client(headers={"Host": "localhost"})
    client.force_login(player, settings.PASSWORD_BACKEND)
    return client


def measure_pages(rounds: Iterable[int]) -> dict[str, Any]:
    """In a round a tick runs, then each player asks for each page once, and polls."""
    clients = [signed_in(player) for player in spread_players(_PLAYERS)]
    lengths: dict[str, list[float]] = defaultdict(list)
    queries: dict[str, int] = defaultdict(int)
    for round_ in rounds:
        run_tick()
        for client in clients:
            for name, ms, count in _visit(client):
                if round_ >= WARM_UP_ROUNDS:
                    lengths[name].append(ms)
                    queries[name] = max(queries[name], count)
    return {
        "database": connection.vendor,
        "zoos": Zoo.objects.count(),
        "pages": {
            name: {
                "queries": queries[name],
                "median_ms": round(statistics.median(each), 2),
                "p95_ms": round(sorted(each)[round(0.95 * (len(each) - 1))], 2),
            }
            for name, each in lengths.items()
        },
    }


def _visit(client: Client) -> Iterator[tuple[str, float, int]]:
    for name, url in PAGES.items():
        response, ms, queries = _get(client, url, {}, expected=200)
        yield name, ms, queries
    version = re.findall(r'data-version="([^"]+)"', response.getvalue().decode())[0]
    _, ms, queries = _get(client, url, {"HX-Request": "true", "X-Shown-Version": version}, 204)
    yield POLL, ms, queries


def _get(
    client: Client, url: str, headers: dict[str, str], expected: int
) -> tuple[Any, float, int]:
    queries = []

    def counted(execute: Callable[..., Any], sql: str, *more: Any) -> Any:
        queries.append(sql)
        return execute(sql, *more)

    with connection.execute_wrapper(counted):
        began = time.perf_counter()
        response = client.get(url, headers=headers)
        ms = (time.perf_counter() - began) * 1000
    if response.status_code != expected:
        raise RuntimeError(f"{url} answered {response.status_code}.")
    return response, ms, len(queries)
