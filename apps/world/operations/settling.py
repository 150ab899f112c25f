"""Giving a new zoo its place on the map, under the lock on the world's row."""

from collections.abc import Callable

from django.db import transaction

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import Refusal
from apps.world.models import Site, World
from apps.world.operations.sites import chart, locked_world
from apps.world.queries import room_near, surroundings_of
from apps.world.rules import plots, sites
from apps.world.rules.content import SiteKind, WorldTuning
from apps.world.rules.geometry import Spot
from apps.world.rules.messages import WorldRefusal

# Sows the map for a zoo that will stand within some km of a spot.
Chart = Callable[[Spot, float], None]


@transaction.atomic
def settle_zoo(
    content: Catalogue, name: str, reach_km: float, near: Spot | None, *, player: bool
) -> tuple[int, Site, list[Site]]:
    """The next zoo's serial number and site, and the sites that came with its surroundings.

    It stands in sight of `near`, or else on the frontier.
    """
    world, charted = locked_world(), list[Site]()
    world.zoos_founded += 1

    def sow_around(centre: Spot, stray_km: float) -> None:
        charted.extend(chart(content, centre, reach_km + stray_km + 1))

    if near is None:
        spot = _on_the_frontier(content, world, sow_around, world.newcomer if player else None)
        if player:
            world.newcomer_x, world.newcomer_y = spot
    elif player:
        spot = _beside_a_friend(content, sow_around, near)
    else:
        spot = _beside_a_player(content, world, sow_around, near)
    world.save(update_fields=["zoos_founded", "settled_km2", "newcomer_x", "newcomer_y"])
    site = Site.objects.create(kind=SiteKind.ZOO, name=name, x=spot.x, y=spot.y)
    return world.zoos_founded, site, charted


def _on_the_frontier(content: Catalogue, world: World, sow: Chart, before: Spot | None) -> Spot:
    """If other zoos have pushed the frontier out of sight of `before`, it is on the way there."""
    plot = _free_plot(content, world)
    if before and plots.has_fallen_behind(content, before, plot):
        around = surroundings_of(content, before, plots.sight_km(content))
        if spot := plots.gap_towards(content, before, plot, around):
            sow(spot, 0)
            return spot
    world.settled_km2 += content.one(WorldTuning).zoo_spacing_km ** 2
    spot, around = _stray_from(content, world, sow, plot)
    if plots.is_crowded(content, spot, around.zoos):
        return plots.widest_gap(content, plot, sites.zoo_stray_km(content), around) or spot
    return spot


def _free_plot(content: Catalogue, world: World) -> Spot:
    """Move the frontier past the plots that bots and invited players have taken."""
    spacing, zoos = content.one(WorldTuning).zoo_spacing_km, Site.objects.filter(kind=SiteKind.ZOO)
    while True:
        plot = plots.frontier_plot(spacing, world.settled_km2)
        if not zoos.within(plot, plots.taken_km(content)).exists():
            return plot
        world.settled_km2 += spacing**2


def _beside_a_friend(content: Catalogue, sow: Chart, friend: Spot) -> Spot:
    spot = room_near(content, friend)
    if spot is None:
        raise Refusal(WorldRefusal.NO_ROOM_NEAR)
    sow(spot, 0)
    return spot


def _beside_a_player(content: Catalogue, world: World, sow: Chart, player: Spot) -> Spot:
    """A bot is never refused: a player among zoos on holiday needs it, however many they are."""
    zoos = surroundings_of(content, player, 2 * content.one(WorldTuning).view_km).zoos
    plot = sites.gap_near(content, world.secret, world.zoos_founded, player, zoos)
    spot, _ = _stray_from(content, world, sow, plot)
    if plots.is_crowded(content, spot, zoos) and (gap := room_near(content, player)):
        sow(gap, 0)
        return gap
    return spot


def _stray_from(
    content: Catalogue, world: World, sow: Chart, plot: Spot
) -> tuple[Spot, plots.Surroundings]:
    stray_km = sites.zoo_stray_km(content)
    sow(plot, stray_km)
    around = surroundings_of(content, plot, content.one(WorldTuning).zoo_spacing_km)
    taken = [*around.zoos, *around.other_sites]
    return sites.zoo_spot(content, world.secret, world.zoos_founded, plot, taken), around
