"""Wanted ads at a glance."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.core.rules.refusals import Refusal
from apps.genetics.rules.content import COMMON
from apps.genetics.wording import coat_name
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.genes import Stars
from apps.pages.market.presenters.cards import zoo_link
from apps.pages.parts import Link
from apps.trade.models import Ad
from apps.trade.queries import ads as queries
from apps.trade.rules import ads
from apps.trade.rules.ads import AdState, AdStatus, Want
from apps.trade.rules.settling import fee_on
from apps.wording.formats import money, real_time
from apps.wording.messages import explain
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState


@dataclass(frozen=True)
class Wish:
    """`market/parts/wish.html` shows it. With no `coat` or `stars`, any will do."""

    species: Species
    portrait: art.Portrait
    coat: str
    rare: bool
    stars: Stars | None
    first_hand: bool
    mate: str


@dataclass(frozen=True)
class AdCard:
    """For `market/parts/ad.html`. `choices` are the reader's animals that could `fill` it."""

    id: int
    wish: Wish
    price: int
    status: str
    poster: Link
    in_circle: bool
    choices: list[tuple[int, str]]
    fill: Action | None
    why_not: str


@dataclass(frozen=True)
class OwnAd:
    id: int
    wish: Wish
    price: int
    status: str
    cancel: Action | None
    again_url: str


def wish_of(player: PageContext, want: Want | AdState) -> Wish:
    content, coat = player.content, want.coat or COMMON
    return Wish(
        content.get(Species, want.species),
        art.species_portrait(content, want.species, coat=coat),
        coat_name(content, coat) if want.coat else "",
        rare=coat != COMMON,
        stars=Stars(want.stars) if want.stars > ads.ANY_STARS else None,
        first_hand=want.first_hand,
        mate=_mate(player, want),
    )


def ad_card(player: PageContext, row: Ad) -> AdCard:
    """Another zoo's open ad, from `ads_in_reach`. A page of them makes one query at most."""
    ad = queries.ad_state(row)
    animals, fill = ads.animals_for(player.estate, player.content, ad), None
    if animals:
        net = ad.price - fee_on(player.content, ad.price)
        fill = player.sale(reverse("fill_ad", args=[ad.id]), None, net)
    return AdCard(
        ad.id,
        wish_of(player, ad),
        ad.price,
        _status(player, row),
        zoo_link(row.zoo.site),
        player.reach.in_circle(row.zoo),
        [(animal.id, _choice(player, animal)) for animal in animals],
        fill,
        "" if animals else _why_not(player, ad),
    )


def own_ad(player: PageContext, row: Ad) -> OwnAd:
    ad, cancel = queries.ad_state(row), None
    if ad.status == AdStatus.OPEN:
        cancel = player.sale(reverse("cancel_ad", args=[ad.id]), None, ad.price)
    ran_out = ad.status == AdStatus.EXPIRED
    want = Want(ad.species, ad.coat, ad.stars, ad.first_hand, ad.mate_id)
    return OwnAd(
        ad.id,
        wish_of(player, ad),
        ad.price,
        _status(player, row),
        cancel,
        new_ad_url(want) if ran_out else "",
    )


def new_ad_url(want: Want) -> str:
    asked = {
        "species": want.species,
        "coat": want.coat,
        "stars": want.stars > ads.ANY_STARS and want.stars,
        "first_hand": int(want.first_hand),
        "mate": want.mate_id,
    }
    return f"{reverse('new_ad')}?{urlencode({k: v for k, v in asked.items() if v})}"


def mate_ad_link(animal: AnimalState) -> Link:
    url = new_ad_url(Want(animal.species, mate_id=animal.id))
    return Link(_("Ask for a mate in a wanted ad"), url)


def demand_for(player: PageContext, animal: AnimalState) -> Link | None:
    """One query."""
    if ad := queries.best_ad_for(player.zoo, player.content, player.tick, animal):
        words = _("A wanted ad offers {price} for it.").format(price=money(ad.price))
        asked = urlencode({"species": animal.species, "animal": animal.id})
        return Link(words, f"{reverse('wanted')}?{asked}")
    return None


def _mate(player: PageContext, want: Want | AdState) -> str:
    if want.mate_id is None and not (isinstance(want, AdState) and want.mate_origin):
        return ""
    for animal in player.estate.animals:
        if animal.id == want.mate_id:
            return _("A mate for {name}").format(name=animal.name)
    return _("To breed with")


def _status(player: PageContext, ad: Ad) -> str:
    status = queries.status_at(ad, player.tick)
    if status == AdStatus.OPEN:
        return _("Closes in {time}").format(time=real_time(ad.ends_at - player.tick))
    return {
        AdStatus.FILLED: _("This ad was filled"),
        AdStatus.CANCELLED: _("You cancelled this ad"),
        AdStatus.EXPIRED: _("Nobody filled this ad"),
    }[status]


def _choice(player: PageContext, animal: AnimalState) -> str:
    notes = [f"{animal.name} {Stars(animal.stars).lit}"]
    if animal.coat != COMMON:
        notes.append(coat_name(player.content, animal.coat))
    if player.estate.pair_of(animal):
        notes.append(_("paired"))
    return ", ".join(notes)


def _why_not(player: PageContext, ad: AdState) -> str:
    """What stops the animal that comes nearest to it."""
    kin = [animal for animal in player.estate.animals if animal.species == ad.species]
    if nearest := max(kin, key=lambda animal: ads.takes(ad, animal), default=None):
        outcome = player.attempt(ads.plan_filling, ad, nearest.id, player.tick)
        if isinstance(outcome, Refusal):
            return explain(outcome, player.content)
    return _("You have no animal of this species.")
