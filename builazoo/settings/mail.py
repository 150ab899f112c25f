"""Mail only serves to recover accounts, and the game runs without it."""

from django.core.exceptions import ImproperlyConfigured

from builazoo.settings.security import ALLOWED_HOSTS, PRODUCTION, SITE_URL
from builazoo.settings.variables import mail_server, text

SENDS_MAIL = bool(text("EMAIL_URL"))
if SENDS_MAIL:
    globals().update(mail_server("EMAIL_URL"))
    # Production has a default, and its own checks.
    if not SITE_URL and not PRODUCTION:
        raise ImproperlyConfigured(
            "With EMAIL_URL, BUILAZOO_URL must say how links begin, as in http://127.0.0.1:8000."
        )

DEFAULT_FROM_EMAIL = (
    text("BUILAZOO_MAIL_FROM") or f"Builazoo <builazoo@{ALLOWED_HOSTS[0].lstrip('.')}>"
)
EMAIL_TIMEOUT = 10
