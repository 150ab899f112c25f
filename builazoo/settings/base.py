"""The application, its database and its languages."""

from datetime import timedelta

import django_stubs_ext

from builazoo import home
from builazoo.home import RESOURCES, data_folder, stored_secret_key
from builazoo.settings.variables import database, number, switch, text

django_stubs_ext.monkeypatch()

BUILAZOO_HOME = data_folder(text("BUILAZOO_HOME"))
CODE_FOLDER = home.CODE_FOLDER
STARTER_CONTENT = RESOURCES / "fixtures"
TICK_SECONDS: float = number("BUILAZOO_TICK_SECONDS", 60.0, 0.001, 86_400)
# Zoos in one transaction, and in one worker's share of a tick.
TICK_BATCH_SIZE: int = number("BUILAZOO_BATCH_SIZE", 500, 1, 10_000)
# How long a killed process holds up the tick.
TICK_LEASE_SECONDS: float = number("BUILAZOO_LEASE_SECONDS", 30.0, 1, 86_400)
# Journal entries, and ledger lines, that each zoo keeps in full. With 0, nothing is ever pruned.
KEPT_LINES: int = number("BUILAZOO_KEPT_LINES", 1000, 0, 1_000_000)

DEBUG = switch("BUILAZOO_DEBUG", False)
SECRET_KEY = text("BUILAZOO_SECRET_KEY") or stored_secret_key(BUILAZOO_HOME)

INSTALLED_APPS = [
    "apps.pages",
    "apps.api",
    "apps.studio",
    "apps.server",
    "apps.operators",
    "apps.actions",
    "apps.soak",
    "apps.saves",
    "apps.benchmarks",
    "apps.simulation",
    "apps.game",
    "apps.objectives",
    "apps.adviser",
    "apps.handbook",
    "apps.neighbours",
    "apps.standing_orders",
    "apps.stats",
    "apps.bots",
    "apps.contracts",
    "apps.shops",
    "apps.expeditions",
    "apps.conservation",
    "apps.trade",
    "apps.equipment",
    "apps.cities",
    "apps.social",
    "apps.prestige",
    "apps.zoo",
    "apps.genetics",
    "apps.world",
    "apps.notifications",
    "apps.accounts",
    "apps.sprites",
    "apps.content",
    "apps.security",
    "apps.wording",
    "apps.lifecycle",
    "apps.core",
    "apps.studio.apps.StudioAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "csp",
    "django_htmx",
    "django_jsonform",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
    "rest_framework.authtoken",
]

MIDDLEWARE = [
    "apps.security.addresses.ClientAddressMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "apps.operators.metrics.timing.RequestTimingMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "apps.security.sizes.BodySizeMiddleware",
    "apps.security.throttling.RateLimitMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "apps.accounts.languages.AccountLanguageMiddleware",
    "apps.operators.suspension.SuspensionMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "builazoo.urls"
WSGI_APPLICATION = "builazoo.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [RESOURCES / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
    {
        "NAME": "pictures",
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [RESOURCES / "templates" / "pictures"],
        "OPTIONS": {"environment": "apps.pages.drawing.jinja.environment"},
    },
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [RESOURCES / "static"]
# Files are found once, at start-up, so there is no collectstatic step.
WHITENOISE_USE_FINDERS = True

# Database

DATABASE_URL = text("DATABASE_URL")
if DATABASE_URL:
    DATABASES = {"default": database(DATABASE_URL)}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": BUILAZOO_HOME / "builazoo.sqlite3",
        }
    }
DATABASES["default"] |= {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # SQLite has no row locks: taking the write lock at BEGIN stands in for them.
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        # A tick has more kinds of statement than Python's default of 128.
        "cached_statements": 1024,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
    }
else:
    # A server that vanishes without a word must not hold a worker for hours. The URL may differ.
    DATABASES["default"]["OPTIONS"] = {
        "connect_timeout": 10,
        "keepalives_idle": 30,
        "keepalives_interval": 10,
        "keepalives_count": 3,
        "tcp_user_timeout": 60_000,
        # A hot path's statement is prepared at its second use.
        "prepare_threshold": 1 if switch("BUILAZOO_PREPARED_STATEMENTS", True) else None,
    } | DATABASES["default"].get("OPTIONS", {})
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Languages

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("fr", "Français")]
LOCALE_PATHS = [RESOURCES / "locale"]
LANGUAGE_COOKIE_AGE = int(timedelta(days=365).total_seconds())
TIME_ZONE = "UTC"
USE_TZ = True

# Logs

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
    },
}
