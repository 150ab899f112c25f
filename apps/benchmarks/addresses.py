"""All that one player can GET: every route, and the heavy views that a query string chooses."""

import re
from collections.abc import Iterable, Iterator

from django.db.models import F
from django.urls import URLPattern, URLResolver, get_resolver

from apps.content.queries import live_content
from apps.social.operations.public_links import open_link
from apps.social.queries.ties import friends_of
from apps.trade.models import Ad
from apps.trade.queries.lots import open_lots_in_reach
from apps.trade.queries.reach import within_reach
from apps.world.queries import the_world
from apps.world.rules.content import SiteKind
from apps.zoo.models import Zoo
from apps.zoo.queries import estate_of, sites_in_view
from apps.zoo.rules import grid

_PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
# Not the player's, or not the game's.
_LEFT_OUT = "/admin/", "/api/v1/schema/", "/api/v1/docs/"
_VIEWS = """
    /zoo/?animal=<animal_id> /zoo/?building=<building_id> /zoo/?habitat=<habitat_id>
    /zoo/?cell=<cell> /zoo/?heat=1 /zoo/?welfare=1 /zoo/?arrange=move
    /zoo/?animal=<animal_id>&move=1 /zoo/?arrange=move&animal=<animal_id>
    /zoo/?arrange=move&building=<building_id> /zoo/?arrange=decorate&kind=<decoration>
    /zoo/?arrange=landscape&kind=<biome> /zoo/forecast/?arrange=move&animal=<animal_id>&to=<cell>
    /world/?zoom=<zoom> /world/?zoom=<zoom>&heat=1 /world/?zoom=<zoom>&tab=sites
    /world/?zoom=<zoom>&tab=sites&kind=adults /world/?zoom=<zoom>&tab=food
    /world/?zoom=<zoom>&site=<city_id>&tab=flow /world/?zoom=<zoom>&site=<lab_id>
    /market/?mate=on&suits=on /market/?sort=coat /market/wanted/new/?species=<species>
    /api/v1/world/?zoom=<zoom> /api/v1/market/lots/?mate=true&suits=true
    /api/v1/players/?name=player
""".split()  # noqa: SIM905


def addresses_for(zoo: Zoo) -> dict[str, str]:
    """By their pattern. Some only answer a POST, or have nothing to show to this player."""
    values = _values(zoo)
    return {
        pattern: _PARAMETER.sub(lambda found: str(values[found[1]]), pattern)
        for pattern in (*_routes(get_resolver().url_patterns), *_VIEWS)
        if not pattern.startswith(_LEFT_OUT) and all(map(values.get, _PARAMETER.findall(pattern)))
    }


def _routes(patterns: Iterable[URLPattern | URLResolver], start: str = "/") -> Iterator[str]:
    for each in patterns:
        if isinstance(each, URLResolver):
            yield from _routes(each.url_patterns, f"{start}{each.pattern}")
        else:
            yield f"{start}{each.pattern}"


def _values(zoo: Zoo) -> dict[str, object]:
    content, estate = live_content(), estate_of(zoo.pk)
    animal, mate = estate.placed[-2:]
    sites = sites_in_view(zoo, content).order_by(F("km2")).values_list("pk", flat=True)
    lots = open_lots_in_reach(zoo, content, the_world().tick).values_list("pk", flat=True)
    ads = Ad.objects.filter(within_reach(zoo, content, "zoo")).order_by("ends_at")
    friends = Zoo.objects.filter(pk__in=friends_of(zoo.pk)).order_by("pk")
    return {
        "animal_id": animal.id,
        "mate_id": mate.id,
        "species": animal.species,
        "building_id": estate.buildings[-1].id,
        "decoration": estate.decorations[-1].kind,
        "biome": estate.cells[animal.footprint[0]].biome,
        "habitat_id": estate.cells[animal.footprint[0]].habitat,
        "cell": "{}_{}".format(*max(grid.free_cells(estate))),
        "zoom": zoo.map_level,
        "key": open_link(zoo.pk).key,
        "club_id": zoo.membership.club_id,
        "site_id": friends.values_list("site", flat=True).first(),
        # Those that close last.
        "lot_id": lots.last(),
        "ad_id": ads.values_list("pk", flat=True).last(),
        **{
            f"{kind}_id": sites.filter(kind=kind).first()
            for kind in (SiteKind.CITY, SiteKind.LAB, SiteKind.ZONE)
        },
    }
