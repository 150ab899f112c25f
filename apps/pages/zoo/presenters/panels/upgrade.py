"""What an upgrade would change for the zoo as a whole."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from django.utils.translation import gettext as _

from apps.adviser.queries import surroundings_of
from apps.adviser.rules.forecast import Surroundings
from apps.adviser.rules.upgrades import weigh_upgrade
from apps.pages.context import PageContext
from apps.wording.formats import figure, money, real_time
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


def prospect(player: PageContext, building: BuildingState) -> Prospect:
    if for_visitors := building.kind in _FOR_VISITORS:
        setting = surroundings_of(player.zoo, player.catchment)
    else:
        setting = Surroundings(player.next_sky.breeding_chance_at(player.zoo.site.spot))
    weighed = weigh_upgrade(player.estate, player.content, setting, building.id)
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
