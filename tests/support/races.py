"""Races between real threads on PostgreSQL, made to collide whatever the scheduler does."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

from django.db import connection

from apps.core.rules.refusals import Refusal, attempt
from apps.zoo.operations.store import Store

PATIENCE_SECONDS = 60


def wait_until(condition):
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < give_up_at, "it never happened"
        time.sleep(0.02)
    return value


def tally(outcomes):
    return Counter(each.code if isinstance(each, Refusal) else "done" for each in outcomes)


def race(*calls, after=(Store, "lock")):
    """Each call's result or refusal.

    A thread that has read its zoos is held until every other has read too, is waiting for a lock,
    or has finished. So without a lock, they would all decide on the same stale rows.
    `after` names another function to hold them after.
    """
    lock, held, go = getattr(*after), set(), threading.Event()

    def lock_then_wait(*args, **kwargs):
        read = lock(*args, **kwargs)
        held.add(threading.get_ident())
        go.wait()
        return read

    def run(call):
        try:
            return attempt(call)
        finally:
            connection.close()

    with patch.object(*after, lock_then_wait), ThreadPoolExecutor(len(calls)) as pool:
        runs = [pool.submit(run, call) for call in calls]
        try:
            wait_until(
                lambda: len(held) + sum(r.done() for r in runs) + blocked_count() >= len(calls)
            )
        finally:
            go.set()
    return [each.result() for each in runs]


def blocked_count():
    with connection.cursor() as cursor:
        # Inside a transaction, the server would answer from its first look.
        cursor.execute("SELECT pg_stat_clear_snapshot()")
        cursor.execute(
            "SELECT count(*) FROM pg_stat_activity"
            " WHERE datname = current_database() AND wait_event_type = 'Lock'"
        )
        return cursor.fetchone()[0]
