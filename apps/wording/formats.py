"""Figures, money, times and designers' words, as the reader's language writes them."""

from functools import lru_cache

from django.conf import settings
from django.utils.formats import number_format
from django.utils.translation import get_language, pgettext

from apps.core.rules.numbers import round_up
from apps.core.rules.text import Text

_MINUTE, _HOUR, _DAY = 60, 3600, 86400


def local(text: Text) -> str:
    return text.in_language(get_language() or "")


def figure(number: float, decimals: int = 0) -> str:
    rounded = round(number, decimals) if decimals else round(number)
    return _written(rounded or 0, decimals, get_language())


def short_figure(number: float) -> str:
    """With two decimals at most, and none that it does not need."""
    return figure(
        number, next(each for each in range(3) if round(number, each) == round(number, 2))
    )


@lru_cache(maxsize=8192)
def _written(number: float, decimals: int, language: str | None) -> str:
    """A map writes hundreds of figures, and Django looks three formats up for each."""
    return number_format(number, decimals, force_grouping=True)


def money(coins: float) -> str:
    amount = pgettext("money", "${amount}").format(amount=figure(abs(coins)))
    return f"−{amount}" if round(coins) < 0 else amount


def percent(share: float, decimals: int = 0) -> str:
    return pgettext("percentage", "{number}%").format(number=figure(100 * share, decimals))


def cents(coins: float) -> str:
    """A unit price, too small to round to whole Dollawrs."""
    return pgettext("money", "${amount}").format(amount=figure(coins, 2))


def real_time(ticks: float) -> str:
    """A number of ticks as the player will wait for it, in its two largest units."""
    return _duration(round_up(max(0, ticks) * settings.TICK_SECONDS), get_language())


@lru_cache(maxsize=4096)
def _duration(seconds: int, language: str | None) -> str:
    units = (
        (seconds // _DAY, pgettext("days", "{count} d")),
        (seconds % _DAY // _HOUR, pgettext("hours", "{count} h")),
        (seconds % _HOUR // _MINUTE, pgettext("minutes", "{count} min")),
        (seconds % _MINUTE, pgettext("seconds", "{count} s")),
    )
    first = next((index for index, (count, _) in enumerate(units) if count), len(units) - 1)
    shown = [units[first], *(unit for unit in units[first + 1 : first + 2] if unit[0])]
    return " ".join(pattern.format(count=count) for count, pattern in shown)
