"""What a building does, and what its next level would."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.cities.rules.content import CityTuning
from apps.cities.rules.flows import vip_share_of
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.frame.remedies import late_meal
from apps.pages.parts import Fact, Link, Meter, degrees, out_of, times
from apps.pages.world.selection import MapSelection
from apps.pages.zoo.presenters.panels.upgrade import Effect, Prospect, prospect
from apps.pages.zoo.presenters.tray import Waiting, tray
from apps.wording.formats import cents, figure, money, percent, real_time
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.rules import construction, facilities, feeding, routine, visitors
from apps.zoo.rules.content import LEVEL_EFFECTS, TOP_LEVEL, BuildingKind, Kind, building_level
from apps.zoo.rules.habitats.content import HabitatTuning
from apps.zoo.rules.habitats.layout import shop_factor
from apps.zoo.rules.state import IN_TRUCK, BuildingState, Whereabouts
from apps.zoo.rules.tuning import VisitorTuning

_LODGERS: dict[str, tuple[str, ...]] = {
    Kind.NURSERY: (Whereabouts.NURSERY,),
    Kind.RECEPTION: (Whereabouts.RECEPTION,),
    Kind.TRUCK: IN_TRUCK,
}


@dataclass(frozen=True)
class BuildingPanel:
    template = "zoo/panels/building.html"

    building: BuildingState
    kind: BuildingKind
    portraits: dict[int, art.Portrait]
    use: Meter | None
    lodgers: list[Waiting]
    facts: list[Fact]
    effects: list[Effect]
    prospect: Prospect | None
    upgrade: Action | None
    feed: Action | None
    on_the_map: Link | None
    move_url: str
    cell_url: str
    demolish: Action


def building_panel(player: PageContext, building: BuildingState) -> BuildingPanel:
    content, chosen, kind = player.content, player.selection, building.kind
    levels = range(building.level, min(building.level + 1, TOP_LEVEL) + 1)
    price = construction.upgrade_price(player.estate, content, building)
    upgrade = player.attempt(construction.plan_upgrade, building.id)
    demolition = player.attempt(construction.plan_demolition, building.id)
    return BuildingPanel(
        building,
        content.get(BuildingKind, kind),
        portraits={level: art.building_portrait(content, kind, level) for level in levels},
        use=_use(player, kind),
        lodgers=tray(player, *_LODGERS[kind]) if kind in _LODGERS else [],
        facts=[*_site_facts(player, building), *(_FACTS[kind](player) if kind in _FACTS else [])],
        effects=list(_effects(player, kind, levels)),
        prospect=None if price is None else prospect(player, building),
        upgrade=(
            None
            if price is None
            else player.action(reverse("upgrade", args=[building.id]), upgrade, price)
        ),
        feed=late_meal(player) if kind == Kind.FOOD else None,
        on_the_map=_on_the_map(kind),
        move_url=chosen.instead(building=building.id, move=True),
        cell_url=chosen.instead(cell=(building.x, building.y)),
        demolish=player.action(reverse("demolish", args=[building.id]), demolition),
    )


def _on_the_map(kind: str) -> Link | None:
    links: dict[str, Link] = {
        Kind.FOOD: Link(_("Buy food at a city market"), MapSelection(tab="food").url),
        Kind.TRUCK: Link(_("See trucks and the heliport"), MapSelection(tab="trucks").url),
    }
    return links.get(kind)


def _capacity_labels() -> dict[str, str]:
    return {
        Kind.RESEARCH: _("Zoos covered"),
        Kind.TICKET_OFFICE: _("Visitors inside"),
        Kind.GIFT_SHOP: _("Shoppers"),
        Kind.NURSERY: _("Babies"),
        Kind.FOOD: _("Animals to feed"),
        Kind.RECEPTION: _("New arrivals"),
        Kind.TRUCK: _("Trucks out"),
    }


def _use(player: PageContext, kind: str) -> Meter | None:
    estate, room = player.estate, facilities.capacity(player.estate, player.content, kind)
    inside = sum(estate.zoo.leaving)
    uses: dict[str, int] = {
        Kind.TICKET_OFFICE: inside,
        Kind.GIFT_SHOP: min(inside, room),
        Kind.FOOD: len(estate.placed),
        **{lodge: len(estate.animals_in(*states)) for lodge, states in _LODGERS.items()},
    }
    if kind not in uses:
        return None
    used = uses[kind]
    words, tone = (_("Full. An upgrade makes more room."), "poor") if used >= room else ("", "good")
    return Meter(_capacity_labels()[kind], used / max(1, room), out_of(used, room), words, tone)


def _effects(player: PageContext, key: str, levels: range) -> Iterator[Effect]:
    kind = player.content.get(BuildingKind, key)
    shown: dict[str, tuple[str, Callable[[Any], str]]] = {
        "research_points": (_("Research a game hour"), figure),
        "speed": (_("Speed"), times),
        "breeding_bonus": (_("Faster breeding"), percent),
        "score_wear": (_("Score lost a game hour on the road"), lambda wear: percent(wear, 1)),
        "reach": (_("Widest area"), lambda reach: f"{reach + 1}×{reach + 1}"),
        "temperature_precision": (_("Precision"), degrees),
        "food_saving": (_("Food saved"), percent),
        "danger_delay": (_("More time in danger"), percent),
    }
    if key in _capacity_labels():
        label = _("Zoos covered") if key == Kind.RESEARCH else _("Capacity")
        yield Effect(label, [figure(level * kind.capacity) for level in levels])
    if key == Kind.RESEARCH:
        yield Effect(_("Highest species level kept"), [figure(level) for level in levels])
    rows = [building_level(player.content, key, level) for level in levels]
    for column in LEVEL_EFFECTS[key]:
        label, written = shown[column]
        yield Effect(label, [written(getattr(row, column)) for row in rows])
    yield Effect(_("Upkeep a game day"), [money(n * kind.upkeep * TICKS_A_DAY) for n in levels])


def _research_facts(player: PageContext) -> list[Fact]:
    zoo = player.estate.zoo
    coverage = _("You unlock the level of the best centre among them.")
    return [
        Fact(_("Species unlocked up to level"), figure(zoo.unlocked_level)),
        Fact(_("Nearest zoos covered"), figure(zoo.covered_zoos), coverage),
    ]


def _food_facts(player: PageContext) -> list[Fact]:
    return [
        Fact(_("Feeding rate"), percent(feeding.feeding_rate(player.estate, player.content))),
        Fact(_("Rations in stock"), figure(player.estate.zoo.food_stock)),
        Fact(_("Next meal in"), real_time(routine.ticks_to_day_close(player.estate.zoo))),
        Fact(
            _("Cost of that meal"), money(feeding.daily_meal(player.estate, player.content).price)
        ),
    ]


def _ticket_facts(player: PageContext) -> list[Fact]:
    zoo, catchment, tuning = player.estate.zoo, player.catchment, player.content.one(CityTuning)
    from_cities, flows = catchment.crowds()[zoo.id], catchment.flows_to([zoo.id])[zoo.id]
    vips = sum(flow.sent * vip_share_of(tuning, flow.town) for flow in flows)
    wealth = _("The wealth of nearby cities, VIPs included, multiplies what is spent.")
    prices = visitors.prices(zoo, player.content.one(VisitorTuning), from_cities)
    why = _("It rises with attractiveness, length of stay and demand.")
    return [
        Fact(_("Ticket price"), money(prices.ticket), why),
        Fact(_("Length of stay"), real_time(zoo.stay)),
        Fact(_("Demand a game hour"), figure(prices.demand, 1)),
        Fact(_("Admissions a game hour"), figure(prices.steady_admissions, 1)),
        Fact(_("Visitors' wealth"), times(from_cities.spending), wealth),
        Fact(_("VIPs sent a game hour"), figure(vips, 1)),
        Fact(_("Parking for each visitor"), cents(prices.parking)),
    ]


def _gift_facts(player: PageContext) -> list[Fact]:
    from_cities = player.catchment.crowds()[player.zoo.pk]
    prices = visitors.prices(player.estate.zoo, player.content.one(VisitorTuning), from_cities)
    return [Fact(_("Spent by a shopper a game hour"), money(prices.gift))]


def _site_facts(player: PageContext, building: BuildingState) -> list[Fact]:
    """What its place in the zoo does for it."""
    if building.kind != Kind.GIFT_SHOP:
        return []
    at, reach = (building.x, building.y), player.content.one(HabitatTuning).shop_reach
    around = _("The share of the zoo's appeal in the habitats near it. Reach, in cells: {cells}.")
    return [
        Fact(
            _("Appeal around it"),
            percent(player.layout.share_around(at, reach)),
            around.format(cells=reach),
        ),
        Fact(_("Effect on its sales"), times(shop_factor(player.content, player.layout, at))),
    ]


_FACTS: dict[str, Callable[[PageContext], list[Fact]]] = {
    Kind.RESEARCH: _research_facts,
    Kind.FOOD: _food_facts,
    Kind.TICKET_OFFICE: _ticket_facts,
    Kind.GIFT_SHOP: _gift_facts,
}
