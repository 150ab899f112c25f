from contextlib import suppress

from celery.worker import consumer


class Consumer(consumer.Consumer):
    """The part of a worker that takes tasks from Redis."""

    def on_connection_error_after_connected(self, exc: Exception) -> None:
        # Celery 5.7 closes a lost connection twice. If a task was waiting in the worker, the second
        # close fails on what the first has cleared, and the worker would exit.
        with suppress(AttributeError):
            super().on_connection_error_after_connected(exc)
