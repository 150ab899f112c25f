"""The decorations on offer, those that this zoo has most use for first."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.content.wording import until_when
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.parts import Swatch, swatch
from apps.pages.zoo.selection import Tool
from apps.wording.formats import figure, local
from apps.world.rules.content import Biome
from apps.zoo.rules.content import Species
from apps.zoo.rules.costs import Cost
from apps.zoo.rules.habitats import decorating
from apps.zoo.rules.habitats.content import DecorationKind, Role, needs_of


@dataclass(frozen=True)
class Fan:
    name: str
    portrait: art.Portrait


@dataclass(frozen=True)
class Offer:
    """`fans` are the species of this zoo that like it."""

    kind: DecorationKind
    portrait: art.Portrait
    fans: list[Fan]
    locked: bool
    until: str
    url: str
    selected: bool


@dataclass(frozen=True)
class Shelf:
    title: str
    offers: list[Offer]


@dataclass(frozen=True)
class Details:
    offer: Offer
    purpose: str
    grounds: list[Swatch]
    unlock: Action | None

    @property
    def unlock_label(self) -> str:
        return _("Unlock (research points: {points})").format(
            points=figure(self.offer.kind.research_points)
        )


def palette(player: PageContext) -> list[Shelf]:
    offers = sorted(
        (_offer(player, kind) for kind in player.content.offered(DecorationKind)),
        key=lambda offer: (offer.kind.price, offer.kind.key),
    )
    by_role = {role: [offer for offer in offers if offer.kind.role == role] for role in Role}
    enrichment = by_role[Role.ENRICHMENT]
    liked, wanted = [offer for offer in enrichment if offer.fans], _wanted(player)
    ornaments = by_role[Role.ORNAMENT]
    to_win = [offer for offer in ornaments if offer.locked and offer.kind.is_won]
    shelves = [
        Shelf(_("Your animals like"), [offer for offer in liked if offer.kind.key in wanted]),
        Shelf(_("For visitors"), by_role[Role.AMENITY]),
        Shelf(_("For looks"), [offer for offer in ornaments if offer not in to_win]),
        Shelf(_("Not needed now"), [offer for offer in liked if offer.kind.key not in wanted]),
        Shelf(_("For other species"), [offer for offer in enrichment if not offer.fans]),
        Shelf(_("To be won"), to_win),
    ]
    return [shelf for shelf in shelves if shelf.offers]


def _wanted(player: PageContext) -> set[str]:
    """The kinds that would raise some animal's welfare, or that one yet to be placed likes."""
    content, wanted = player.content, set[str]()
    for animal in player.estate.animals:
        liked = needs_of(content, animal.species).liked
        if (resident := player.layout.residents.get(animal.serial)) is None:
            wanted |= liked
        elif resident.parts.enrichment < 1:
            home = resident.exhibit
            missing = (
                content.get(DecorationKind, key) for key in liked - home.conditions.enrichment
            )
            wanted.update(kind.key for kind in missing if home.habitat.biome in kind.biomes)
    return wanted


def details_of(player: PageContext, kind: DecorationKind) -> Details:
    offer, unlock = _offer(player, kind), None
    if offer.locked and not kind.is_won:
        plan = player.attempt(decorating.plan_unlocking, kind.key)
        cost = Cost(0, kind.research_points)
        unlock = player.action(reverse("unlock_decoration"), plan, cost=cost, key=kind.key)
    grounds = [swatch(player.content.get(Biome, ground.biome)) for ground in kind.grounds]
    return Details(offer, purpose_of(kind), grounds, unlock)


def purpose_of(kind: DecorationKind) -> str:
    purposes: dict[str, str] = {
        Role.ENRICHMENT: _("Enrichment: it raises the welfare of the species that like it."),
        Role.AMENITY: _("An amenity: beside a walkway, it shortens the visitors' walk."),
        Role.ORNAMENT: _("An ornament: it is there to be looked at."),
    }
    return purposes[kind.role]


def _offer(player: PageContext, kind: DecorationKind) -> Offer:
    content, chosen = player.content, player.selection
    fans = [
        Fan(local(content.get(Species, key).name), art.species_portrait(content, key))
        for key in sorted({animal.species for animal in player.estate.animals})
        if kind.key in needs_of(content, key).liked
    ]
    return Offer(
        kind,
        art.portrait(content, kind.sprite),
        fans,
        locked=not decorating.is_unlocked(player.estate, kind),
        until=until_when(content, kind),
        url=chosen.with_tool(Tool.DECORATE, kind=kind.key),
        selected=chosen.kind == kind.key,
    )
