import pytest
from celery import Task
from django.utils import translation


@pytest.fixture
def mail(settings, mailoutbox):
    settings.SENDS_MAIL, settings.SITE_URL = True, "https://zoo.example"
    return mailoutbox


class Worker:
    def __init__(self):
        self.queued = []

    def work(self):
        with translation.override("en"):
            while self.queued:
                task, args, kwargs = self.queued.pop(0)
                task(*args, **kwargs)


@pytest.fixture
def worker(monkeypatch):
    """Holds the tasks that the broker is given, until it is told to work."""
    worker = Worker()

    def queue(task, args, kwargs, **_):
        worker.queued.append((task, args, kwargs))

    monkeypatch.setattr(Task, "apply_async", queue)
    return worker
