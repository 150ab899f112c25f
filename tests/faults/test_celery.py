"""Faults under real Celery workers and beat. After each, nobody helps the world to go on."""

from contextlib import closing, contextmanager
from datetime import timedelta
from itertools import pairwise

import pytest
from celery import Celery
from django.core.management import call_command
from django.db import connection, connections
from django.utils import timezone

from apps.benchmarks.processes import kill
from apps.game.models import Incident
from apps.trade.models import Sale
from apps.world.models import Batch, World
from apps.world.queries import current_tick, the_world
from apps.zoo.models import Animal, Zoo
from tests.support.game import new_zoo, place_starters
from tests.support.races import wait_until
from tests.support.stack import TICK_SECONDS, assert_nothing_was_lost, come_to_rest, see_ticks

pytestmark = [pytest.mark.postgresql, pytest.mark.redis_server]

# Those of the processes that the test started: nobody else uses its database.
CONNECTIONS = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
BLOCKED = f"{CONNECTIONS} AND cardinality(pg_blocking_pids(pid)) > 0"
A_PHASE_THAT_IS_NOT_SHARED = "LOCK TABLE trade_delivery"
THE_FIRST_BATCH = "SELECT FROM zoo_zoo FOR NO KEY UPDATE"
THE_LAST_BATCH = "SELECT FROM zoo_zoo ORDER BY id DESC LIMIT 1 FOR NO KEY UPDATE"


@pytest.fixture(autouse=True)
def redis_server(stack, players):
    return stack.redis_server()


class Obstacle:
    """A lock that stops a worker at a known point of the tick, until it is lifted."""

    def __init__(self, pid):
        self.pid = pid

    def stops(self, workers=1):
        stopped = f"SELECT 1 FROM {BLOCKED}"
        direct = f"{stopped} AND {self.pid} = ANY(pg_blocking_pids(pid))"
        wait_until(lambda: rows(direct) and len(rows(stopped)) >= workers)

    def cut_every_other_connection(self):
        assert rows(f"SELECT pg_terminate_backend(pid) FROM {CONNECTIONS} AND pid <> {self.pid}")


@contextmanager
def obstacle_in(statement):
    with closing(connections.create_connection("default")) as holder, holder.cursor() as cursor:
        cursor.execute(f"BEGIN; {statement}")
        yield Obstacle(holder.connection.info.backend_pid)


def rows(sql):
    with connection.cursor() as cursor:
        cursor.execute(sql)
        return cursor.fetchall()


def half_way(obstacle):
    obstacle.stops()
    wait_until(lambda: Batch.objects.count() == 1)
    assert (current_tick(), set(Zoo.objects.values_list("clock", flat=True))) == (0, {0, 1})


def beats_sent(stack, beat):
    return stack.said(beat).count("Sending due task tick")


def assert_the_world_goes_on(players):
    see_ticks(2)
    sales = Sale.objects.filter(seller=players[0])
    wait_until(sales.exists)
    assert_nothing_was_lost()
    assert sales.count() == 1


def test_a_worker_killed_in_mid_tick(stack, players):
    """First with all its processes, in a batch. Then one process, as if out of memory."""
    with obstacle_in(A_PHASE_THAT_IS_NOT_SHARED) as later:
        with obstacle_in(THE_LAST_BATCH) as obstacle:
            worker, _ = stack.worker(), stack.beat()
            half_way(obstacle)
            kill(worker)
            # A dead client's statement goes on waiting, and would pass for the new worker's.
            rows(f"SELECT pg_terminate_backend(pid, 60000) FROM {BLOCKED}")
        worker = stack.worker()
        later.stops()
        for child in stack.children_of(worker):
            child.kill()
        assert current_tick() == 0
    assert_the_world_goes_on(players)
    # Celery may take some seconds to give a dead process's task up.
    wait_until(lambda: "WorkerLostError" in stack.said(worker))


def test_redis_restarted_with_batches_in_its_queue(stack, players, redis_server):
    # More than the two that the worker takes: the one it works on, and the next.
    stack.variables["BUILAZOO_BATCH_SIZE"] = "1"
    with obstacle_in(THE_FIRST_BATCH) as obstacle:
        worker, _ = stack.worker("--concurrency=1"), stack.beat()
        obstacle.stops()
        assert any(b"tick_batch" in each for each in stack.broker().lrange("celery", 0, -1))
        kill(redis_server)
    wait_until(lambda: "Connection to broker lost" in stack.said(worker))
    stack.redis_server()
    assert_the_world_goes_on(players)


