"""A light client of the API, which sends an action again until it knows what became of it."""

import json
import threading
import time
from collections import Counter
from dataclasses import dataclass, field
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from typing import Any

from apps.benchmarks.processes import PATIENCE_SECONDS, StackFailed
from apps.soak.cast import Player

_RETRY_SECONDS = 0.1
_MOST_SERVER_ERRORS = 10


@dataclass(frozen=True)
class Request:
    """`target` fills the braces of `route`. With no `key`, it is a GET."""

    player: Player
    route: str
    target: int | None = None
    body: dict[str, Any] = field(default_factory=dict)
    key: str = ""


@dataclass(frozen=True)
class Reply:
    """`mishaps` counts the tries that failed before it."""

    request: Request
    status: int
    text: str
    mishaps: Counter[str]

    @property
    def confirmed(self) -> bool:
        return self.status in (HTTPStatus.OK, HTTPStatus.NO_CONTENT)

    @property
    def refused(self) -> bool:
        return self.status in (HTTPStatus.NOT_FOUND, HTTPStatus.CONFLICT)


class Client:
    """Each thread keeps one connection alive."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._connections: dict[int, HTTPConnection] = {}
        self._closed = threading.Event()

    def send(self, request: Request) -> Reply:
        mishaps: Counter[str] = Counter()
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up_at:
            try:
                status, text = self._try(request)
            except (OSError, HTTPException):
                mishaps["no answer"] += 1
            else:
                answered = status < HTTPStatus.INTERNAL_SERVER_ERROR
                if answered or mishaps["server error"] == _MOST_SERVER_ERRORS:
                    return Reply(request, status, text, mishaps)
                mishaps["server error"] += 1
            if self._closed.wait(_RETRY_SECONDS):
                break
        raise StackFailed(f"The server never answered {request.route}.")

    def close(self) -> None:
        self._closed.set()
        for connection in list(self._connections.values()):
            connection.close()

    def _try(self, request: Request) -> tuple[int, str]:
        thread = threading.get_ident()
        connection = self._connections.pop(thread, None) or HTTPConnection(
            "127.0.0.1", self._port, timeout=PATIENCE_SECONDS
        )
        path = "/api/v1/" + request.route.format(request.target)
        headers = {"Authorization": f"Token {request.player.token}"}
        try:
            if request.key:
                headers |= {"Idempotency-Key": request.key, "Content-Type": "application/json"}
                connection.request("POST", path, json.dumps(request.body).encode(), headers)
            else:
                connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            answer = response.status, response.read().decode()
        except (OSError, HTTPException):
            connection.close()
            raise
        self._connections[thread] = connection
        return answer
