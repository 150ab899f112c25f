"""One square of a believable world, made by the game's own rules and operations."""

import math
from collections.abc import Iterable
from contextlib import suppress
from itertools import product
from random import Random
from typing import Any

from django.db import transaction

from apps.accounts.operations import create_account
from apps.bots.operations import appoint
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import seeded
from apps.core.rules.refusals import Refusal
from apps.game.operations.founding import open_sites, open_zoo
from apps.genetics.rules import coats, heredity, pedigree
from apps.notifications.operations.sending import Notice, notify_all
from apps.trade.operations import ads, buying, labs, selling
from apps.trade.queries.labs import shelves_in_view
from apps.trade.rules.ads import Want
from apps.trade.rules.lots import Terms
from apps.trade.rules.messages import LotEvent
from apps.world.models import Site
from apps.world.operations.sites import chart
from apps.world.queries import the_world
from apps.world.rules import sites
from apps.world.rules.content import SiteKind, WorldTuning
from apps.world.rules.geometry import Spot
from apps.zoo.models import Zoo
from apps.zoo.operations.store import editing
from apps.zoo.rules import construction, grid, lodging, purse, routine
from apps.zoo.rules.content import Kind, Species
from apps.zoo.rules.habitats import decorating
from apps.zoo.rules.habitats.content import DecorationKind
from apps.zoo.rules.state import Estate, Position, Source, Whereabouts, block

REGIONS_A_SIDE = 3
SIDE_KM = REGIONS_A_SIDE * sites.REGION_KM
PLACED_ANIMALS = 20
RESEARCH_LEVEL = 3
ZOOS_A_BOT = 10
ZOOS_A_LOT = 2
ZOOS_A_TRUCK = 10
ZOOS_AN_AD = 5
NOTIFICATIONS = 10
TESTED_SHARE = 0.25

_LEVELS = {Kind.RESEARCH: RESEARCH_LEVEL, Kind.TICKET_OFFICE: 5, Kind.FOOD: 5, Kind.NURSERY: 2}
_PURSES = range(2000, 10_000)


def plots_a_side(content: Catalogue) -> int:
    return max(1, round(SIDE_KM / content.one(WorldTuning).zoo_spacing_km))


