import pytest

from apps.security.counters import counters
from tests.pages.conftest import owner

__all__ = ["owner"]


@pytest.fixture
def limits(settings):
    """Rate limits to fill in, counted from zero in this process."""
    settings.REDIS_URL, settings.RATE_LIMITS = "", {}
    counters.cache_clear()
    yield settings.RATE_LIMITS
    counters.cache_clear()


@pytest.fixture
def mail(settings, mailoutbox):
    settings.SENDS_MAIL, settings.SITE_URL = True, "https://zoo.example"
    return mailoutbox
