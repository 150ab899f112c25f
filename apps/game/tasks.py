from celery import shared_task
from django.conf import settings
from django.db import connection

from apps.game.operations import auctions
from apps.game.operations.tick import run_batch, run_scheduled_tick
from apps.world.queries import the_world


@shared_task
def tick() -> None:
    # SQLite has one writer, and the in-process broker one worker.
    has_workers = settings.REDIS_URL and connection.vendor == "postgresql"
    run_scheduled_tick(tick_batch.delay if has_workers else None)


@shared_task
def tick_batch(batch_id: int) -> None:
    run_batch(batch_id, tick_batch.delay)


@shared_task
def expire_auctions() -> None:
    if not the_world().paused:
        auctions.expire_some_auctions()
