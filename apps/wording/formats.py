"""Figures, money, times and designers' words, as the reader's language writes them."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from django.conf import settings
from django.utils.formats import number_format
from django.utils.translation import get_language, pgettext

from apps.core.rules.numbers import round_up
from apps.core.rules.text import Text

_MINUTE, _HOUR, _DAY = 60, 3600, 86400

F = TypeVar("F", bound=Callable[..., Any])


def cached_by_language(maxsize: int) -> Callable[[F], F]:
    """For words that depend only on their arguments. A page writes hundreds, mostly the same."""

    def decorate(function: F) -> F:
        @lru_cache(maxsize, typed=True)
        def in_language(language: str | None, /, *args: Any, **kwargs: Any) -> Any:
            return function(*args, **kwargs)

        @wraps(function)
        def cached(*args: Any, **kwargs: Any) -> Any:
            return in_language(get_language(), *args, **kwargs)

        return cast(F, cached)

    return decorate


def local(text: Text) -> str:
    return text.in_language(get_language() or "")


def figure(number: float, decimals: int = 0) -> str:
    rounded = round(number, decimals) if decimals else round(number)
    return _written(rounded or 0, decimals)


def short_figure(number: float) -> str:
    """With two decimals at most, and none that it does not need."""
    return figure(
        number, next(each for each in range(3) if round(number, each) == round(number, 2))
    )


@cached_by_language(maxsize=8192)
def _written(number: float, decimals: int) -> str:
    return number_format(number, decimals, force_grouping=True)


@cached_by_language(maxsize=4096)
def money(coins: float) -> str:
    amount = pgettext("money", "${amount}").format(amount=figure(abs(coins)))
    return f"−{amount}" if round(coins) < 0 else amount


@cached_by_language(maxsize=4096)
def percent(share: float, decimals: int = 0) -> str:
    return pgettext("percentage", "{number}%").format(number=figure(100 * share, decimals))


def cents(coins: float) -> str:
    """A unit price, too small to round to whole Dollawrs."""
    return pgettext("money", "${amount}").format(amount=figure(coins, 2))


def real_time(ticks: float) -> str:
    """A number of ticks as the player will wait for it, in its two largest units."""
    return _duration(round_up(max(0, ticks) * settings.TICK_SECONDS))


@cached_by_language(maxsize=4096)
def _duration(seconds: int) -> str:
    units = (
        (seconds // _DAY, pgettext("days", "{count} d")),
        (seconds % _DAY // _HOUR, pgettext("hours", "{count} h")),
        (seconds % _HOUR // _MINUTE, pgettext("minutes", "{count} min")),
        (seconds % _MINUTE, pgettext("seconds", "{count} s")),
    )
    first = next((index for index, (count, _) in enumerate(units) if count), len(units) - 1)
    shown = [units[first], *(unit for unit in units[first + 1 : first + 2] if unit[0])]
    return " ".join(pattern.format(count=count) for count, pattern in shown)
