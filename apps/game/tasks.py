from celery import shared_task

from apps.game.operations import auctions
from apps.game.operations.tick import run_scheduled_tick


@shared_task
def tick() -> None:
    run_scheduled_tick()


@shared_task
def expire_auctions() -> None:
    auctions.expire_auctions()
