"""Who is answered, how often and over what: see docs/operators/security.md."""

from datetime import timedelta

from csp.constants import NONE, SELF

from builazoo.settings.variables import count, names, rates, switch, text, token

# Production

_LOOPBACK = ["localhost", "127.0.0.1", "[::1]"]
PUBLIC_HOSTS = [host for host in names("BUILAZOO_HOSTS") if host not in _LOOPBACK]
# Loopback always answers, for health checks.
ALLOWED_HOSTS = [*PUBLIC_HOSTS, *_LOOPBACK]
PROXY_COUNT = count("BUILAZOO_PROXY_COUNT")
# A site that others can reach is in production, unless its operator says that it is not.
PRODUCTION = switch("BUILAZOO_PRODUCTION", bool(PUBLIC_HOSTS or PROXY_COUNT))

# Links that leave the site begin with this, never with a host that a request names.
SITE_URL = text("BUILAZOO_URL").rstrip("/")
if PRODUCTION and PUBLIC_HOSTS and not SITE_URL:
    SITE_URL = f"https://{PUBLIC_HOSTS[0].lstrip('.')}"

SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if PROXY_COUNT else None
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = PRODUCTION
SECURE_SSL_REDIRECT = PRODUCTION
SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$"]
SECURE_HSTS_SECONDS = int(timedelta(days=180).total_seconds()) if PRODUCTION else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = PRODUCTION
# Django advises HSTS preloading, which takes a whole domain for a year or more.
SILENCED_SYSTEM_CHECKS = ["security.W021"]

# Without it there is no /metrics, and requests are not timed.
METRICS_TOKEN = token("BUILAZOO_METRICS_TOKEN")

# Accounts

AUTH_USER_MODEL = "accounts.User"
SESSION_ENGINE = "apps.accounts.sessions"
PASSWORD_BACKEND = "django.contrib.auth.backends.ModelBackend"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", PASSWORD_BACKEND]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{validator}"}
    for validator in (
        "UserAttributeSimilarityValidator",
        "MinimumLengthValidator",
        "CommonPasswordValidator",
    )
]
CSRF_FAILURE_VIEW = "apps.studio.resending.csrf_failure"
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "zoo"
LOGOUT_REDIRECT_URL = "home"
PASSWORD_RESET_TIMEOUT = int(timedelta(days=1).total_seconds())

AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "apps.accounts.authentication.name_at_login"
AXES_RESET_ON_SUCCESS = True
AXES_LOCKOUT_TEMPLATE = "account/locked_out.html"
AXES_ENABLE_ADMIN = False
AXES_CLIENT_IP_CALLABLE = "apps.security.addresses.network_of"
AXES_ENABLE_RETRY_AFTER_HEADER = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
# Failures are kept until they cool off. Where players log in from is not kept at all.
AXES_DISABLE_ACCESS_LOG = True

# Requests

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

LARGEST_FORM_BYTES = 64 * 1024
# An import of 20 MB, and the form around it.
LARGEST_STAFF_FORM_BYTES = 21 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 1

RATE_LIMITS = rates(
    "BUILAZOO_RATE_LIMITS",
    {
        "login": "30/5 minutes",
        "sign_up": "30/hour",
        "reset": "20/hour",
        "mail": "3/hour",
        "password": "10/15 minutes",
        "export": "10/hour",
        "action": "240/minute",
        "page": "600/minute",
        "api": "600/minute",
        "bad_token": "60/minute",
        # In milliseconds of processor time.
        "work": "4000/10 seconds",
    },
)
# The same for everyone: these read no session, so that caches can share them.
SHARED_ROUTES = {"health", "sprites", "coats", "site_sprites", "scenery", "palette"}
SHARED_ROUTES |= {"manifest", "service_worker", "offline", "metrics"}
