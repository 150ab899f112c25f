"""Settings with which production does not start. `check --deploy` reports the same."""

from collections.abc import Iterator

from django.conf import settings
from django.core import checks
from django.core.checks.security.base import check_secret_key
from django.core.exceptions import ImproperlyConfigured

_SMTP = "django.core.mail.backends.smtp.EmailBackend"
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


def require_safe_settings() -> None:
    if settings.PRODUCTION and (faults := list(_faults())):
        heading = "Builazoo will not start in production with these settings:"
        raise ImproperlyConfigured("\n- ".join([heading, *faults]))


def check_production(**_: object) -> list[checks.CheckMessage]:
    if not settings.PRODUCTION:
        return [checks.Warning("BUILAZOO_PRODUCTION is not true.", id="builazoo.W001")]
    return [checks.Error(fault, id="builazoo.E001") for fault in _faults()]


def _faults() -> Iterator[str]:
    if settings.DEBUG:
        yield "BUILAZOO_DEBUG shows code and settings to anyone. Unset it."
    if check_secret_key(None):
        yield "BUILAZOO_SECRET_KEY is weak. Give 50 random characters or more, or unset it."
    if not settings.PUBLIC_HOSTS or "*" in settings.PUBLIC_HOSTS:
        yield "BUILAZOO_HOSTS must name the site's public hosts, without `*`."
    if settings.SITE_URL and not settings.SITE_URL.startswith("https://"):
        yield "BUILAZOO_URL must begin with https://."
    if settings.PROXY_COUNT is None:
        yield "BUILAZOO_PROXY_COUNT must say how many proxies stand before the game, even if 0."
    if not settings.DATABASE_URL:
        yield "DATABASE_URL must name the database."
    if not settings.REDIS_URL:
        yield "REDIS_URL must name Redis, through which processes share tasks and rate limits."
    if not settings.RATE_LIMITS:
        yield "BUILAZOO_RATE_LIMITS cannot be off. Raise the limits that are in the way."
    if settings.SENDS_MAIL and not _mail_is_private():
        yield "EMAIL_URL would expose reset links. Use smtp+tls://, smtp+ssl:// or a local relay."


def _mail_is_private() -> bool:
    encrypted = settings.EMAIL_USE_TLS or settings.EMAIL_USE_SSL
    return settings.EMAIL_BACKEND == _SMTP and (encrypted or settings.EMAIL_HOST in _THIS_MACHINE)
