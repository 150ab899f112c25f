"""Codes and parameters, put into the reader's language."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.utils.formats import number_format
from django.utils.translation import get_language, gettext, pgettext

from apps.cities.rules.content import Campaign, CityEvent
from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_up
from apps.core.rules.refusals import Refusal
from apps.core.rules.text import Message, Text
from apps.equipment.rules.content import Consumable, Element, Status
from apps.expeditions.rules.content import Skill, ZoneKind
from apps.game.rules.objectives import Objective
from apps.world.rules.content import Biome
from apps.zoo.models import JournalEntry
from apps.zoo.rules.content import BuildingKind, Danger, Species
from apps.zoo.rules.messages import Event

_MINUTE, _HOUR, _DAY = 60, 3600, 86400


def local(text: Text) -> str:
    return text.in_language(get_language() or "")


def figure(number: float, decimals: int = 0) -> str:
    rounded = round(number, decimals) if decimals else round(number)
    return _written(rounded or 0, decimals, get_language())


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


_NAMED_ROWS: dict[str, Any] = {
    "biome": Biome,
    "building": BuildingKind,
    "campaign": Campaign,
    "cause": Danger,
    "consumable": Consumable,
    "element": Element,
    "objective": Objective,
    "skill": Skill,
    "status": Status,
    "zone": ZoneKind,
    "species": Species,
}
_FORMATS: dict[str, Callable[[Any], str]] = {
    "coins": money,
    "least_coins": money,
    "most_coins": money,
    "points": figure,
    "rations": figure,
    "ticks": real_time,
    "words": lambda both: local(Text(*both)),
}


def city_news(event: CityEvent, city_name: str) -> str:
    """A designer wrote the sentence, so it is not trusted to `format`."""
    return local(event.message).replace("{city}", city_name)


def say(
    message: Message, params: Mapping[str, Any] | None = None, content: Catalogue | None = None
) -> str:
    """A parameter's name says how it is shown: `coins` as money, `species` by its name…"""
    shown = dict(params or {})
    for name, value in shown.items():
        if name in _NAMED_ROWS:
            content = content or live_content()
            shown[name] = local(content.get(_NAMED_ROWS[name], value).name)
        elif name == "news":
            content = content or live_content()
            shown[name] = city_news(content.get(CityEvent, value), shown["site"])
        elif name in _FORMATS:
            shown[name] = _FORMATS[name](value)
        elif isinstance(value, Message):
            shown[name] = say(value)
    return gettext(message.value).format(**shown)


def explain(refusal: Refusal, content: Catalogue | None = None) -> str:
    return say(refusal.why, refusal.params, content)


def tell(entry: JournalEntry, content: Catalogue) -> str:
    return say(Event.with_code(entry.code), entry.params, content)
