"""How long pages take in one process, against the simplest page of a signed-in player."""

import re
import secrets
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.db import connection
from django.test import Client, override_settings

from apps.accounts.models import User
from apps.accounts.tokens import store_token
from apps.benchmarks.addresses import addresses_for
from apps.benchmarks.largest import grow_largest_zoo
from apps.game.operations.tick import run_tick
from apps.zoo.models import Zoo

TRIVIAL = "trivial"
PAGES = {TRIVIAL: "/legal/", "zoo": "/zoo/", "map": "/world/", "market": "/market/"}
POLL = "poll"
WARM_UP_ROUNDS = 1
_PLAYERS = 20
# Requests are still counted, but the largest zoo's come faster than any allowance.
_UNLIMITED = "1000000/second"


class Stopwatch:
    """Keeps the length and the queries of each request, by name."""

    def __init__(self) -> None:
        self._samples: dict[str, list[tuple[float, int]]] = defaultdict(list)

    def get(self, name: str, client: Client, url: str, expected: int = 200, **more: Any) -> Any:
        """An answer of another status is not timed."""
        queries = []

        def counted(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
            queries.append(sql)
            return execute(sql, *rest)

        with connection.execute_wrapper(counted):
            began = time.perf_counter()
            response = client.get(url, **more)
            ms = (time.perf_counter() - began) * 1000
        if response.status_code == expected:
            self._samples[name].append((ms, len(queries)))
        return response

    def figures(self) -> dict[str, dict[str, float]]:
        return {
            name: {
                "queries": max(queries),
                "median_ms": round(statistics.median(lengths), 2),
                "p95_ms": round(sorted(lengths)[round(0.95 * (len(lengths) - 1))], 2),
            }
            for name, samples in self._samples.items()
            for lengths, queries in [zip(*samples, strict=True)]
        }


def spread_players(count: int) -> list[User]:
    """From all over the world."""
    ids = list(User.objects.filter(zoo__isnull=False).order_by("pk").values_list("pk", flat=True))
    return list(User.objects.filter(pk__in=ids[:: max(1, len(ids) // count)][:count]))


def signed_in(player: User, **headers: str) -> Client:
    client = Client(headers={"Host": "localhost", **headers})
    client.force_login(player, settings.PASSWORD_BACKEND)
    return client


def measure_pages(rounds: Iterable[int]) -> dict[str, Any]:
    """In a round a tick runs, and each player asks for the main pages once, and polls.

    Then the player of the largest zoo asks for everything.
    """
    largest = grow_largest_zoo()
    assert largest.owner
    store_token(largest.owner, token := secrets.token_hex())
    owner = signed_in(largest.owner, Authorization=f"Token {token}")
    clients = [signed_in(each) for each in spread_players(_PLAYERS) if each != largest.owner]
    usual, heaviest = Stopwatch(), Stopwatch()
    with override_settings(RATE_LIMITS=dict.fromkeys(settings.RATE_LIMITS, _UNLIMITED)):
        for round_ in rounds:
            warm = round_ >= WARM_UP_ROUNDS
            run_tick()
            for client in clients:
                _visit(client, usual if warm else Stopwatch())
            _ask_everything(owner, largest, heaviest if warm else Stopwatch())
    return {
        "database": connection.vendor,
        "zoos": Zoo.objects.count(),
        "pages": usual.figures(),
        "largest": heaviest.figures(),
    }


def _visit(client: Client, watch: Stopwatch) -> None:
    for name, url in PAGES.items():
        response = watch.get(name, client, url)
        if response.status_code != HTTPStatus.OK:
            raise RuntimeError(f"{url} answered {response.status_code}.")
    version = re.findall(r'data-version="([^"]+)"', response.text)[0]
    poll = {"HX-Request": "true", "X-Shown-Version": version}
    watch.get(POLL, client, url, HTTPStatus.NO_CONTENT, headers=poll)


def _ask_everything(client: Client, zoo: Zoo, watch: Stopwatch) -> None:
    """With the trivial page after each answer, so that both meet the same machine."""
    for pattern, url in addresses_for(zoo).items():
        if watch.get(pattern, client, url).status_code == HTTPStatus.OK:
            watch.get(TRIVIAL, client, PAGES[TRIVIAL])
