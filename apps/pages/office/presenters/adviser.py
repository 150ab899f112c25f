"""The adviser's page."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.adviser.queries import case_of
from apps.adviser.rules.adviser import advise, hold_on, ticks_to_afford
from apps.adviser.rules.case import Advice, Case, Limit
from apps.adviser.rules.forecast import Forecast
from apps.adviser.rules.trials import Step, StepKind
from apps.cities.rules.content import Campaign
from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.genes import share
from apps.pages.market.presenters.ads import mate_ad_link
from apps.pages.parts import Fact, Link
from apps.pages.world.selection import MapSelection
from apps.pages.zoo.selection import Tool
from apps.wording.formats import figure, local, money, real_time
from apps.wording.messages import explain, say
from apps.world.rules.calendar import TICKS_A_DAY
from apps.world.rules.content import Biome
from apps.zoo.rules.content import BuildingKind, Species
from apps.zoo.rules.habitats.content import DecorationKind
from apps.zoo.rules.state import AnimalState


@dataclass(frozen=True)
class AdviceCard:
    key: str
    urgent: bool
    limit: str
    portrait: art.Portrait | None
    icon: str
    gain: str
    gain_label: str
    steps: list[Link]
    facts: list[Fact]
    hold: str
    otherwise: Link | None


@dataclass(frozen=True)
class AdviserPage:
    day_ticks: int
    today: Forecast
    cards: list[AdviceCard]


def adviser_page(player: PageContext) -> AdviserPage:
    case = case_of(player.zoo, player.estate, player.next_sky)
    cards = [_card(player, case, advice) for advice in advise(case)]
    return AdviserPage(TICKS_A_DAY, case.as_it_is, cards)


def _card(player: PageContext, case: Case, advice: Advice) -> AdviceCard:
    urgent, last = advice.limit == Limit.IN_DANGER, advice.steps[-1]
    gain, gain_label = f"+{money(max(0, advice.gain))}", _("a game day")
    if urgent:
        gain, gain_label = money(max(0, advice.gain)), _("a game day is at stake")
    elif advice.limit == Limit.KIN_PAIRED:
        gain, gain_label = share(advice.params["inbreeding"]), _("of inbreeding avoided")
    return AdviceCard(
        advice.limit.name.lower(),
        urgent,
        say(advice.limit, advice.params, player.content),
        _portrait(player, advice),
        icon="people" if last.do == StepKind.ADVERTISE else "truck",
        gain=gain,
        gain_label=gain_label,
        steps=[_link(player, step) for step in advice.steps],
        facts=[] if urgent else list(_facts(case, advice)),
        hold=explain(hold, player.content) if (hold := hold_on(case, advice)) else "",
        otherwise=_wanted_ad(player, advice),
    )


def _wanted_ad(player: PageContext, advice: Advice) -> Link | None:
    """For a mate that only another zoo can give, since there may be no lot."""
    if advice.limit == Limit.NO_MATE and any(step.do == StepKind.BID for step in advice.steps):
        for animal in player.estate.placed:
            if animal.named == advice.params and not player.estate.pair_of(animal):
                return mate_ad_link(animal)
    return None


def _portrait(player: PageContext, advice: Advice) -> art.Portrait | None:
    content, last = player.content, advice.steps[-1]
    if last.decoration:
        return art.portrait(content, content.get(DecorationKind, last.decoration).sprite)
    if last.kind:
        level = player.estate.building(last.building).level if last.building else 1
        return art.building_portrait(content, last.kind, level + (last.do == StepKind.UPGRADE))
    if last.animal:
        return art.animal_portrait(content, player.estate.animal(last.animal))
    species = last.species or advice.params.get("species")
    return art.species_portrait(content, species) if species else None


def _facts(case: Case, advice: Advice) -> Iterator[Fact]:
    if advice.babies_worth >= 1 and advice.babies > 0:
        every = real_time(round(TICKS_A_DAY / advice.babies))
        note = _("One more every {time}, at a lab's price.").format(time=every)
        yield Fact(_("Of which babies"), money(advice.babies_worth), note)
    if advice.premium >= 1:
        note = _("What they add to the babies' reference price at auction, on average.")
        yield Fact(_("Of which coats and stars"), money(advice.premium), note)
    if advice.ticks:
        yield Fact(_("Lasts"), real_time(advice.ticks))
    if advice.points:
        yield Fact(_("Research points"), figure(advice.points))
    if not advice.price:
        yield Fact(_("Cost"), _("Nothing"))
        return
    yield Fact(_("Cost"), money(advice.price))
    yield Fact(_("Repaid in"), real_time(round(advice.payback_ticks) or 1))
    wait = ticks_to_afford(case, advice)
    if wait is None:
        yield Fact(_("Still to find"), money(advice.price - case.estate.zoo.coins))
    elif wait:
        yield Fact(_("Affordable in"), real_time(round(wait) or 1))


def _link(player: PageContext, step: Step) -> Link:
    content, chosen = player.content, player.selection
    names = {
        "name": step.animal and player.estate.animal(step.animal).name,
        "building": step.kind and local(content.get(BuildingKind, step.kind).name),
        "species": step.species and local(content.get(Species, step.species).name),
        "site": step.site_name,
        "decoration": step.decoration and local(content.get(DecorationKind, step.decoration).name),
        "biome": step.biome and local(content.get(Biome, step.biome).name),
    }
    match step.do:
        case StepKind.LOOK_AFTER:
            label, url = _("See {name}"), chosen.instead(animal=step.animal)
        case StepKind.PLACE | StepKind.MOVE:
            label = _("Place {name}") if step.do == StepKind.PLACE else _("Move {name}")
            url = chosen.instead(animal=step.animal, move=True, to=step.cell)
        case StepKind.PAIR:
            names["mate"] = step.mate and player.estate.animal(step.mate).name
            label = _("Pair {name} with {mate}")
            url = f"{reverse('bloodline', args=[step.animal])}?with={step.mate}#odds"
        case StepKind.SELL:
            label, url = _("Sell {name}"), chosen.instead(animal=step.animal)
        case StepKind.UPGRADE:
            label, url = _("Upgrade: {building}"), chosen.instead(building=step.building)
        case StepKind.BUILD:
            label, url = _("Build: {building}"), chosen.instead(cell=step.cell)
        case StepKind.BUY_CELL:
            label, url = _("Buy land"), chosen.instead(land=True, plot=step.cell)
        case StepKind.UNLOCK | StepKind.DECORATE:
            label = (
                _("Unlock: {decoration}") if step.do == StepKind.UNLOCK else _("Add: {decoration}")
            )
            url = chosen.with_tool(Tool.DECORATE, kind=step.decoration, to=step.cell)
        case StepKind.LANDSCAPE:
            label = _("Landscape: {biome}")
            url = chosen.with_tool(Tool.LANDSCAPE, kind=step.biome, to=step.cell)
        case StepKind.MOVE_BUILDING | StepKind.SWAP:
            label = _("Move: {building}")
            if step.cell and (other := player.estate.occupants().get(step.cell)):
                label = _("Swap: {one} and {other}")
                names["one"] = names["name"] or names["building"]
                names["other"] = (
                    other.name
                    if isinstance(other, AnimalState)
                    else local(content.get(BuildingKind, other.kind).name)
                )
            url = chosen.with_tool(
                Tool.MOVE, animal=step.animal, building=step.building, to=step.cell
            )
        case StepKind.BUY_FROM_LAB:
            label, url = (
                _("Buy: {species}"),
                f"{reverse('labs')}?lab={step.site}#offer-{step.site}-{step.key}",
            )
        case StepKind.WAIT_FOR_OFFER:
            label, url = _("Watch the labs for: {species}"), reverse("labs")
        case StepKind.BID:
            label, url = (
                _("Find at auction: {species}"),
                f"{reverse('market')}?species={step.species}",
            )
        case StepKind.ADVERTISE:
            names["campaign"] = local(content.get(Campaign, step.key or "").name)
            label, url = (
                _("Advertise: {campaign}"),
                MapSelection(site=step.site, tab="campaigns").url,
            )
        case StepKind.ORDER_FOOD:
            label, url = _("Order food from {site}"), f"{reverse('orders')}#food-order"
    return Link(label.format(**names), url)