@transaction.atomic
def settle_district(content: Catalogue, zoos: int) -> None:
    """At the density of a real world, from the north-west corner."""
    middle = Spot(SIDE_KM / 2, SIDE_KM / 2)
    open_sites(content, chart(content, middle, SIDE_KM / 2 - 1))
    step, columns = SIDE_KM / plots_a_side(content), math.ceil(math.sqrt(zoos))
    plots = [Spot((n % columns + 0.5) * step, (n // columns + 0.5) * step) for n in range(zoos)]
    settled = [settle_zoo(content, serial, plot) for serial, plot in enumerate(plots, start=1)]
    for zoo in settled[::ZOOS_A_LOT]:
        # Its neighbour bids on every other lot.
        bids = zoo.serial % (2 * ZOOS_A_LOT) == 1 and zoo.serial < zoos
        _auction(content, zoo, settled[zoo.serial] if bids else None)
    for zoo in settled[1::ZOOS_A_TRUCK]:
        _order_from_a_lab(content, zoo)
    for zoo in settled[2::ZOOS_AN_AD]:
        _advertise(content, zoo)


def settle_zoo(content: Catalogue, serial: int, plot: Spot) -> Zoo:
    world = the_world()
    spot = sites.zoo_spot(content, world.secret, serial, plot, [])
    site = Site.objects.create(kind=SiteKind.ZOO, name=f"Zoo {serial}", x=spot.x, y=spot.y)
    is_bot = serial % ZOOS_A_BOT == 0
    zoo = open_zoo(None if is_bot else create_account(f"player{serial}"), site, serial)
    with editing(zoo.pk) as edit:
        estate, rng = edit.estates[zoo.pk], seeded(zoo.seed, "benchmark")
        _build(estate, content, rng)
        _stock(estate, content, rng)
        decorate(estate, content, rng, grid.free_cells(estate))
        # Unreviewed: animals need their ids before they can pair up.
        edit.store.save([estate], edit.tick)
        routine.review(estate, content)
        for pair in estate.pairs:
            pair.progress = rng.random()
        estate.zoo.drawing = estate.zoo.attractiveness
    if zoo.owner_id is None:
        appoint(zoo, content, world.tick)
    else:
        sales = ({"lot": 0, "coins": 100, **each.named} for each in estate.animals[:NOTIFICATIONS])
        notify_all([Notice(zoo.owner_id, LotEvent.LOT_SOLD, sale) for sale in sales])
    return zoo


def _build(estate: Estate, content: Catalogue, rng: Random) -> None:
    for building in estate.buildings:
        building.level = _LEVELS.get(Kind(building.kind), 1)
    purse.grant(estate, construction.unit_price(estate, content, Kind.GIFT_SHOP), 0)
    corner = grid.LAUNCH_WIDTH, grid.LAUNCH_DEPTH
    construction.plan_build(estate, content, Kind.GIFT_SHOP, *corner).apply(estate)
    purse.grant(estate, rng.choice(_PURSES), 0)


def _stock(estate: Estate, content: Catalogue, rng: Random) -> None:
    """Breeding pairs on ground that suits them. The starter pair stays in the reception."""
    small = [
        species
        for species in content.offered(Species)
        if species.level <= RESEARCH_LEVEL and species.width == species.depth == 1
    ]
    free = sorted(block(1, 2, grid.LAUNCH_WIDTH, grid.LAUNCH_DEPTH - 1), key=lambda at: at[::-1])
    for first in range(0, PLACED_ANIMALS, 2):
        species = rng.choice(small)
        for x, y in free[first : first + 2]:
            cell = estate.cells[x, y]
            cell.biome = max(species.habitats, key=lambda habitat: habitat.survival).biome
            cell.temperature = species.ideal_temperature
            add_animal(estate, content, species, Source.RESCUE, Whereabouts.PLACED, x=x, y=y)
    # Half of the zoos have a full nursery, so that their next babies go to auction.
    if rng.choice((True, False)):
        while lodging.free_places(estate, content, Whereabouts.NURSERY):
            species = rng.choice(small)
            add_animal(estate, content, species, Source.BORN, Whereabouts.NURSERY, baby=True)


def add_animal(
    estate: Estate, content: Catalogue, species: Species, source: Source, state: str, **details: Any
) -> None:
    """With wild genes, and a full pedigree: the most that an animal can weigh on a load."""
    dice, rare = lodging.dice_for_genes(estate), coats.coats_of(content, species.key)[1:]
    genome = heredity.of_the_wild(content, rare, dice)
    animal = lodging.add_animal(estate, content, species.key, source, state, genome, **details)
    ancestor = animal.family_tree[""]
    animal.pedigree = {
        "".join(path): list(ancestor._replace(tag=f"{dice.getrandbits(48):012x}"))
        for generation in range(1, pedigree.GENERATIONS + 1)
        for path in product(pedigree.SIDES, repeat=generation)
    }
    animal.tested = dice.random() < TESTED_SHARE


def decorate(estate: Estate, content: Catalogue, rng: Random, cells: Iterable[Position]) -> None:
    kinds = [k for k in content.offered(DecorationKind) if not (k.research_points or k.is_won)]
    for at in sorted(cells):
        if fitting := [kind for kind in kinds if estate.cells[at].biome in kind.biomes]:
            kind = rng.choice(fitting)
            purse.grant(estate, kind.price, 0)
            decorating.plan_decoration(estate, content, kind.key, *at).apply(estate)


def _auction(content: Catalogue, seller: Zoo, bidder: Zoo | None) -> None:
    animal = seller.animals.filter(state=Whereabouts.RECEPTION).earliest("serial")
    price = content.get(Species, animal.species).price
    lot = selling.list_animal(seller.pk, animal.pk, Terms(price, reserve=price))
    # At the end of a row, the next zoo is out of sight.
    with suppress(Refusal):
        if bidder:
            buying.place_bid(bidder.pk, lot.id, price)


def _order_from_a_lab(content: Catalogue, zoo: Zoo) -> None:
    for shelf in shelves_in_view(zoo, content, the_world())[:1]:
        labs.buy_offer(zoo.pk, shelf.site_id, next(o.key for o in shelf.offers if o.always))


def _advertise(content: Catalogue, zoo: Zoo) -> None:
    """For another of its cheapest species, at the usual price."""
    kept = [content.get(Species, key) for key in zoo.animals.values_list("species", flat=True)]
    wanted = min(kept, key=lambda species: (species.price, species.key))
    ads.post_ad(zoo.pk, Want(wanted.key), wanted.price)
