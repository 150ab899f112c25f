from datetime import UTC, datetime
from enum import Enum

import pytest
import time_machine

from apps.notifications import tasks
from apps.notifications.operations.devices import add_device
from apps.notifications.operations.sending import notify
from apps.notifications.rules import kinds
from tests.support.push import only_known_service

# Not a `Message`: other tests go through every subclass of that.
News = Enum("News", {f"TEST_{kind.name}": f"{{words}} ({kind.name})" for kind in kinds.Kind})


@pytest.fixture
def service(settings, monkeypatch):
    with only_known_service(settings, monkeypatch) as service:
        yield service


@pytest.fixture
def clock():
    with time_machine.travel(datetime(2031, 1, 15, 12, tzinfo=UTC), tick=False) as clock:
        yield clock


@pytest.fixture
def phone(service, clock, zoo):
    phone = service.phone()
    add_device(zoo.owner, **phone.subscription, name="Ann's phone")
    return phone


@pytest.fixture
def tell(zoo, monkeypatch):
    """Notifies the owner, with a message of that kind."""
    monkeypatch.setattr(kinds, "_registered", dict(kinds._registered))
    for kind in kinds.Kind:
        kinds.register_notifications(kind, News[f"TEST_{kind.name}"])

    def tell(kind="OUTBID", en="Hello", fr="Bonjour", to=zoo):
        notify(to.owner_id, News[f"TEST_{kind}"], words=[en, fr])

    return tell


@pytest.fixture
def later(clock):
    """Time passes, then the worker takes its turn."""

    def later(seconds=10):
        clock.shift(seconds)
        tasks.push.apply(throw=True)

    return later
