"""What can be clicked and read on the player's own zoo."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.equipment.rules.avatars import avatar_sprite
from apps.pages.context import PageContext
from apps.pages.drawing import art
from apps.pages.drawing.blending import HEAT
from apps.pages.drawing.depth import Plot
from apps.pages.drawing.figures import Figure
from apps.pages.drawing.geometry import diamond, spot, written
from apps.pages.drawing.picture import Picture, picture
from apps.pages.drawing.seasons import light_of
from apps.pages.parts import Swatch, cell_title, degrees, occupant_title
from apps.pages.zoo.presenters.panels.cell import chosen_plot
from apps.pages.zoo.presenters.welfare import Patch, border_of, patches
from apps.pages.zoo.selection import Tool, choice_of
from apps.sprites.rules.boxes import Sprite
from apps.wording.formats import figure as as_figure
from apps.wording.formats import money
from apps.zoo.rules import land
from apps.zoo.rules.content import Kind
from apps.zoo.rules.state import (
    LODGED,
    AnimalState,
    BuildingState,
    CellState,
    DecorationState,
    Position,
    block,
)


@dataclass(frozen=True)
class Handle:
    """Makes a figure a link. `badge` names an icon."""

    label: str
    url: str
    move_url: str
    selected: bool
    badge: str = ""
    news: str = ""


@dataclass(frozen=True)
class Tile:
    """A plot on sale is `behind` if the zoo's land is drawn just under it."""

    x: int
    y: int
    path: str
    middle: str
    label: str
    url: str
    selected: bool
    caption: str
    free: bool = True
    behind: bool = False

    @property
    def bounds(self) -> str:
        return written(*Plot.of_cells(self.x, self.y))


@dataclass(frozen=True)
class Scene:
    picture: Picture
    pieces: list[tuple[Figure, Handle | None]]
    tiles: list[Tile]
    on_sale: list[Tile]
    patches: list[Patch]
    chosen_habitat: str
    signpost: str
    truck: str
    hearts: list[str]
    tills: list[str]
    legend: list[Swatch]


def scene(player: PageContext) -> Scene:
    estate, content, heat = player.estate, player.content, player.selection.heat
    on_sale = _on_sale(player)
    drawn = picture(
        estate,
        content,
        heat,
        [(cell.x, cell.y) for cell in on_sale],
        light_of(player.sky),
        avatar_sprite(content, player.zoo.avatar),
        player.layout,
    )
    signpost, truck = map(content.table(Sprite).get, ("signpost", "delivery_truck"))
    earning = estate.zoo.hourly_takings and not estate.zoo.on_holiday
    return Scene(
        drawn,
        pieces=[(each, _handle(player, each)) for each in drawn.figures],
        tiles=list(_tiles(player)),
        on_sale=list(_plots(player, on_sale)),
        patches=list(patches(player)) if player.selection.welfare else [],
        chosen_habitat="".join(
            border_of(each.cells)
            for each in player.layout.habitats
            if each.id == player.selection.habitat
        ),
        signpost=art.href(content, signpost) if signpost else "",
        truck=art.href(content, truck) if truck else "",
        hearts=list(_hearts(player, drawn)),
        tills=[
            each.above
            for each in drawn.figures
            if earning
            and isinstance(each.subject, BuildingState)
            and each.subject.kind in (Kind.TICKET_OFFICE, Kind.GIFT_SHOP)
        ],
        legend=[Swatch("", degrees(value), colour) for value, colour in HEAT] if heat else [],
    )


def _on_sale(player: PageContext) -> list[CellState]:
    """The ordinary view shows only the next one. The rest show once the player looks at land."""
    chosen, cells = player.selection, land.cells_on_sale(player.estate, player.content)
    return cells if chosen.land or chosen.arrange == Tool.LAND else cells[:1]


def _handle(player: PageContext, figure: Figure) -> Handle | None:
    subject, chosen = figure.subject, player.selection
    if subject is None:
        return None
    choice, news = choice_of(subject), ("", "")
    url, move_url = chosen.instead(**choice), chosen.with_tool(Tool.MOVE, **choice)
    if isinstance(subject, AnimalState):
        news = _animal_news(player, subject)
    elif isinstance(subject, BuildingState):
        news = _building_news(player, subject)
    if chosen.arrange:
        url = move_url
    elif not isinstance(subject, DecorationState):
        move_url = chosen.instead(**choice, move=True)
    selected = getattr(chosen, figure.kind) == subject.id
    return Handle(occupant_title(player.content, subject), url, move_url, selected, *news)


def _animal_news(player: PageContext, animal: AnimalState) -> tuple[str, str]:
    if animal.dangers:
        return "danger", _("In danger")
    pair = player.estate.pair_of(animal)
    if pair and pair.duration:
        return "", _("Breeding")
    return "", ""


def _building_news(player: PageContext, building: BuildingState) -> tuple[str, str]:
    lodgers = player.estate.animals_in(building.kind) if building.kind in LODGED else []
    return ("star", _("An animal is ready")) if any(each.ready for each in lodgers) else ("", "")


def _hearts(player: PageContext, drawn: Picture) -> Iterator[str]:
    """One between the heads of each pair that is breeding."""
    animals = {f.subject.id: f for f in drawn.figures if isinstance(f.subject, AnimalState)}
    for pair in player.estate.pairs:
        if pair.duration:
            first, second = animals[pair.first_id], animals[pair.second_id]
            (x, y), (other_x, other_y) = first.plot.middle, second.plot.middle
            yield spot((x + other_x) / 2, (y + other_y) / 2, first.height)


def _tiles(player: PageContext) -> Iterator[Tile]:
    """An occupied cell has one only if it is chosen, or has a temperature to show."""
    occupied, chosen = player.estate.occupants(), player.selection
    for at, cell in player.estate.cells.items():
        if at in occupied and at != chosen.cell and not chosen.heat:
            continue
        plot = Plot.of_cells(*at)
        yield Tile(
            *at,
            diamond(plot, 0.02),
            spot(*plot.middle),
            cell_title(player.content, cell),
            _cell_url(player, at),
            selected=chosen.cell == at,
            caption=f"{as_figure(cell.temperature)}°".replace("-", "−"),
            free=at not in occupied,
        )


def _cell_url(player: PageContext, at: Position) -> str:
    """In the welfare view, the ground stands for its habitat."""
    chosen = player.selection
    if chosen.welfare and (habitat := player.layout.habitat_at.get(at)):
        return chosen.instead(habitat=habitat.id)
    return chosen.instead(cell=at)


def _plots(player: PageContext, on_sale: list[CellState]) -> Iterator[Tile]:
    chosen, price = player.selection, money(land.cell_price(player.estate, player.content))
    signposted, label = chosen_plot(player), _("Land for sale: {price}").format(price=price)
    for cell in on_sale:
        plot = Plot.of_cells(cell.x, cell.y)
        yield Tile(
            cell.x,
            cell.y,
            diamond(plot, 0.05),
            spot(*plot.middle),
            f"{label}. {cell_title(player.content, cell)}",
            chosen.instead(land=True, plot=(cell.x, cell.y) if chosen.land else None),
            selected=chosen.land and cell == signposted,
            caption=price if cell == signposted else "",
            behind=not player.estate.cells.keys().isdisjoint(block(cell.x, cell.y, 2, 2)),
        )
