"""What mayors announce on the map."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.cities.rules.content import CityEvent
from apps.cities.rules.messages import CityNews
from apps.cities.rules.towns import Town
from apps.pages.drawing import art
from apps.pages.parts import times
from apps.pages.world.presenters.visible_map import VisibleMap
from apps.wording.formats import local, real_time


@dataclass(frozen=True)
class CityNewsLine:
    code: str
    event: str
    city: int
    mayor: art.Portrait
    text: str
    detail: str
    url: str


def city_news(visible: VisibleMap) -> list[CityNewsLine]:
    """Only the nearest of each kind: a festival is in every city at once. Ruins are old news."""
    found: dict[str, CityNewsLine] = {}
    for place in visible.places:
        town = place.town
        if town and (event := town.event) and not town.ruined and event.key not in found:
            found[event.key] = CityNewsLine(
                CityNews.of(event).name,
                event.key,
                place.site.pk,
                art.mayor_portrait(visible.content),
                _("{city}: {event}").format(city=town.city.name, event=local(event.name)),
                effects_of(visible, town, event),
                visible.choice.instead(site=place.site.pk),
            )
    return list(found.values())


def effects_of(visible: VisibleMap, town: Town, event: CityEvent) -> str:
    factors = (
        (_("Flow {factor}."), event.flow_factor),
        (_("Population {factor}."), event.population_factor),
        (_("Wealth {factor}."), event.wealth_factor),
    )
    effects = [words.format(factor=times(factor)) for words, factor in factors if factor != 1]
    if event.happiness:
        effects.append(
            _("Happiness {points}.").format(points=f"{event.happiness:+}".replace("-", "−"))
        )
    end = _("A new city will rise in {time}.") if event.destroys else _("It ends in {time}.")
    return " ".join(
        [*effects, end.format(time=real_time(town.city.event_until - visible.player.tick))]
    )
