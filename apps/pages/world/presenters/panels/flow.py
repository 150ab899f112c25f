"""From a city's population down to the visitors admitted, as the next tick will count them."""

from dataclasses import replace
from typing import Any

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from apps.cities.rules.content import CityTuning
from apps.cities.rules.flows import Flow
from apps.cities.rules.towns import Town
from apps.pages.parts import Fact, kilometres, times
from apps.pages.world.presenters.visible_map import VisibleMap
from apps.wording.formats import figure, local, percent
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.rules import visitors
from apps.zoo.rules.tuning import VisitorTuning


def flow_tab(visible: VisibleMap, town: Town) -> dict[str, Any]:
    flow = visible.outlook.flow_from(town.city.id)
    if flow is None:
        return {}
    gate, full = _gate(visible, flow)
    share = flow.sent / flow.sent_to_all if flow.sent else 0
    return {
        "figures": [
            Fact(_("Visitors a game day, at this rate"), figure(flow.sent * TICKS_A_DAY, 1)),
            Fact(_("Your share of those who set out"), percent(share)),
        ],
        "steps": [_bare_pull(visible, flow), _factors(visible, flow), _share(flow), gate],
        "city_binds": flow.city_cap_binds,
        "gate_binds": full,
    }


def _bare_pull(visible: VisibleMap, flow: Flow) -> list[Fact]:
    tuning = visible.content.one(CityTuning)
    floor = _("Counted as at least {distance}.").format(distance=kilometres(tuning.nearest_km))
    return [
        Fact(_("Population"), figure(flow.town.population)),
        Fact(_("Your attractiveness"), times(flow.attractiveness)),
        Fact(_("Distance, squared"), f"÷{figure(flow.counted_km)}²", floor),
        Fact(_("Scale"), f"×{number_format(tuning.flow_scale)}"),
        Fact(_("Bare pull"), figure(flow.bare_pull, 2)),
    ]


def _factors(visible: VisibleMap, flow: Flow) -> list[Fact]:
    town, sky = flow.town, visible.player.next_sky
    campaign = visible.outlook.campaign_factor(town.city.id)
    weather = _("Weather: {name}").format(name=local(sky.weather_at(town.city.spot).name))
    return [
        Fact(_("Peak hour"), times(town.peak_factor)),
        Fact(local(sky.date.season.name), times(town.season_factor)),
        Fact(weather, times(town.weather_factor)),
        Fact(local(town.event.name) if town.event else _("Event"), times(town.event_factor)),
        Fact(_("Happiness"), times(town.happiness_factor)),
        Fact(_("Campaign"), times(campaign)),
        Fact(_("Twinning"), times(flow.favour / campaign)),
        Fact(_("Your pull"), figure(flow.pull, 2)),
    ]


def _share(flow: Flow) -> list[Fact]:
    rule = _("Beyond it, zoos share in proportion to their pull.")
    return [
        Fact(_("Pull of other zoos"), figure(flow.rival_pull, 2)),
        Fact(_("The city's maximum"), figure(flow.town.maximum, 2), rule),
        Fact(_("Sent to you"), figure(flow.sent, 2)),
    ]


def _gate(visible: VisibleMap, flow: Flow) -> tuple[list[Fact], bool]:
    """Plays the hour on a copy of the zoo. Also says whether anyone is turned away."""
    zoo, crowd = visible.player.estate.zoo, visible.outlook.crowd
    tuning, after = visible.content.one(VisitorTuning), replace(zoo)
    demand = 0 if zoo.on_holiday else visitors.prices(zoo, tuning, crowd).demand
    if demand:
        visitors.pass_an_hour(after, tuning, crowd)
    admitted = after.admitted_total - zoo.admitted_total
    room = max(0, zoo.visitor_places - sum(zoo.leaving[1:]))
    facts = [
        Fact(_("From other cities"), figure(max(0, crowd.visitors - flow.sent), 2)),
        Fact(_("Local visitors"), figure(tuning.local_visitors if demand else 0, 2)),
        Fact(_("Room at your ticket office"), figure(room)),
        Fact(_("Admitted"), figure(admitted), _("Fractions of a visitor carry over.")),
    ]
    return facts, demand + zoo.visitor_carry >= room + 1
