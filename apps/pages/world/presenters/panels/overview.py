"""The panel while no site is chosen."""

import unicodedata
from typing import Any

from django.core.paginator import Paginator
from django.urls import reverse
from django.utils.translation import gettext as _

from apps.pages.drawing import art
from apps.pages.parts import Fact, Meter
from apps.pages.world.presenters.dashboard import counters
from apps.pages.world.presenters.markers import listed
from apps.pages.world.presenters.panels.food import markets_tab
from apps.pages.world.presenters.panels.panel import Panel, tabs
from apps.pages.world.presenters.panels.wares import wares_at
from apps.pages.world.presenters.visible_map import VisibleMap
from apps.pages.zoo.presenters.tray import tray
from apps.sprites.rules.boxes import Sprite
from apps.trade.rules import trucks
from apps.trade.rules.content import TradeTuning
from apps.wording.formats import figure, percent, real_time
from apps.world.rules import view
from apps.zoo.rules import exploring, lodging
from apps.zoo.rules.costs import Cost
from apps.zoo.rules.state import IN_TRUCK, Whereabouts

_SITES_A_PAGE = 60


def overview_panel(visible: VisibleMap) -> Panel:
    names = {"explore": _("Explore"), "sites": _("Sites"), "trucks": _("Trucks"), "food": _("Food")}
    tab, links = tabs(visible, names)
    bodies = {"explore": _exploration, "sites": _sites, "trucks": _trucks, "food": markets_tab}
    return Panel(f"world/panels/{tab}.html", _("The world"), bodies[tab](visible), tabs=links)


def _exploration(visible: VisibleMap) -> dict[str, Any]:
    player, content = visible.player, visible.content
    share = view.exploration_score(content, visible.level) / 100
    cost = Cost(points=view.next_step_price(content, visible.level) or 0)
    return {
        "meter": Meter(_("Explored"), share, percent(share)),
        "km": view.view_km(content, visible.level),
        "next_km": view.view_km(content, visible.level + 1),
        "enlarge": player.action(
            reverse("enlarge_map"), player.attempt(exploring.plan_enlargement), cost=cost
        ),
        "weather_changes_in": real_time(player.sky.changes_at - player.tick),
    }


def _sites(visible: VisibleMap) -> dict[str, Any]:
    choice, kinds = visible.choice, counters()
    kind = next((each for each in kinds if each.key == choice.kind), None)
    babies = {"babies": True, "adults": False}.get(choice.kind)
    name = _searchable(choice.name)
    matching = [
        place
        for place in visible.explored
        if (kind is None or kind.count_at(place)) and name in _searchable(place.site.name)
    ]
    page = Paginator(matching, _SITES_A_PAGE).get_page(choice.page)
    return {
        "kinds": kinds,
        "page": page,
        "found": [
            (listed(visible, place), [] if babies is None else wares_at(visible, place, babies))
            for place in page
        ],
    }


def _searchable(name: str) -> str:
    """Without its case or its accents."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _trucks(visible: VisibleMap) -> dict[str, Any]:
    player, tuning = visible.player, visible.content.one(TradeTuning)
    has_heliport = player.estate.zoo.heliport
    sprite = "helicopter" if has_heliport else "heliport"
    return {
        "idle": lodging.idle_trucks(player.estate, player.content),
        "loads": [
            (
                waiting,
                player.action(
                    reverse("airlift", args=[waiting.animal.id]),
                    player.attempt(trucks.plan_airlift, waiting.animal.id),
                    tuning.flight_price,
                )
                if has_heliport and waiting.animal.state == Whereabouts.TRANSIT
                else None,
            )
            for waiting in tray(player, Whereabouts.WON, *IN_TRUCK)
        ],
        "facts": [
            Fact(_("Trucks on the road in view"), figure(len(visible.trucks))),
            Fact(_("Toll on some roads"), percent(tuning.toll_share)),
        ],
        "tuning": tuning,
        "heliport": art.portrait(player.content, sprite)
        if sprite in player.content.table(Sprite)
        else None,
        "open_heliport": None
        if has_heliport
        else player.action(
            reverse("open_heliport"),
            player.attempt(trucks.plan_heliport),
            cost=Cost(points=tuning.heliport_points),
        ),
    }
