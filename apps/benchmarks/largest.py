"""The largest zoo that the rules allow. Only ever built on a scratch database."""

from itertools import product
from random import Random

from django.db import transaction
from django.db.models import Avg, F

from apps.benchmarks import district
from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.randomness import seeded
from apps.social.models import Friendship
from apps.social.operations.clubs.founding import found_club
from apps.social.operations.clubs.joining import seat
from apps.social.rules.club_content import BadgeColours, Emblem
from apps.social.rules.content import SocialTuning
from apps.world.rules.content import MapTuning
from apps.zoo.models import Zoo
from apps.zoo.operations.habitats import name_habitat
from apps.zoo.operations.store import editing
from apps.zoo.queries import estate_of
from apps.zoo.rules import construction, facilities, grid, land, purse, routine
from apps.zoo.rules.content import TOP_LEVEL, Kind, Species
from apps.zoo.rules.habitats.layout import survey
from apps.zoo.rules.state import Estate, Position, Source, Whereabouts, block

_HABITAT_WIDTH, _HABITAT_DEPTH = 4, 3
# The rest of a habitat is left free, so that there are places to weigh when arranging.
_ANIMALS_A_HABITAT, _DECORATIONS_A_HABITAT = 8, 2


@transaction.atomic
def grow_largest_zoo() -> Zoo:
    """The player in the middle of the world gets all the land and map, and a full circle."""
    content, players = live_content(), Zoo.objects.filter(owner__isnull=False)
    middle = players.aggregate(x=Avg("site__x"), y=Avg("site__y"))
    east, south = F("site__x") - middle["x"], F("site__y") - middle["y"]
    zoo, *others = players.order_by(east * east + south * south, "pk").only("seed")
    with editing(zoo.pk) as edit:
        estate = edit.estates[zoo.pk]
        estate.zoo.map_level = content.one(MapTuning).most_steps
        _buy_all_land(estate, content)
        _build(estate, content)
        _stock(estate, content, seeded(zoo.seed, "largest"))
        # Unreviewed: animals need their ids before they can pair up.
        edit.store.save([estate], edit.tick)
        routine.review(estate, content)
        estate.zoo.drawing = estate.zoo.attractiveness
    for number in survey(estate_of(zoo.pk), content).exhibits:
        name_habitat(zoo.pk, number, f"Habitat {number}")
    _fill_circle(zoo, content, others)
    return Zoo.objects.get(pk=zoo.pk)


def _buy_all_land(estate: Estate, content: Catalogue) -> None:
    while land.cell_on_sale(estate, content):
        purse.grant(estate, land.cell_price(estate, content), 0)
        land.plan_cell_purchase(estate, content).apply(estate)


def _build(estate: Estate, content: Catalogue) -> None:
    """One of each kind, at the top level."""
    for kind in Kind:
        if not facilities.units(estate, kind):
            _add_building(estate, content, kind)
    for building in estate.buildings:
        building.level = TOP_LEVEL


def _add_building(estate: Estate, content: Catalogue, kind: Kind) -> None:
    purse.grant(estate, construction.unit_price(estate, content, kind), 0)
    at = min(grid.free_cells(estate), key=lambda cell: cell[::-1])
    construction.plan_build(estate, content, kind, *at).apply(estate).level = TOP_LEVEL


def _stock(estate: Estate, content: Catalogue, rng: Random) -> None:
    small = [each for each in content.offered(Species) if each.width == each.depth == 1]
    for cells in _habitats(estate):
        species = rng.choice(small)
        for at in cells:
            estate.cells[at].biome = max(species.habitats, key=lambda each: each.survival).biome
            estate.cells[at].temperature = species.ideal_temperature
        rng.shuffle(cells)
        for x, y in cells[:_ANIMALS_A_HABITAT]:
            district.add_animal(
                estate, content, species, Source.RESCUE, Whereabouts.PLACED, x=x, y=y
            )
        district.decorate(estate, content, rng, cells[_ANIMALS_A_HABITAT:][:_DECORATIONS_A_HABITAT])
    while facilities.capacity(estate, content, Kind.FOOD) < len(estate.placed):
        _add_building(estate, content, Kind.FOOD)


def _habitats(estate: Estate) -> list[list[Position]]:
    free, (width, depth) = grid.free_cells(estate), max(estate.cells)
    corners = product(range(1, width + 1, _HABITAT_WIDTH), range(1, depth + 1, _HABITAT_DEPTH))
    return [sorted(free.intersection(block(*at, _HABITAT_WIDTH, _HABITAT_DEPTH))) for at in corners]


def _fill_circle(zoo: Zoo, content: Catalogue, nearest_first: list[Zoo]) -> None:
    """With the furthest players, whose lots add to those in view."""
    tuning, far = content.one(SocialTuning), nearest_first[::-1]
    Friendship.objects.bulk_create(
        Friendship(zoo=one, other=other, mutual=True)
        for friend in far[: tuning.most_friends]
        for one, other in ((zoo, friend), (friend, zoo))
    )
    badge = content.offered(Emblem)[0].key, content.offered(BadgeColours)[0].key
    club = found_club(zoo.pk, "The largest", "", *badge)
    for member in far[tuning.most_friends :][: tuning.club_size - 1]:
        seat(club, member.pk)
