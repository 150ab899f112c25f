"""The web server, Celery beat and a Celery worker, as threads of one process."""

import socket
import threading
from collections.abc import Callable
from typing import Any, Self

from celery import current_app
from celery.beat import Service
from celery.worker import state as worker_state
from django.core.wsgi import get_wsgi_application
from waitress.server import create_server

_STOP_SECONDS = 20


class Services:
    def __init__(self, listener: socket.socket, on_exit: Callable[[], None]) -> None:
        app: Any = current_app
        app.loader.import_default_modules()
        self._web: Any = create_server(get_wsgi_application(), sockets=[listener])
        self._beat = Service(app, max_interval=1)
        worker = app.WorkController(
            pool="solo", without_heartbeat=True, without_mingle=True, without_gossip=True
        )
        self._on_exit = on_exit
        self.ended: list[str] = []
        self._threads = {
            name: threading.Thread(target=self._serve, args=(name, run), name=name, daemon=True)
            for name, run in (
                ("web server", self._web.run),
                ("beat", self._beat.start),
                ("worker", worker.start),
            )
        }

    def __enter__(self) -> Self:
        for thread in self._threads.values():
            thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        """Let the tick and the requests under way finish."""
        self._beat.stop()
        worker_state.should_stop = 0  # type: ignore[assignment]
        self._threads["worker"].join(_STOP_SECONDS)
        self._web.task_dispatcher.shutdown()

    def _serve(self, name: str, run: Callable[[], object]) -> None:
        try:
            run()
        finally:
            self.ended.append(name)
            self._on_exit()
