"""Readers of the environment that refuse a mistyped value, rather than guess."""

import os
import re
import warnings
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import parse_qs, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from limits import parse_many

N = TypeVar("N", int, float)

_SWITCH = dict.fromkeys(("true", "on", "yes", "1"), True)
_SWITCH |= dict.fromkeys(("false", "off", "no", "0"), False)
_SMTP_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465, "smtps": 465}
_ENCRYPTED_FROM_THE_START = ("smtp+ssl", "smtps")


def text(name: str) -> str:
    """As it is written: django-environ would take a leading $ for the name of another variable."""
    return os.environ.get(name, "")


def switch(name: str, default: bool) -> bool:
    typed = text(name).strip().lower()
    if typed and typed not in _SWITCH:
        raise ImproperlyConfigured(f"{name} must be true or false, not {typed!r}.")
    return _SWITCH.get(typed, default)


def count(name: str) -> int | None:
    typed = text(name).strip()
    if typed and not typed.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, not {typed!r}.")
    return int(typed) if typed else None


def number(name: str, default: N, least: float, most: float) -> N:
    """A whole one, if the default is."""
    typed = text(name).strip()
    with suppress(ValueError):
        if least <= (value := type(default)(typed or default)) <= most:
            return value
    kind = "a whole number" if isinstance(default, int) else "a number"
    raise ImproperlyConfigured(f"{name} must be {kind} from {least} to {most}, not {typed!r}.")


def database(url: str) -> dict[str, Any]:
    """The URL is not quoted back: it holds a password."""
    with suppress(ValueError), warnings.catch_warnings(action="ignore"):
        settings: dict[str, Any] = environ.Env.db_url_config(url)
        if settings.get("ENGINE", "").endswith(("postgresql", "sqlite3")):
            return settings
    raise ImproperlyConfigured("DATABASE_URL must look like postgres://user:password@host/name.")


def redis_url(name: str) -> str:
    """Only what Celery and the rate limits both read, and read alike."""
    if not (url := text(name)):
        return ""
    with suppress(ValueError):
        parts = urlsplit(url)
        options = parse_qs(parts.query)
        tls = parts.scheme == "rediss"
        plain = parts.scheme == "redis" and not any(each.startswith("ssl_") for each in options)
        # Celery takes any other word for `none`.
        clear = set(options.get("ssl_cert_reqs", [])) <= {"required", "optional", "none"}
        # Reading the port checks it.
        _ = parts.port
        if (tls and clear) or plain:
            return url
    raise ImproperlyConfigured(
        f"{name} must look like redis://host:6379/0, or rediss://host:6379/0?ssl_ca_certs=/path."
    )


def mail_server(name: str) -> dict[str, Any]:
    """Django's mail settings."""
    example = f"{name} must look like smtp+tls://user:password@host:587."
    try:
        url = urlsplit(text(name))
        given: dict[str, Any] = environ.Env.email_url_config(text(name))
    except (ImproperlyConfigured, ValueError):
        raise ImproperlyConfigured(example) from None
    if url.scheme in _SMTP_PORTS:
        if not url.hostname or url.query:
            raise ImproperlyConfigured(example)
        port, at_once = url.port or _SMTP_PORTS[url.scheme], url.scheme in _ENCRYPTED_FROM_THE_START
        if port in _SMTP_PORTS.values() and at_once != (port == _SMTP_PORTS["smtps"]):
            scheme = "smtp+tls" if at_once else "smtps"
            raise ImproperlyConfigured(f"On port {port}, {name} must begin with {scheme}://.")
        given |= {
            "EMAIL_PORT": port,
            "EMAIL_USE_SSL": at_once,
            "EMAIL_USE_TLS": url.scheme == "smtp+tls",
        }
    return {setting: value for setting, value in given.items() if value}


def mailbox(name: str) -> str:
    typed = text(name).strip()
    if typed and not re.fullmatch(r"[\w.+-]+@[\w-]+(\.[\w-]+)+", typed, re.ASCII):
        raise ImproperlyConfigured(f"{name} must be an e-mail address, not {typed!r}.")
    return typed


def token(name: str) -> str:
    """Too long to guess, and fit for an `Authorization` header. It is not quoted back."""
    typed = text(name).strip()
    if typed and not re.fullmatch(r"[\w.~+/=-]{32,}", typed, re.ASCII):
        raise ImproperlyConfigured(
            f"{name} must be 32 letters and digits or more, as from `openssl rand -hex 32`."
        )
    return typed


def names(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def rates(name: str, defaults: dict[str, str]) -> dict[str, str]:
    """`off`, or changes to the defaults such as `login=5/minute,api=100/second`."""
    typed = text(name).strip()
    if typed == "off":
        return {}
    chosen = dict(defaults)
    for change in filter(str.strip, typed.split(",")):
        limit, _, rate = (part.strip() for part in change.partition("="))
        if limit not in defaults or not _is_rate(rate):
            raise ImproperlyConfigured(
                f"{name} cannot take {change!r}. Write `off`, or changes such as "
                f"`login=5/minute` to any of: {', '.join(defaults)}."
            )
        chosen[limit] = rate
    return chosen


def _is_rate(typed: str) -> bool:
    try:
        (rate,) = parse_many(typed)
    except ValueError:
        return False
    return rate.amount > 0
