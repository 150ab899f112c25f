"""Celery: its broker, and what beat schedules."""

import ssl

from builazoo.settings.base import TICK_SECONDS
from builazoo.settings.push import PUSH_CONTACT, PUSH_SECONDS
from builazoo.settings.variables import redis_url

REDIS_URL = redis_url("REDIS_URL")
CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
# Without this, Celery accepts any certificate. Options in the URL replace it.
CELERY_BROKER_USE_SSL = (
    {"ssl_cert_reqs": ssl.CERT_REQUIRED} if REDIS_URL.startswith("rediss://") else False
)
CELERY_BROKER_TRANSPORT_OPTIONS = (
    # A Redis that goes silent must not hold a process for hours.
    {"socket_connect_timeout": 10, "socket_timeout": 30, "socket_keepalive": True}
    if REDIS_URL
    else {"polling_interval": 0.1}
)
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
# A worker that hoarded a tick's batches would leave the others idle.
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
# Or Celery would connect anew for each task, and PostgreSQL prepare every statement again.
CELERY_DB_REUSE_MAX = 10_000
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_CONSUMER = "builazoo.consumer:Consumer"
# The schedule keeps nothing worth a file: deadlines and the tick's cursor are in the database.
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"
CALENDAR_SECONDS = min(TICK_SECONDS, 15)
CELERY_BEAT_SCHEDULE = {
    "tick": {
        "task": "apps.game.tasks.tick",
        "schedule": TICK_SECONDS,
        # Without an expiry, a backlog would run as a burst of ticks.
        "options": {"expires": TICK_SECONDS},
    },
    # Several times a tick, since it does not know when a tick ends.
    "auction expiry": {
        "task": "apps.game.tasks.expire_auctions",
        "schedule": TICK_SECONDS / 4,
        "options": {"expires": TICK_SECONDS},
    },
    "calendar": {
        "task": "apps.studio.tasks.follow_calendar",
        "schedule": CALENDAR_SECONDS,
        "options": {"expires": TICK_SECONDS},
    },
}
# A worker of its own takes this queue, so that no tick waits behind a push service.
CELERY_TASK_ROUTES = {"apps.notifications.tasks.push": {"queue": "push"}}
if PUSH_CONTACT:
    CELERY_BEAT_SCHEDULE["push"] = {
        "task": "apps.notifications.tasks.push",
        "schedule": PUSH_SECONDS,
        "options": {"expires": PUSH_SECONDS},
    }
