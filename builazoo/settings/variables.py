"""Readers of the environment that refuse a mistyped value, rather than guess."""

import warnings
from contextlib import suppress
from typing import Any, TypeVar

import environ
from django.core.exceptions import ImproperlyConfigured
from limits import parse_many

env = environ.Env()

N = TypeVar("N", int, float)

_SWITCH = dict.fromkeys(("true", "on", "yes", "1"), True)
_SWITCH |= dict.fromkeys(("false", "off", "no", "0"), False)


def switch(name: str, default: bool) -> bool:
    text = env.str(name, "").strip().lower()
    if text and text not in _SWITCH:
        raise ImproperlyConfigured(f"{name} must be true or false, not {text!r}.")
    return _SWITCH.get(text, default)


def count(name: str) -> int | None:
    text = env.str(name, "").strip()
    if text and not text.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, not {text!r}.")
    return int(text) if text else None


def number(name: str, default: N, least: float, most: float) -> N:
    """A whole one, if the default is."""
    text = env.str(name, "").strip()
    with suppress(ValueError):
        if least <= (value := type(default)(text or default)) <= most:
            return value
    kind = "a whole number" if isinstance(default, int) else "a number"
    raise ImproperlyConfigured(f"{name} must be {kind} from {least} to {most}, not {text!r}.")


def database(url: str) -> dict[str, Any]:
    """The URL is not quoted back: it holds a password."""
    with suppress(ValueError), warnings.catch_warnings(action="ignore"):
        settings: dict[str, Any] = env.db_url_config(url)
        if settings.get("ENGINE", "").endswith(("postgresql", "sqlite3")):
            return settings
    raise ImproperlyConfigured("DATABASE_URL must look like postgres://user:password@host/name.")


def names(name: str) -> list[str]:
    return env.str(name, "").replace(",", " ").split()  # type: ignore[no-any-return]


def rates(name: str, defaults: dict[str, str]) -> dict[str, str]:
    """`off`, or changes to the defaults such as `login=5/minute,api=100/second`."""
    text = env.str(name, "").strip()
    if text == "off":
        return {}
    chosen = dict(defaults)
    for change in filter(str.strip, text.split(",")):
        limit, _, rate = (part.strip() for part in change.partition("="))
        if limit not in defaults or not _is_rate(rate):
            raise ImproperlyConfigured(
                f"{name} cannot take {change!r}. Write `off`, or changes such as "
                f"`login=5/minute` to any of: {', '.join(defaults)}."
            )
        chosen[limit] = rate
    return chosen


def _is_rate(text: str) -> bool:
    try:
        (rate,) = parse_many(text)
    except ValueError:
        return False
    return rate.amount > 0
