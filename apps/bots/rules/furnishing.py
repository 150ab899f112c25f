"""A bot's decorations: enrichment that its animals like, then amenities and ornaments."""

from collections.abc import Iterator, Sequence

from apps.bots.rules.content import LayoutTuning
from apps.bots.rules.moves import Move, MoveKind
from apps.bots.rules.outlook import Outlook
from apps.bots.rules.paddocks import Paddock
from apps.bots.rules.plots import Plot
from apps.core.rules.randomness import seeded
from apps.zoo.rules import grid
from apps.zoo.rules.habitats import decorating, tips
from apps.zoo.rules.habitats.content import DecorationKind, Role, needs_of
from apps.zoo.rules.habitats.layout import Exhibit, suits_its_ground
from apps.zoo.rules.state import Position


def clear_away(outlook: Outlook) -> Iterator[Move]:
    """What is on the wrong ground, and enrichment that nobody there likes or is coming to like."""
    estate, content, layout = outlook.estate, outlook.content, outlook.layout
    for decoration in estate.decorations:
        at, kind = (decoration.x, decoration.y), content.get(DecorationKind, decoration.kind)
        useful = suits_its_ground(estate, content, decoration)
        if useful and kind.role == Role.ENRICHMENT:
            exhibit = layout.exhibits.get(layout.habitat_at[at].id)
            paddock = outlook.paddock_at.get(at)
            users = [*(exhibit.conditions.herds if exhibit else ())]
            users += paddock.species if paddock else ()
            useful = any(kind.key in needs_of(content, species).liked for species in users)
        if not useful:
            yield Move(MoveKind.REMOVE_DECORATION, (decoration.id,))


def enrich(outlook: Outlook) -> Iterator[Move]:
    """Follow the animals' own tips, in the habitats that draw the most first."""
    layout = outlook.layout
    for exhibit in sorted(layout.exhibits.values(), key=lambda e: -layout.draw_of(e.habitat)):
        for animal in {each.species: each for each in exhibit.animals}.values():
            if layout.residents[animal.serial].parts.enrichment == 1:
                continue
            for tip in tips.tips_for(outlook.estate, outlook.content, layout, animal):
                if tip.help == tips.Help.ENRICHMENT:
                    kind = outlook.content.get(DecorationKind, tip.params["decoration"])
                    if _within_means(outlook, kind):
                        yield from _put(outlook, kind, _spots(outlook, exhibit, animal.species))


def adorn(outlook: Outlook, paddock: Paddock) -> Iterator[Move]:
    """Each finished plot gets an amenity on the way in, and ornaments, as room allows."""
    estate, content = outlook.estate, outlook.content
    kinds = [kind for kind in content.offered(DecorationKind) if paddock.biome in kind.biomes]
    roles = {(d.x, d.y): content.get(DecorationKind, d.kind).role for d in estate.decorations}
    for plot in paddock.plots:
        if not _is_finished(outlook, paddock, plot):
            continue
        corners = [at for at in plot.corners if at in outlook.free_cells]
        has = [roles.get(at) for at in plot.cells]
        choices = [kind for kind in kinds if _within_means(outlook, kind)]
        seeded(estate.zoo.seed, "taste", *plot.corners[0], has.count(None)).shuffle(choices)
        amenities = [kind for kind in choices if kind.role == Role.AMENITY]
        ornaments = [kind for kind in choices if kind.role == Role.ORNAMENT]
        if amenities and Role.AMENITY not in has:
            # An amenity takes room from the animals.
            paved = sum(roles.get(at) == Role.AMENITY for at in paddock.cells)
            on_the_way = [at for at in corners if _is_on_the_rim(paddock, at)]
            if paddock.size - paved > paddock.room_wanted:
                on_the_way.sort(key=lambda at: outlook.layout.walks.steps_to([at]))
                yield from _put(outlook, max(amenities[:2], key=lambda k: k.reach), on_the_way)
        wanted = content.one(LayoutTuning).ornaments * (1 if paddock.species else 2)
        if ornaments and has.count(Role.ORNAMENT) < wanted:
            yield from _put(outlook, ornaments[0], corners[::-1])


def _is_finished(outlook: Outlook, paddock: Paddock, plot: Plot) -> bool:
    """And with cells to spare, for enrichment and for the young."""
    cells = outlook.estate.cells
    spare = len(plot.cells & outlook.free_cells) > outlook.content.one(LayoutTuning).spare_cells
    return spare and all(
        at in cells and cells[at].biome == paddock.biome for at in plot.cells - outlook.built_on
    )


def _is_on_the_rim(paddock: Paddock, at: Position) -> bool:
    return not paddock.cells.issuperset(grid.sides_of(at))


def _spots(outlook: Outlook, exhibit: Exhibit, species: str) -> list[Position]:
    """Free cells of the habitat that are to stay as they are. Corners come last."""
    home, biome = outlook.paddock_of(species), exhibit.habitat.biome
    spots = [
        at
        for at in exhibit.habitat.cells
        if at in outlook.free_cells and home and outlook.paddock_at.get(at) is home
        if home.biome == biome
    ]
    corners = {at for plot in home.plots for at in plot.corners} if home else set()
    seeded(outlook.estate.zoo.seed, "enrichment", species).shuffle(spots)
    return sorted(spots, key=corners.__contains__)


def _within_means(outlook: Outlook, kind: DecorationKind) -> bool:
    zoo, locked = outlook.estate.zoo, not decorating.is_unlocked(outlook.estate, kind)
    if locked and kind.is_won:
        return False
    points = kind.research_points if locked else 0
    return outlook.can_spare(kind.price) and points <= zoo.research * outlook.tuning.pocket_money


def _put(outlook: Outlook, kind: DecorationKind, spots: Sequence[Position]) -> Iterator[Move]:
    """On the first of them."""
    if not spots:
        return
    if decorating.is_unlocked(outlook.estate, kind):
        yield Move(MoveKind.DECORATE, (kind.key, *spots[0]))
    else:
        yield Move(MoveKind.UNLOCK_DECORATION, (kind.key,))
