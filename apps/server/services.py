"""The web server, Celery beat, a Celery worker and web push, as threads of one process."""

import logging
import socket
import threading
import time
from collections.abc import Callable
from typing import Any, Self

from celery import current_app
from celery.beat import Service
from celery.signals import task_postrun, task_prerun
from django.conf import settings
from django.core.servers.basehttp import get_internal_wsgi_application
from django.db import close_old_connections
from waitress.server import create_server

from apps.notifications.tasks import push

logger = logging.getLogger(__name__)

_STOP_SECONDS = 20


class Services:
    def __init__(self, listener: socket.socket) -> None:
        app: Any = current_app
        app.loader.import_default_modules()
        self._web: Any = create_server(
            get_internal_wsgi_application(),
            sockets=[listener],
            # Waitress stores a whole body before the game sees its size. The margin lets the
            # game refuse a near miss in its own words.
            max_request_body_size=2 * settings.LARGEST_STAFF_FORM_BYTES,
        )
        # A process has room for one Celery worker, which must not wait for a push service.
        app.conf.beat_schedule.pop("push", None)
        self._beat = Service(app, max_interval=1, scheduler_cls=app.conf.beat_scheduler)
        worker = app.WorkController(
            pool="solo", without_heartbeat=True, without_mingle=True, without_gossip=True
        )
        self._working = threading.Lock()
        task_prerun.connect(lambda **_: self._working.acquire(), weak=False)
        task_postrun.connect(lambda **_: self._working.release(), weak=False)
        self.ended: list[str] = []
        self._threads = [
            threading.Thread(target=self._serve, args=(name, run), name=name, daemon=True)
            for name, run in (
                ("web server", self._web.run),
                ("beat", self._beat.start),
                ("worker", worker.start),
                ("push worker", _keep_pushing),
            )
        ]

    def __enter__(self) -> Self:
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        """Let the tick and the requests under way finish, and let no other task start.

        The worker's thread ends with the process: asked to stop, it would first poll for 4 s.
        """
        self._beat.stop()
        self._working.acquire(timeout=_STOP_SECONDS)
        self._web.task_dispatcher.shutdown()

    def _serve(self, name: str, run: Callable[[], object]) -> None:
        try:
            run()
        finally:
            self.ended.append(name)


def _keep_pushing() -> None:
    while True:
        time.sleep(settings.PUSH_SECONDS)
        try:
            push()
        except Exception:
            logger.exception("Pushing failed.")
        finally:
            close_old_connections()
