"""Who would suit an animal, among the zoo's own and the lots in reach."""

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _

from apps.core.rules.refusals import Refusal
from apps.genetics.rules.content import COMMON
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.genes import Genes, genes_of
from apps.pages.pair_odds import Odds, odds_of
from apps.pages.parts import Link
from apps.pages.zoo.presenters import tray
from apps.pages.zoo.presenters.bloodline.keeping import page_url
from apps.trade.models import Lot
from apps.trade.queries.lots import open_lots_in_reach
from apps.trade.queries.search import animal_state
from apps.wording.formats import money
from apps.wording.messages import say
from apps.zoo.rules import breeding, grid, lodging, mates
from apps.zoo.rules.placement import best_place_beside
from apps.zoo.rules.state import AnimalState, Whereabouts

# Of the zoo's own animals, and again of the lots: the rarest and best rated are weighed.
MOST_WEIGHED = 40
MOST_SHOWN = 6


class Candidate(NamedTuple):
    animal: AnimalState
    lot: Lot | None = None


@dataclass(frozen=True)
class Suitor:
    """`obstacle` is why the two could not breed, even side by side. `step` brings it nearer."""

    animal: AnimalState
    url: str
    portrait: art.Portrait
    genes: Genes
    where: str
    odds: Odds
    odds_url: str
    obstacle: str
    is_partner: bool
    pair_up: Action | None
    step: Link | None


@dataclass(frozen=True)
class Suitors:
    suited: list[Suitor]
    unsuited: list[Suitor]


def candidates_for(player: PageContext, animal: AnimalState, wanted: int | None) -> list[Candidate]:
    """One query. The partner, the neighbours and the animal of id `wanted` are never cut."""
    kin = [each for each in player.estate.animals if each.species == animal.species]
    own = sorted(
        (each for each in kin if each is not animal),
        key=lambda each: (
            not (each.id == wanted or _is_close(player, animal, each)),
            _obstacle(player, animal, Candidate(each)) is not None,
            each.coat == COMMON,
            not each.tested,
            -each.stars,
        ),
    )
    lots = (
        open_lots_in_reach(player.zoo, player.content, player.tick)
        .filter(species=animal.species)
        .exclude(seller=player.zoo)
        .alias(wanted=Q(animal=wanted or 0), common=Q(animal__coat=COMMON))
        .order_by("-wanted", "common", "-animal__tested", "-animal__stars", "price", "pk")
    )
    return [
        *map(Candidate, own[:MOST_WEIGHED]),
        *(Candidate(animal_state(lot.animal), lot) for lot in lots[:MOST_WEIGHED]),
    ]


def suitors_of(player: PageContext, animal: AnimalState, candidates: list[Candidate]) -> Suitors:
    """The best first. A neighbour is listed whatever its rank, so that it can be chosen."""
    suited = {each.animal.id: each for each in candidates if not _obstacle(player, animal, each)}
    unsuited = [each for each in candidates if _obstacle(player, animal, each)]
    best = mates.best_first(player.content, animal, (each.animal for each in suited.values()))
    shown = [
        each
        for rank, each in enumerate(suited[mate.id] for mate in best)
        if rank < MOST_SHOWN or (not each.lot and _is_close(player, animal, each.animal))
    ]
    return Suitors(
        [suitor(player, animal, each) for each in shown],
        [suitor(player, animal, each) for each in unsuited[:MOST_SHOWN]],
    )


def suitor(player: PageContext, animal: AnimalState, candidate: Candidate) -> Suitor:
    content, (other, lot) = player.content, candidate
    obstacle, is_partner = _obstacle(player, animal, candidate), other is partner_of(player, animal)
    beside, pair_up = not lot and _side_by_side(animal, other), None
    if beside and not (obstacle or is_partner):
        plan = player.attempt(breeding.plan_pairing, animal.id, other.id)
        pair_up = player.action(reverse("choose_mate", args=[animal.id]), plan, mate=other.id)
    return Suitor(
        other,
        reverse("lot", args=[lot.pk]) if lot else page_url(other),
        art.animal_portrait(content, other),
        genes_of(content, other),
        _where(player, animal, candidate),
        odds_of(content, animal, other),
        f"{page_url(animal)}?with={other.id}#odds",
        say(obstacle) if obstacle else "",
        is_partner,
        pair_up,
        None if obstacle or beside else _step(player, animal, candidate),
    )


def partner_of(player: PageContext, animal: AnimalState) -> AnimalState | None:
    pair = player.estate.pair_of(animal)
    both = breeding.partners(player.estate, pair) if pair else ()
    return next((each for each in both if each is not animal), None)


def _side_by_side(animal: AnimalState, other: AnimalState) -> bool:
    placed = animal.state == other.state == Whereabouts.PLACED
    return placed and grid.cells_apart(animal, other) <= 1


def _is_close(player: PageContext, animal: AnimalState, other: AnimalState) -> bool:
    return _side_by_side(animal, other) or other is partner_of(player, animal)


def _obstacle(
    player: PageContext, animal: AnimalState, candidate: Candidate
) -> breeding.Obstacle | None:
    other, lot = candidate
    here = mates.as_bought(other, player.zoo.pk) if lot else other
    return breeding.blood_mismatch(player.content, animal, here)


def _where(player: PageContext, animal: AnimalState, candidate: Candidate) -> str:
    other, lot = candidate
    if lot:
        return _("At auction for {price}, from {zoo}").format(
            price=money(lot.price), zoo=lot.seller.site.name
        )
    if other.state != Whereabouts.PLACED:
        return tray.waiting(player, other).status
    partner = partner_of(player, other)
    if partner is animal:
        return _("Its partner")
    place = _("A neighbour") if _side_by_side(animal, other) else _("In your zoo")
    if partner:
        return _("{place}, paired with {name}").format(place=place, name=partner.name)
    return place


def _step(player: PageContext, animal: AnimalState, candidate: Candidate) -> Link | None:
    """The suitor comes to the animal, unless only the suitor is on the ground."""
    other, lot = candidate
    if lot:
        return Link(_("See its lot"), reverse("lot", args=[lot.pk]))
    goes_itself = other.state == Whereabouts.PLACED != animal.state
    mover, host = (animal, other) if goes_itself else (other, animal)
    if isinstance(player.attempt(lodging.require_at_hand, mover), Refusal):
        return None
    to = best_place_beside(player.estate, player.content, mover, host)
    if to:
        words = _("Bring {name} alongside")
    else:
        words = _("Move {name}") if mover.state == Whereabouts.PLACED else _("Place {name}")
    url = player.selection.instead(animal=mover.id, move=True, to=to, mate=host.id)
    return Link(words.format(name=mover.name), url)
