"""One soak, from an empty scratch database to its report."""

import json
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

from apps.benchmarks.processes import StackFailed
from apps.content.rules.packs import Tables
from apps.soak.cast import Player
from apps.soak.checks import Books
from apps.soak.client import Reply
from apps.soak.database import Database, connect, value
from apps.soak.logs import unexplained_errors
from apps.soak.moves import random_actions
from apps.soak.playing import play
from apps.soak.stack import Stack

_FIGURES = {
    "ticks": "SELECT tick FROM world_world",
    "births": "SELECT sum(births) FROM zoo_zoo",
    "sales": "SELECT count(*) FROM trade_sale",
    "contested_lots": """SELECT count(*)
        FROM (SELECT FROM trade_bid GROUP BY lot_id HAVING count(*) > 1) lots""",
}


def soak(
    url: str,
    tables: Tables,
    cast: Sequence[Player],
    actions: int,
    seed: int,
    progress: Callable[[range], Iterable[int]],
) -> dict[str, Any]:
    """The seed fixes the world and the dice, but not the order in which requests land."""
    rng = Random(seed)
    with (
        tempfile.TemporaryDirectory(prefix="builazoo-soak-") as folder,
        connect(url) as database,
        Stack(Path(folder), url, tables, Random(rng.random())) as stack,
    ):
        books, kinds = Books(database), stack.disturbances()
        plan = [name for name, (_, every) in kinds.items() for _ in range(actions // every or 1)]
        rng.shuffle(plan)
        port, began = stack.serve(), time.monotonic()
        moves = random_actions(cast, rng, database, tables)
        disturbances = [kinds[name][0] for name in plan]
        replies = play(port, moves, progress(range(actions)), actions, disturbances, rng)
        seconds = time.monotonic() - began
        stack.come_to_rest()

        # Of twins, a confirmed one counts.
        by_outcome = sorted(replies, key=lambda reply: reply.confirmed)
        outcomes = {reply.request.key: reply for reply in by_outcome if reply.request.key}
        books.enter(reply for reply in outcomes.values() if reply.confirmed)
        errors = [
            *_wrong_replies(replies, outcomes),
            *unexplained_errors(map(stack.said, stack.logs)),
            *_noted_by_the_database(database),
            *_audit(stack),
        ]
        breaches = books.breaches() | {"errors": errors}
        return {
            "ok": not any(breaches.values()),
            "seed": seed,
            "players": len(cast),
            "actions": len(outcomes),
            "seconds": round(seconds, 1),
            **_tally(outcomes.values()),
            "sent_again": sum((reply.mishaps for reply in replies), Counter[str]()),
            "disturbances": Counter(sorted(plan)),
            **{name: value(database, query) for name, query in _FIGURES.items()},
            "breaches": breaches,
        }


def _tally(replies: Collection[Reply]) -> dict[str, Any]:
    confirmed = Counter(reply.request.route for reply in replies if reply.confirmed)
    refusals = Counter(json.loads(reply.text)["code"] for reply in replies if reply.refused)
    return {
        "confirmed": confirmed.total(),
        "routes": dict(confirmed.most_common()),
        "refusals": dict(refusals.most_common()),
    }


def _wrong_replies(replies: Iterable[Reply], outcomes: dict[str, Reply]) -> Iterator[str]:
    for reply in replies:
        route, twin = reply.request.route, outcomes.get(reply.request.key, reply)
        if not (reply.confirmed or reply.refused):
            yield f"{route} answered {reply.status}: {reply.text[:200]}"
        elif reply.confirmed and json.loads(reply.text or "0") != json.loads(twin.text or "0"):
            yield f"{route} gave two answers to {reply.request.key}"


def _noted_by_the_database(database: Database) -> Iterator[str]:
    statistics = "pg_stat_database WHERE datname = current_database()"
    if deadlocks := value(database, f"SELECT deadlocks FROM {statistics}"):
        yield f"PostgreSQL broke {deadlocks} deadlocks"
    for model, row_id, error in database.execute("SELECT model, row_id, error FROM game_incident"):
        yield f"The tick set {model} {row_id} aside: {error}"


def _audit(stack: Stack) -> Iterator[str]:
    """A second opinion, which also covers cells, genes and clubs."""
    try:
        stack.run("audit")
    except StackFailed as failure:
        yield str(failure)
