import os
import shutil

import pytest
from django.conf import settings
from django.db import connection
from django.test import Client
from django.utils import translation

from apps.accounts.operations import Role
from apps.security.counters import counters
from tests.support import worlds
from tests.support.game import new_zoo
from tests.support.stack import Stack
from tests.support.staff import staff

pytest_plugins = ["tests.support.browser"]

NEEDS = {
    "postgresql": ("DATABASE_URL to name PostgreSQL", lambda: connection.vendor == "postgresql"),
    "redis": ("REDIS_URL", lambda: bool(settings.REDIS_URL)),
    "redis_server": ("redis-server on PATH", lambda: bool(shutil.which("redis-server"))),
    "gettext": ("GNU gettext", lambda: bool(shutil.which("xgettext"))),
    "nginx": ("nginx on PATH", lambda: bool(shutil.which("nginx"))),
    "git": ("git on PATH", lambda: bool(shutil.which("git"))),
    "browser": ("Chromium on PATH", lambda: bool(shutil.which("chromium"))),
}


# They cover hand-written SQL, and what the two databases accept differently.
ON_BOTH_DATABASES = (
    *("api/test_errors", "core/test_reading", "core/test_tracking", "game/test_audit"),
    *("game/test_incidents", "game/test_pruning", "game/test_tick", "stats/test_trends"),
    *("social/test_search", "versions/test_kept_versions"),
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if f"{item.path.parent.name}/{item.path.stem}" in ON_BOTH_DATABASES:
            item.add_marker("storage")


def pytest_runtest_setup(item):
    for marker, (need, present) in NEEDS.items():
        if item.get_closest_marker(marker) and not present():
            if os.environ.get("CI") == "true":
                pytest.fail(f"CI must not skip a test, and this one needs {need}.")
            pytest.skip(f"needs {need}")


@pytest.fixture(autouse=True)
def _english():
    """A request leaves its language active in the thread that served it."""
    with translation.override("en"):
        yield


@pytest.fixture(autouse=True, scope="session")
def _whole_statements():
    """Tests read the queries that they capture. Django logs a prepared one as None."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            "django.db.backends.postgresql.operations.DatabaseOperations.last_executed_query",
            lambda ops, cursor, sql, params: ops.compose_sql(sql, params),
        )
        yield


@pytest.fixture
def world(db):
    """A world on the tests' own content, which rebalancing the game cannot change."""
    return worlds.fixed_world()


@pytest.fixture
def starter_world(db):
    """A world on the content that ships."""
    return worlds.starter_world()


@pytest.fixture
def zoo(world):
    return new_zoo("owner")


@pytest.fixture
def stranger(world):
    return new_zoo("stranger")


@pytest.fixture
def stack(transactional_db, tmp_path):
    with Stack(tmp_path) as processes:
        yield processes
    # Shown if the test failed.
    for process in processes.logs:
        print(*process.args, processes.said(process)[-2000:])


@pytest.fixture
def owner(zoo):
    client = Client()
    client.force_login(zoo.owner)
    return client


@pytest.fixture
def limits(settings):
    """Rate limits to fill in, counted from zero in this process."""
    settings.REDIS_URL, settings.RATE_LIMITS = "", {}
    counters.cache_clear()
    yield settings.RATE_LIMITS
    counters.cache_clear()


@pytest.fixture
def designer(world):
    return staff("designer", Role.DESIGNER)


@pytest.fixture
def operator(world):
    return staff("operator", Role.OPERATOR)
