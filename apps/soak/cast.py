"""The players of a soak, and what they know from the start."""

from dataclasses import dataclass

from apps.accounts.operations import api_token
from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.expeditions.queries import areas_in_view
from apps.game.operations.sign_up import sign_up
from apps.trade.operations.deliveries import open_heliport
from apps.trade.queries.labs import shelves_in_view
from apps.world.queries import the_world
from apps.world.rules.content import WorldTuning
from apps.world.rules.geometry import distance_km
from apps.zoo.models import Zoo
from apps.zoo.operations import actions
from apps.zoo.operations.store import holding
from apps.zoo.rules.content import Species

_PURSE = 10**7


@dataclass(frozen=True)
class Player:
    """`neighbours` are the zoos in view, bots' too. `offers` are a lab's id and an offer's key."""

    zoo: int
    site: int
    name: str
    token: str
    zone: int
    neighbours: list[int]
    offers: list[tuple[int, str]]


def sign_up_players(count: int) -> list[Player]:
    """Only ever on a scratch database."""
    for number in range(1, count + 1):
        sign_up(f"player{number}", None, f"Zoo {number}")
    zoos = list(Zoo.objects.select_related("site", "owner").order_by("pk"))
    return [_equip(zoo, zoos, live_content()) for zoo in zoos if zoo.owner]


def _equip(zoo: Zoo, zoos: list[Zoo], content: Catalogue) -> Player:
    assert zoo.owner
    with holding(zoo.pk):
        actions.grant(zoo.pk, _PURSE, _PURSE)
        open_heliport(zoo.pk)
        # So that every sale to a lab is one that the API has confirmed.
        actions.set_unsold_order(zoo.pk, sell_to_lab=False)
    (easiest, _), *_ = areas_in_view(zoo, content)
    view_km = content.one(WorldTuning).view_km
    return Player(
        zoo=zoo.pk,
        site=zoo.site_id,
        name=zoo.owner.username,
        token=api_token(zoo.owner),
        zone=easiest.site_id,
        neighbours=[z.pk for z in zoos if 0 < distance_km(zoo.site.spot, z.site.spot) < view_km],
        offers=[
            (shelf.site_id, offer.key)
            for shelf in shelves_in_view(zoo, content, the_world())
            for offer in shelf.offers
            if offer.always and content.get(Species, offer.species).level == 1
        ],
    )
