"""Mail only serves to recover accounts, and the game runs without it."""

from django.core.exceptions import ImproperlyConfigured

from builazoo.settings.security import ALLOWED_HOSTS, PRODUCTION, SITE_URL
from builazoo.settings.variables import env

SENDS_MAIL = bool(env.str("EMAIL_URL", ""))
if SENDS_MAIL:
    try:
        _mail = env.email_url("EMAIL_URL")
    except (ImproperlyConfigured, ValueError):
        raise ImproperlyConfigured(
            "EMAIL_URL must look like smtp+tls://user:password@host:587."
        ) from None
    # Production has a default, and its own checks.
    if not SITE_URL and not PRODUCTION:
        raise ImproperlyConfigured(
            "With EMAIL_URL, BUILAZOO_URL must say how links begin, as in http://127.0.0.1:8000."
        )
    globals().update({name: value for name, value in _mail.items() if value})

DEFAULT_FROM_EMAIL = (
    env.str("BUILAZOO_MAIL_FROM", "") or f"Builazoo <builazoo@{ALLOWED_HOSTS[0].lstrip('.')}>"
)
EMAIL_TIMEOUT = 10
