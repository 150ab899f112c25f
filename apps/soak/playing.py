"""Sending actions from several threads, with disturbances spread evenly among them."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from random import Random

from apps.benchmarks.processes import StackFailed
from apps.soak.client import Client, Reply, Request

_AT_ONCE = 5
_TWIN_SHARE, _READ_SHARE = 0.02, 0.02
_READS = "zoo/", "market/lots/", "market/ads/", "ranger/", "notifications/", "club/", "ledger/"
# Players slow down rather than outrun a disturbance, which must find them at play.
_SLOW_ACTIONS, _SLOW_SECONDS = 40, 0.15
# After this, the market would begin to forget sales that the checks count.
_LONGEST_SECONDS = 4 * 3600


def play(
    port: int,
    actions: Iterator[Request],
    steps: Iterable[int],
    count: int,
    disturbances: Sequence[Callable[[], None]],
    rng: Random,
) -> list[Reply]:
    """One action for each of the `count` steps. A few are sent twice at once, or with a GET."""
    marks = [count * (2 * n + 1) // (2 * len(disturbances) + 1) for n in range(len(disturbances))]
    waiting = list(zip(marks, disturbances, strict=True))
    give_up_at = time.monotonic() + _LONGEST_SECONDS
    # Even an interrupt waits for the disturbance under way, which may be about to start a server.
    with ThreadPoolExecutor(1) as disturber, _Sender(port) as sender:
        under_way = disturber.submit(lambda: None)
        for step, action in zip(steps, actions, strict=False):
            if time.monotonic() > give_up_at:
                raise StackFailed(f"Only {step} actions fitted in {_LONGEST_SECONDS} seconds.")
            sender.send(action)
            if rng.random() < _TWIN_SHARE:
                sender.send(action)
            if rng.random() < _READ_SHARE:
                sender.send(Request(action.player, rng.choice(_READS)))
            while waiting and waiting[0][0] <= step:
                under_way.result()
                under_way = disturber.submit(waiting.pop(0)[1])
            if (waiting[0][0] if waiting else count) - step <= _SLOW_ACTIONS:
                wait([under_way], _SLOW_SECONDS)
        under_way.result()
        return sender.replies()


class _Sender(ExitStack):
    """`send` waits for a free thread, so that no move is chosen long before it is made."""

    def __init__(self, port: int) -> None:
        super().__init__()
        self._client, self._threads = Client(port), ThreadPoolExecutor(_AT_ONCE)
        self._free = threading.Semaphore(_AT_ONCE)
        self._replies: list[Reply] = []
        self._failure: Exception | None = None
        self.callback(self._threads.shutdown, wait=False)
        self.callback(self._client.close)

    def send(self, request: Request) -> None:
        self._take_a_thread()
        self._threads.submit(self._send, request)

    def replies(self) -> list[Reply]:
        """Once all have come."""
        for _ in range(_AT_ONCE):
            self._take_a_thread()
        return self._replies

    def _take_a_thread(self) -> None:
        self._free.acquire()
        if self._failure:
            raise self._failure

    def _send(self, request: Request) -> None:
        try:
            self._replies.append(self._client.send(request))
        except Exception as failure:
            self._failure = failure
        finally:
            self._free.release()
