from collections.abc import Sequence

from celery import shared_task
from django.conf import settings
from django.db import connection

from apps.game.operations import auctions
from apps.game.operations.periodic import turn_seconds
from apps.game.operations.tick import run_batch, run_scheduled_tick
from apps.world.queries import the_world


@shared_task
def tick() -> None:
    run_scheduled_tick(tick_batch.delay if has_workers() else None)


@shared_task
def tick_batch(batch_id: int) -> None:
    run_batch(batch_id, tick_batch.delay)


@shared_task
def expire_auctions() -> None:
    if not the_world().paused:
        auctions.expire_some_auctions(_send_lots if has_workers() else None)


@shared_task
def expire_lots(lot_ids: Sequence[int]) -> None:
    auctions.expire_batch(lot_ids)


def _send_lots(lot_ids: Sequence[int]) -> None:
    """If no worker is free in time, the next round finds them again."""
    expire_lots.apply_async((lot_ids,), expires=turn_seconds())


def has_workers() -> bool:
    """SQLite has one writer, and the in-process broker one worker."""
    return bool(settings.REDIS_URL) and connection.vendor == "postgresql"