def test_redis_restarted_while_a_task_waits_in_the_worker(stack, players, redis_server):
    worker, broker = stack.worker(), stack.broker()
    with Celery(broker=stack.variables["REDIS_URL"], set_as_current=False, fixups=[]) as sender:
        sender.send_task("apps.game.tasks.tick", countdown=600)
    wait_until(lambda: broker.hlen("unacked") and broker.info()["blocked_clients"])
    kill(redis_server)
    wait_until(lambda: "Connection to broker lost" in stack.said(worker))
    stack.redis_server()
    stack.beat()
    wait_until(lambda: current_tick() or worker.poll() is not None)
    assert worker.poll() is None
    assert_the_world_goes_on(players)


def test_postgresql_connections_cut(stack, players):
    with obstacle_in(THE_LAST_BATCH) as obstacle:
        worker, _ = stack.worker(), stack.beat()
        half_way(obstacle)
        obstacle.cut_every_other_connection()
    see_ticks(1)
    with obstacle_in(A_PHASE_THAT_IS_NOT_SHARED) as obstacle:
        obstacle.stops()
        obstacle.cut_every_other_connection()
    assert_the_world_goes_on(players)
    assert "terminating connection" in stack.said(worker)


def test_a_worker_keeps_its_connection_until_it_is_cut(stack, players):
    """Its statements stay prepared from task to task, and a cut between two costs neither."""
    worker = stack.worker("--concurrency=1", "--loglevel=INFO", BUILAZOO_BATCH_SIZE="1000")

    def connections_after_a_tick():
        number = current_tick() + 1
        World.objects.update(tick_started_at=None)
        with Celery(broker=stack.variables["REDIS_URL"], set_as_current=False, fixups=[]) as sender:
            sender.send_task("apps.game.tasks.tick")
        wait_until(lambda: stack.said(worker).count("succeeded in") == number)
        assert current_tick() == number
        return rows(f"SELECT pid FROM {CONNECTIONS} AND backend_type = 'client backend'")

    [kept] = connections_after_a_tick()
    assert connections_after_a_tick() == [kept]
    rows(f"SELECT pg_terminate_backend({kept[0]}, 60000)")
    [replacement] = connections_after_a_tick()
    assert replacement != kept


def test_two_beats(stack, players):
    """They do not hurry the world, and either keeps it going."""
    stack.variables["BUILAZOO_TICK_SECONDS"] = "1"
    stack.worker()
    beats, starts = [stack.beat(), stack.beat()], set()
    wait_until(lambda: all(beats_sent(stack, beat) for beat in beats))
    wait_until(lambda: starts.add(the_world().tick_started_at) or len(starts - {None}) == 3)
    gaps = [later - earlier for earlier, later in pairwise(sorted(starts - {None}))]
    assert min(gaps) >= timedelta(seconds=0.75)
    kill(beats[0])
    assert_the_world_goes_on(players)


def test_every_task_delivered_twice(stack, players):
    doubled = stack.deliver_twice(to_queue="twice")
    stack.worker("--queues=twice")
    stack.beat()
    assert_the_world_goes_on(players)
    assert doubled >= {"tick", "tick_batch", "expire_auctions"}


def test_a_tick_longer_than_its_interval_and_than_its_lease(stack, players):
    """Beats go by, and a second process takes over while the first is still at work."""
    with obstacle_in(A_PHASE_THAT_IS_NOT_SHARED) as later:
        with obstacle_in(THE_LAST_BATCH) as obstacle:
            _, beat = stack.worker(), stack.beat()
            half_way(obstacle)
            obstacle.stops(workers=2)
        later.stops(workers=2)
        assert (current_tick(), beats_sent(stack, beat) > 5) == (0, True)
        lifted_at = timezone.now()
    assert_the_world_goes_on(players)
    # The ticks that were missed are not caught up.
    assert current_tick() <= 2 + (timezone.now() - lifted_at) / timedelta(
        seconds=0.75 * TICK_SECONDS
    )


def test_one_corrupt_zoo(stack, players):
    corrupt = new_zoo("unlucky")
    place_starters(corrupt)
    animals = Animal.objects.filter(zoo=corrupt, state="placed")
    species = animals.first().species
    animals.update(species="dodo")
    Zoo.objects.filter(pk=corrupt.pk).update(due_at=0)
    stack.worker()
    stack.beat()
    see_ticks(2)
    missed = come_to_rest()
    assert Incident.objects.get().row_id == corrupt.pk
    assert dict(Zoo.objects.exclude(clock=missed).values_list("pk", "clock")) == {corrupt.pk: 0}

    animals.update(species=species)
    call_command("retry")
    World.objects.update(paused=False)
    see_ticks(2)
    wait_until(Sale.objects.filter(seller=players[0]).exists)
    assert_nothing_was_lost(behind={corrupt.pk: missed})
