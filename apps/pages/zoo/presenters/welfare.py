"""How animals fare in their habitats: on the ground, in meters, and what would help."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.pages.context import PageContext
from apps.pages.drawing.depth import Plot
from apps.pages.drawing.geometry import diamond, spot
from apps.pages.parts import Link, Meter, habitat_title
from apps.pages.zoo.selection import Tool
from apps.wording.formats import figure, local, percent
from apps.wording.messages import say
from apps.zoo.rules import grid, land
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats.content import HabitatTuning
from apps.zoo.rules.habitats.layout import Exhibit
from apps.zoo.rules.habitats.regions import Habitat
from apps.zoo.rules.habitats.tips import Help, Tip
from apps.zoo.rules.habitats.walks import edges_of
from apps.zoo.rules.habitats.welfare import TOP_WELFARE, Parts
from apps.zoo.rules.state import AnimalState, Position


@dataclass(frozen=True)
class Advice:
    words: str
    points: int
    remedy: Link


@dataclass(frozen=True)
class Gauge:
    """The welfare of one species in one habitat, written at the feet of one of its animals."""

    middle: str
    score: str
    grade: str


@dataclass(frozen=True)
class Patch:
    """A habitat in the welfare view."""

    path: str
    grade: str
    label: str
    gauges: list[Gauge]


def grade_of(content: Catalogue, welfare: float) -> str:
    """An animal does badly below half way to thriving."""
    thriving = content.one(HabitatTuning).thriving_welfare
    return "good" if welfare >= thriving else "poor" if welfare >= thriving / 2 else "bad"


def welfare_meter(content: Catalogue, welfare: float, label: str = "", words: str = "") -> Meter:
    tone = grade_of(content, welfare)
    return Meter(label or _("Welfare"), welfare / TOP_WELFARE, figure(welfare), words, tone)


def part_meters(content: Catalogue, parts: Parts) -> list[Meter]:
    labels = _("Ground"), _("Room"), _("Group"), _("Enrichment"), _("Neighbours")
    return [
        Meter(label, share, percent(share), tone=grade_of(content, share * TOP_WELFARE))
        for label, share in zip(labels, parts, strict=True)
    ]


def border_of(cells: Sequence[Position]) -> str:
    inside = set(cells)
    edges = (edge for at in cells for edge, beyond in edges_of(at) if beyond not in inside)
    return "".join(f"M{spot(*one)}L{spot(*other)}" for one, other in edges)


def _floor_of(cells: Sequence[Position]) -> str:
    return "".join(diamond(Plot.of_cells(*at)) for at in cells)


def herds_in(exhibit: Exhibit) -> dict[str, list[AnimalState]]:
    herds = defaultdict(list)
    for animal in exhibit.animals:
        herds[animal.species].append(animal)
    return herds


def patches(player: PageContext) -> Iterator[Patch]:
    content, layout = player.content, player.layout
    for exhibit in layout.exhibits.values():
        gauges, scores = [], []
        for key, herd in herds_in(exhibit).items():
            score = fmean(layout.residents[animal.serial].welfare for animal in herd)
            shown = max(herd, key=lambda animal: sum(animal.footprint[-1]))
            middle = spot(*Plot.of_cells(*shown.footprint[0], shown.width, shown.depth).middle)
            gauges.append(Gauge(middle, figure(score), grade_of(content, score)))
            scores.append(f"{local(content.get(Species, key).name)} {figure(score)}")
        label = _("{habitat}. Welfare: {scores}").format(
            habitat=habitat_title(content, layout, exhibit.habitat), scores=", ".join(scores)
        )
        grade = grade_of(content, layout.welfare_in(exhibit))
        yield Patch(_floor_of(exhibit.habitat.cells), grade, label, gauges)


def advice_of(player: PageContext, tip: Tip, animal: AnimalState) -> Advice:
    """`animal` is one that the tip is about."""
    words = say(tip.help, tip.params, player.content)
    return Advice(words, round(tip.points), _remedy(player, tip, animal))


def _remedy(player: PageContext, tip: Tip, animal: AnimalState) -> Link:
    chosen, layout = player.selection, player.layout
    home = layout.residents[animal.serial].exhibit.habitat

    def move(mover: AnimalState) -> Link:
        label = _("Move {name}").format(name=mover.name)
        return Link(label, chosen.with_tool(Tool.MOVE, animal=mover.id))

    match tip.help:
        case Help.OTHER_BIOME if all(h.biome != tip.params["biome"] for h in layout.habitats):
            url = chosen.with_tool(Tool.LANDSCAPE, kind=tip.params["biome"])
            return Link(_("Change the biome"), url)
        case Help.OTHER_TEMPERATURE:
            url = chosen.instead(cell=animal.footprint[0])
            return Link(_("Change the temperature"), f"{url}#temperature")
        case Help.MORE_ROOM:
            return _enlarging(player, home)
        case Help.ENRICHMENT:
            free = grid.free_cells(player.estate).intersection(home.cells)
            kind, to = tip.params["decoration"], max(free, default=None)
            return Link(_("Decorate"), chosen.with_tool(Tool.DECORATE, kind=kind, to=to))
        case Help.STRANGERS | Help.PREDATOR_INSIDE:
            # The smaller herd is the quicker to move out.
            herds = herds_in(layout.exhibits[home.id])
            if len(others := herds[tip.params["other"]]) < len(herds[animal.species]):
                return move(others[0])
        case Help.LARGER_GROUP | Help.COMPANION:
            wanted = tip.params.get("other", animal.species)
            for other in player.estate.placed:
                if other.species == wanted and other.footprint[0] not in home.cells:
                    return move(other)
            return Link(_("Get animals"), reverse("labs"))
    return move(animal)


def _enlarging(player: PageContext, home: Habitat) -> Link:
    label, chosen = _("Enlarge the habitat"), player.selection
    border = {side for at in home.cells for side in grid.sides_of(at)}
    for cell in land.cells_on_sale(player.estate, player.content):
        if cell.biome == home.biome and (cell.x, cell.y) in border:
            return Link(label, chosen.with_tool(Tool.LAND, to=(cell.x, cell.y)))
    return Link(label, chosen.with_tool(Tool.LANDSCAPE, kind=home.biome))
