"""Objectives: the one in view on every screen, and the whole chain."""

from dataclasses import dataclass, replace
from urllib.parse import parse_qsl, urlsplit

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from apps.objectives.queries import steps_left
from apps.objectives.rules.chain import Objective, Step, chain, next_among
from apps.objectives.rules.errands import Errand, Task
from apps.objectives.rules.messages import Hold
from apps.pages.context import Action, PageContext
from apps.pages.market.presenters.ads import mate_ad_link
from apps.pages.office.presenters.studbook import studbook_url
from apps.pages.parts import Link
from apps.pages.world.selection import MapSelection
from apps.pages.zoo.selection import Tool
from apps.wording.formats import local, real_time
from apps.wording.messages import explain, say
from apps.world.rules.content import Biome, SiteKind
from apps.zoo.rules.content import BuildingKind, Kind
from apps.zoo.rules.costs import Cost
from apps.zoo.rules.habitats.content import DecorationKind
from apps.zoo.rules.messages import ZooRefusal
from apps.zoo.rules.state import Whereabouts


@dataclass(frozen=True)
class Way(Link):
    """It is not shown to a request that is `in` it: one that has arrived, or gone further.

    Further is the route named `further`, or the same page with the parameter `to_choose`.
    """

    further: str = ""
    to_choose: str = ""

    def __contains__(self, request: HttpRequest) -> bool:
        if request.resolver_match and request.resolver_match.url_name == self.further:
            return True
        address = urlsplit(self.url)
        wanted, asked = set(parse_qsl(address.query)), set(request.GET.items())
        arrived = wanted <= asked if wanted else not asked
        return request.path == address.path and (arrived or self.to_choose in request.GET)


@dataclass(frozen=True)
class ObjectiveCard:
    """`hold` says what it waits for; `awaited` is an earlier objective that waits meanwhile."""

    key: str
    name: str
    description: str
    progress: int
    target: int
    reward: int
    claim: Action | None = None
    where: Way | None = None
    hold: str = ""
    detour: str = ""
    species: tuple[str, ...] = ()
    building: str | None = None
    opens_at: int | None = None
    awaited: "ObjectiveCard | None" = None


@dataclass(frozen=True)
class Chain:
    met: list[ObjectiveCard]
    at_hand: list[ObjectiveCard]
    waiting: list[ObjectiveCard]
    later: list[ObjectiveCard]
    claimed: list[Objective]
    total: int


def current_objective(player: PageContext) -> ObjectiveCard | None:
    steps = steps_left(player.estate, player.content)
    step = next_among(steps)
    if step is None:
        return None
    meanwhile = not step.met and step is not steps[0]
    return _card(player, step, _card(player, steps[0]) if meanwhile else None)


def whole_chain(player: PageContext) -> Chain:
    steps, every = steps_left(player.estate, player.content), chain(player.content)
    left = {step.objective.key for step in steps}
    shown = Chain([], [], [], [], [each for each in every if each.key not in left], len(every))
    goals_seen = set()
    for step in steps:
        goal = step.objective.goal, step.objective.building
        if step.met:
            group = shown.met
        elif goal in goals_seen or step.opens_at:
            group = shown.later
        else:
            group = shown.waiting if step.waits else shown.at_hand
            goals_seen.add(goal)
        group.append(_card(player, step))
    return shown


def _card(player: PageContext, step: Step, awaited: ObjectiveCard | None = None) -> ObjectiveCard:
    objective = step.objective
    name, description = local(objective.name), local(objective.description)
    shown = ObjectiveCard(
        objective.key, name, description, step.progress, step.target, objective.reward
    )
    if step.met:
        claim = player.action(reverse("claim"), cost=Cost(-objective.reward), key=objective.key)
        return replace(shown, claim=claim)
    errand = step.errand
    return replace(
        shown,
        where=_way_to(player, errand),
        hold=_hold(player, errand),
        detour=say(errand.detour) if errand.detour else "",
        species=() if errand.task == Task.FIND_COAT else errand.species,
        building=errand.kind,
        opens_at=step.opens_at,
        awaited=awaited,
    )


def _hold(player: PageContext, errand: Errand) -> str:
    awaits_it = errand.hold and errand.hold.why == ZooRefusal.IN_TRUCK
    if awaits_it and (animal := errand.animal) and animal.state == Whereabouts.TRANSIT:
        trip = player.deliveries.get(animal.id)
        if trip and trip.arrives_at is not None:
            time = real_time(max(1, trip.arrives_at - player.tick))
            return _("{name} arrives in {time}.").format(name=animal.name, time=time)
    if errand.hold and errand.hold.why == Hold.LOT_RUNNING and player.lots:
        time = real_time(max(1, min(lot.ends_at for lot in player.lots.values()) - player.tick))
        return _("Your lot takes bids for another {time}.").format(time=time)
    return explain(errand.hold, player.content) if errand.hold else ""


