"""The panel while no site is chosen."""

import unicodedata
from typing import Any

from django.core.paginator import Paginator
from django.urls import reverse
from django.utils.translation import gettext as _

from apps.game.wording import figure, percent, real_time
from apps.pages.presenters import art
from apps.pages.presenters.parts import Fact, Meter
from apps.pages.presenters.tray import tray
from apps.pages.presenters.world.atlas import Atlas
from apps.pages.presenters.world.dashboard import counters
from apps.pages.presenters.world.markers import listed
from apps.pages.presenters.world.panels.food import markets_tab
from apps.pages.presenters.world.panels.panel import Panel, tabs
from apps.pages.presenters.world.panels.wares import wares_at
from apps.sprites.rules.boxes import Sprite
from apps.trade.rules import trucks
from apps.trade.rules.content import TradeTuning
from apps.world.rules import view
from apps.zoo.rules import exploring, lodging
from apps.zoo.rules.costs import Cost
from apps.zoo.rules.state import IN_TRUCK, Whereabouts

_SITES_A_PAGE = 60


def overview_panel(atlas: Atlas) -> Panel:
    names = {"explore": _("Explore"), "sites": _("Sites"), "trucks": _("Trucks"), "food": _("Food")}
    tab, links = tabs(atlas, names)
    bodies = {"explore": _exploration, "sites": _sites, "trucks": _trucks, "food": markets_tab}
    return Panel(f"world/panels/{tab}.html", _("The world"), bodies[tab](atlas), tabs=links)


def _exploration(atlas: Atlas) -> dict[str, Any]:
    play, content = atlas.play, atlas.content
    share = view.exploration_score(content, atlas.level) / 100
    cost = Cost(points=view.next_step_price(content, atlas.level) or 0)
    return {
        "meter": Meter(_("Explored"), share, percent(share)),
        "km": view.view_km(content, atlas.level),
        "next_km": view.view_km(content, atlas.level + 1),
        "enlarge": play.action(
            reverse("enlarge_map"), play.attempt(exploring.plan_enlargement), cost=cost
        ),
        "weather_changes_in": real_time(play.sky.changes_at - play.tick),
    }


def _sites(atlas: Atlas) -> dict[str, Any]:
    choice, kinds = atlas.choice, counters()
    kind = next((each for each in kinds if each.key == choice.kind), None)
    babies = {"babies": True, "adults": False}.get(choice.kind)
    name = _searchable(choice.name)
    matching = [
        place
        for place in atlas.explored
        if (kind is None or kind.count_at(place)) and name in _searchable(place.site.name)
    ]
    page = Paginator(matching, _SITES_A_PAGE).get_page(choice.page)
    return {
        "kinds": kinds,
        "page": page,
        "found": [
            (listed(atlas, place), [] if babies is None else wares_at(atlas, place, babies))
            for place in page
        ],
    }


def _searchable(name: str) -> str:
    """Without its case or its accents."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _trucks(atlas: Atlas) -> dict[str, Any]:
    play, tuning = atlas.play, atlas.content.one(TradeTuning)
    has_heliport = play.estate.zoo.heliport
    sprite = "helicopter" if has_heliport else "heliport"
    return {
        "idle": lodging.idle_trucks(play.estate, play.content),
        "loads": [
            (
                waiting,
                play.action(
                    reverse("airlift", args=[waiting.animal.id]),
                    play.attempt(trucks.plan_airlift, waiting.animal.id),
                    tuning.flight_price,
                )
                if has_heliport and waiting.animal.state == Whereabouts.TRANSIT
                else None,
            )
            for waiting in tray(play, Whereabouts.WON, *IN_TRUCK)
        ],
        "facts": [
            Fact(_("Trucks on the road in view"), figure(len(atlas.trucks))),
            Fact(_("Toll on some roads"), percent(tuning.toll_share)),
        ],
        "tuning": tuning,
        "heliport": art.portrait(play.content, sprite)
        if sprite in play.content.table(Sprite)
        else None,
        "open_heliport": None
        if has_heliport
        else play.action(
            reverse("open_heliport"),
            play.attempt(trucks.plan_heliport),
            cost=Cost(points=tuning.heliport_points),
        ),
    }
