"""Simulated players, for locust's own process. It imports nothing of the game."""

import json
import logging
import os
import random
import re
from collections import Counter
from http import HTTPStatus
from pathlib import Path
from typing import Any

from locust import HttpUser, between, events, task

FOLDER = Path(os.environ["BUILAZOO_LOAD_FOLDER"])
PLAYERS = json.loads((FOLDER / "players.json").read_text())
cells_bought: Counter[int] = Counter()
bids_placed: Counter[int] = Counter()


class Player(HttpUser):
    """A request about every five seconds, half of them polls."""

    wait_time = between(2, 8)

    def on_start(self) -> None:
        player = PLAYERS.pop()
        self.zoo_id, self.version = player["zoo"], ""
        self.rng = random.Random(self.zoo_id)
        self.token = {"Authorization": f"Token {player['token']}"}
        self.client.cookies.update(player["cookies"])
        # Gunicorn closes an idle connection, which a browser would reopen unseen.
        self.client.headers["Connection"] = "close"

    @task(10)
    def poll(self) -> None:
        self._look("/zoo/", "poll", {"HX-Request": "true", "X-Shown-Version": self.version})

    @task(3)
    def zoo(self) -> None:
        self._look("/zoo/", "zoo")

    @task(2)
    def world(self) -> None:
        self._look("/world/", "map")

    @task(2)
    def market(self) -> None:
        self._look("/market/", "market")

    @task(2)
    def buy_a_cell(self) -> None:
        cells_bought[self.zoo_id] += self._act("cells/buy/", "buy a cell", {})

    @task(1)
    def bid(self) -> None:
        found = self.client.get("/api/v1/market/lots/", name="lots", headers=self.token)
        if found.ok and (lots := found.json()["results"]):
            lot = self.rng.choice(lots)
            bid = {"amount": min(lot["ceiling"], lot["price"] * 5 // 4)}
            bids_placed[self.zoo_id] += self._act(f"lots/{lot['id']}/bids/", "bid", bid)

    def _look(self, url: str, name: str, headers: dict[str, str] | None = None) -> None:
        page = self.client.get(url, name=name, headers=headers, allow_redirects=False)
        if shown := re.search(r'data-version="([^"]+)"', page.text or ""):
            self.version = shown[1]
        elif page.ok and page.status_code != HTTPStatus.NO_CONTENT:
            raise RuntimeError(f"{url} answered {page.status_code}, without the game.")

    def _act(self, route: str, name: str, body: dict[str, int]) -> bool:
        """Whether it went through. A rule's refusal is an answer, not an error."""
        with self.client.post(
            f"/api/v1/{route}", json=body, name=name, headers=self.token, catch_response=True
        ) as answer:
            if answer.status_code == HTTPStatus.CONFLICT:
                answer.success()
            return bool(HTTPStatus.OK <= answer.status_code < HTTPStatus.MULTIPLE_CHOICES)


def report(environment: Any, **_: Any) -> None:
    stats = environment.stats
    # Its own tables would say the same again.
    logging.getLogger("locust.stats_logger").disabled = True
    requests = {
        each.name: {
            "count": each.num_requests,
            "median_ms": each.median_response_time,
            "p95_ms": each.get_response_time_percentile(0.95),
        }
        for each in (*stats.entries.values(), stats.total)
    }
    crashes = sum(each["count"] for each in environment.runner.exceptions.values())
    results = {
        "requests": requests,
        "errors": stats.total.num_failures + crashes,
        "cells_bought": cells_bought,
        "bids": bids_placed.total(),
    }
    (FOLDER / "results.json").write_text(json.dumps(results))


events.quitting.add_listener(report)  # type: ignore[no-untyped-call]