def _way_to(player: PageContext, errand: Errand) -> Way:
    chosen = player.selection
    if way := _way_to_breed(player, errand):
        return way
    if animal := errand.animal:
        label, url = _("See {name}"), chosen.instead(animal=animal.id)
        if errand.hold is None and errand.task == Task.LIST:
            label, url = _("Auction {name}"), reverse("listing", args=[animal.id])
        elif errand.task == Task.REHOUSE:
            label, url = (
                _("Move {name}"),
                chosen.with_tool(Tool.MOVE, animal=animal.id, to=errand.cell),
            )
        elif errand.hold is None and errand.task != Task.LOOK_AFTER:
            label = _("Place {name}") if errand.task == Task.PLACE else _("Move {name}")
            url = chosen.instead(animal=animal.id, move=True, to=errand.cell)
        return Way(label.format(name=animal.name), url)
    if building := errand.building:
        name = local(player.content.get(BuildingKind, building.kind).name)
        label = _("Upgrade: {building}").format(building=name)
        return Way(label, chosen.instead(building=building.id))
    if errand.kind:
        name = local(player.content.get(BuildingKind, errand.kind).name)
        label = _("Build: {building}").format(building=name)
        return Way(label, f"{chosen.instead(cell=errand.cell)}#build-{errand.kind}")
    return _tool_for(player, errand) or _screen_for(player, errand)


def _way_to_breed(player: PageContext, errand: Errand) -> Way | None:
    if errand.task == Task.FIND_COAT:
        urls = (studbook_url(player.content, species) for species in errand.species)
        return Way(_("Open the studbook"), next(urls, reverse("studbook")), further="studbook")
    odds = f"?with={errand.mate.id}#odds" if errand.mate else "#odds"
    ways = {
        Task.NAME_ANIMAL: (_("Rename {name}"), "#rename"),
        Task.TEST_ANIMAL: (_("Test {name}"), "#gene-test"),
        Task.CHOOSE_MATE: (_("Choose a mate for {name}"), odds),
        Task.SEE_ODDS: (_("See the odds for {name}"), odds),
    }
    if errand.animal is None or errand.task not in ways:
        return None
    label, part = ways[errand.task]
    page = reverse("bloodline", args=[errand.animal.id])
    return Way(label.format(name=errand.animal.name), page + part)


def _tool_for(player: PageContext, errand: Errand) -> Way | None:
    chosen, at = player.selection, errand.cell
    if errand.decoration:
        name = local(player.content.get(DecorationKind, errand.decoration).name)
        label = _("Unlock: {decoration}") if errand.task == Task.UNLOCK else _("Add: {decoration}")
        url = chosen.with_tool(Tool.DECORATE, kind=errand.decoration, to=at)
        return Way(label.format(decoration=name), url)
    if errand.biome:
        name = local(player.content.get(Biome, errand.biome).name)
        url = chosen.with_tool(Tool.LANDSCAPE, kind=errand.biome, to=at)
        return Way(_("Landscape: {biome}").format(biome=name), url)
    if errand.task == Task.NAME_HABITAT:
        return Way(_("Name this habitat"), f"{chosen.instead(habitat=errand.habitat)}#naming")
    if errand.task == Task.ARRANGE:
        return Way(_("Arrange your zoo"), chosen.with_tool(Tool.MOVE))
    return None


def _screen_for(player: PageContext, errand: Errand) -> Way:
    match errand.task:
        case Task.BUY_ANIMAL:
            return Way(_("Visit the labs"), reverse("labs"))
        case Task.ASK_SHELTER:
            return Way(_("See the shelter's offer"), player.selection.instead())
        case Task.WELCOME:
            return Way(_("See the ticket office"), player.building_url(Kind.TICKET_OFFICE))
        case Task.BUY_CELL:
            return Way(_("Buy land"), player.selection.instead(land=True, plot=errand.cell))
        case Task.ANSWER:
            return Way(_("See your lots"), reverse("my_lots"))
        case Task.BID if errand.hold and errand.hold.why == Hold.BID_LEADING:
            return Way(_("See your bids"), reverse("my_bids"))
        case Task.BID:
            return Way(_("Visit the market"), reverse("market"), further="lot")
        case Task.POST_AD:
            url = mate_ad_link(errand.mate).url if errand.mate else reverse("new_ad")
            return Way(_("Post a wanted ad"), url, further="new_ad")
        case Task.BUY_FOOD:
            return Way(_("See the food markets"), MapSelection(tab="food").url)
        case Task.ADVERTISE:
            cities = MapSelection(tab="sites", kind=SiteKind.CITY)
            return Way(_("Choose a city"), cities.url, to_choose="site")
        case Task.ENLARGE_MAP:
            return Way(_("See the map"), MapSelection(tab="explore").url)
        case Task.OPEN_HELIPORT:
            return Way(_("See your trucks"), MapSelection(tab="trucks").url)
        case Task.READ_LETTERS:
            return Way(_("Read your letters"), reverse("contracts"))
        case Task.SET_FREE:
            return Way(_("See the programme"), reverse("programme"))
        case Task.FIGHT:
            return Way(_("Join your ranger"), reverse("battle"))
        case Task.EQUIP:
            return Way(_("Open the bag"), f"{reverse('ranger')}#bag")
    return Way(_("Choose a zone"), reverse("expeditions"))
