"""Mail only carries links that reset a password, and the game runs without it."""

from django.core.exceptions import ImproperlyConfigured

from builazoo.settings.security import ALLOWED_HOSTS
from builazoo.settings.variables import env

SENDS_MAIL = bool(env.str("EMAIL_URL", ""))
if SENDS_MAIL:
    try:
        _mail = env.email_url("EMAIL_URL")
    except (ImproperlyConfigured, ValueError):
        raise ImproperlyConfigured(
            "EMAIL_URL must look like smtp+tls://user:password@host:587."
        ) from None
    globals().update({name: value for name, value in _mail.items() if value})

DEFAULT_FROM_EMAIL = (
    env.str("BUILAZOO_MAIL_FROM", "") or f"Builazoo <builazoo@{ALLOWED_HOSTS[0].lstrip('.')}>"
)
EMAIL_TIMEOUT = 10
