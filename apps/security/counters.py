"""Counts uses against `RATE_LIMITS`: in Redis, or in this process while there is none."""

import hashlib
import logging
import math
import time
from functools import cache

from django.conf import settings
from limits import RateLimitItem, parse
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter, RateLimiter

logger = logging.getLogger(__name__)

_PATIENCE_SECONDS = 0.5
_RETRY_SECONDS = 10


class Counters:
    def __init__(self, redis_url: str) -> None:
        self._local = FixedWindowRateLimiter(MemoryStorage())
        self._shared = _in_redis(redis_url) if redis_url else None
        self._retry_at = 0.0

    def wait(self, limit: str, who: str, *, uses: int = 1) -> int:
        """Count so many uses, or with 0 only look. The seconds to wait, or 0 if it is allowed."""
        if limit not in settings.RATE_LIMITS:
            return 0
        rate = _rate(settings.RATE_LIMITS[limit])
        # Redis is told no token and no e-mail address.
        key = f"{limit}:{hashlib.sha256(who.encode()).hexdigest()[:32]}"
        if self._shared and time.monotonic() >= self._retry_at:
            try:
                return _wait(self._shared, rate, key, uses)
            except StorageError as error:
                # A silent Redis must not cost every request its timeout.
                self._retry_at = time.monotonic() + _RETRY_SECONDS
                logger.warning("Rate limits are per process for now: %s", error.storage_error)
        return _wait(self._local, rate, key, uses)


@cache
def counters() -> Counters:
    return Counters(settings.REDIS_URL)


_rate = cache(parse)


def _in_redis(url: str) -> RateLimiter:
    return FixedWindowRateLimiter(
        RedisStorage(
            url,
            key_prefix="builazoo-limits",
            wrap_exceptions=True,
            socket_connect_timeout=_PATIENCE_SECONDS,
            socket_timeout=_PATIENCE_SECONDS,
        )
    )


def _wait(limiter: RateLimiter, rate: RateLimitItem, key: str, uses: int) -> int:
    if limiter.hit(rate, key, cost=uses) if uses else limiter.test(rate, key):
        return 0
    return max(1, math.ceil(limiter.get_window_stats(rate, key).reset_time - time.time()))
