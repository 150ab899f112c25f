"""What an upgrade would change for the zoo as a whole."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from django.utils.translation import gettext as _

from apps.game.queries.advice import setting_of
from apps.game.rules.advice.forecast import Setting
from apps.game.rules.advice.upgrades import weigh_upgrade
from apps.game.wording import figure, money, real_time
from apps.pages.presenters.play import Play
from apps.zoo.rules.content import Kind
from apps.zoo.rules.state import BuildingState

# Only these change what visitors do, so only they are worth reading the cities for.
_FOR_VISITORS = (Kind.TICKET_OFFICE, Kind.GIFT_SHOP)


@dataclass(frozen=True)
class Effect:
    """Its value at this level, then at the next if there is one."""

    label: str
    values: list[str]


@dataclass(frozen=True)
class Prospect:
    effects: list[Effect]
    repaid_in: str


def prospect(play: Play, building: BuildingState) -> Prospect:
    if for_visitors := building.kind in _FOR_VISITORS:
        setting = setting_of(play.zoo, play.catchment)
    else:
        setting = Setting(play.next_sky.breeding_chance_at(play.zoo.site.spot))
    weighed = weigh_upgrade(play.estate, play.content, setting, building.id)
    shown: dict[str, tuple[str, Callable[[float], str]]] = {
        "visitors": (_("Visitors"), figure),
        "takings": (_("Takings"), money),
        "babies": (_("Babies"), partial(figure, decimals=2)),
        "rations": (_("Rations"), partial(figure, decimals=1)),
        "research": (_("Research points"), figure),
    }
    effects = [
        Effect(label, [write(getattr(day, name)) for day in (weighed.before, weighed.after)])
        for name, (label, write) in shown.items()
    ]
    payback = weighed.payback_ticks if for_visitors else None
    return Prospect(
        [effect for effect in effects if len(set(effect.values)) > 1],
        real_time(round(payback) or 1) if payback else "",
    )
