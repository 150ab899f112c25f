"""What can be clicked and read on the player's own zoo."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.game.rules.avatars import avatar_sprite
from apps.game.wording import figure as as_figure
from apps.game.wording import money
from apps.pages.presenters import art
from apps.pages.presenters.parts import (
    Swatch,
    animal_title,
    building_title,
    cell_title,
    degrees,
)
from apps.pages.presenters.play import Play
from apps.pages.presenters.scene.figures import Figure
from apps.pages.presenters.scene.geometry import diamond, spot, written
from apps.pages.presenters.scene.picture import Picture, picture
from apps.pages.presenters.scene.seasons import light_of
from apps.pages.rules.blending import HEAT
from apps.pages.rules.depth import Plot
from apps.sprites.rules.boxes import Sprite
from apps.zoo.rules import land
from apps.zoo.rules.content import Kind
from apps.zoo.rules.state import LODGED, AnimalState, BuildingState, CellState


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
    x: int
    y: int
    path: str
    middle: str
    label: str
    url: str
    selected: bool
    caption: str
    free: bool = True

    @property
    def bounds(self) -> str:
        return written(*Plot.of_cells(self.x, self.y))


@dataclass(frozen=True)
class Scene:
    picture: Picture
    pieces: list[tuple[Figure, Handle | None]]
    tiles: list[Tile]
    on_sale: Tile | None
    signpost: str
    truck: str
    hearts: list[str]
    tills: list[str]
    legend: list[Swatch]


def scene(play: Play) -> Scene:
    estate, content, heat = play.estate, play.content, play.selection.heat
    on_sale = land.cell_on_sale(estate, content)
    drawn = picture(
        estate,
        content,
        heat,
        (on_sale.x, on_sale.y) if on_sale else None,
        light_of(play.sky),
        avatar_sprite(content, play.zoo.avatar),
    )
    signpost, truck = map(content.table(Sprite).get, ("signpost", "delivery_truck"))
    earning = estate.zoo.hourly_takings and not estate.zoo.on_holiday
    return Scene(
        drawn,
        pieces=[(each, _handle(play, each)) for each in drawn.figures],
        tiles=list(_tiles(play)),
        on_sale=_tile_on_sale(play, on_sale) if on_sale else None,
        signpost=art.href(content, signpost) if signpost else "",
        truck=art.href(content, truck) if truck else "",
        hearts=list(_hearts(play, drawn)),
        tills=[
            each.above
            for each in drawn.figures
            if earning
            and isinstance(each.subject, BuildingState)
            and each.subject.kind in (Kind.TICKET_OFFICE, Kind.GIFT_SHOP)
        ],
        legend=[Swatch("", degrees(value), colour) for value, colour in HEAT] if heat else [],
    )


def _handle(play: Play, figure: Figure) -> Handle | None:
    subject, chosen = figure.subject, play.selection
    if subject is None:
        return None
    if isinstance(subject, AnimalState):
        label, news = animal_title(play.content, subject), _animal_news(play, subject)
    else:
        label, news = building_title(play.content, subject), _building_news(play, subject)
    choice = {figure.kind: subject.id}
    selected = getattr(chosen, figure.kind) == subject.id
    return Handle(
        label, chosen.instead(**choice), chosen.instead(**choice, move=True), selected, *news
    )


def _animal_news(play: Play, animal: AnimalState) -> tuple[str, str]:
    if animal.dangers:
        return "danger", _("In danger")
    pair = play.estate.pair_of(animal)
    if pair and pair.duration:
        return "", _("Breeding")
    return "", ""


def _building_news(play: Play, building: BuildingState) -> tuple[str, str]:
    lodgers = play.estate.animals_in(building.kind) if building.kind in LODGED else []
    return ("star", _("An animal is ready")) if any(each.ready for each in lodgers) else ("", "")


def _hearts(play: Play, drawn: Picture) -> Iterator[str]:
    """One between the heads of each pair that is breeding."""
    animals = {f.subject.id: f for f in drawn.figures if isinstance(f.subject, AnimalState)}
    for pair in play.estate.pairs:
        if pair.duration:
            first, second = animals[pair.first_id], animals[pair.second_id]
            (x, y), (other_x, other_y) = first.plot.middle, second.plot.middle
            yield spot((x + other_x) / 2, (y + other_y) / 2, first.height)


def _tiles(play: Play) -> Iterator[Tile]:
    occupied, chosen = play.estate.occupants(), play.selection
    for at, cell in play.estate.cells.items():
        plot = Plot.of_cells(*at)
        yield Tile(
            *at,
            diamond(plot, 0.02),
            spot(*plot.middle),
            cell_title(play.content, cell),
            chosen.instead(cell=at),
            selected=chosen.cell == at,
            caption=f"{as_figure(cell.temperature)}°".replace("-", "−"),
            free=at not in occupied,
        )


def _tile_on_sale(play: Play, cell: CellState) -> Tile:
    plot, price = Plot.of_cells(cell.x, cell.y), money(land.cell_price(play.estate, play.content))
    return Tile(
        cell.x,
        cell.y,
        diamond(plot, 0.05),
        spot(*plot.middle),
        _("Land for sale: {price}").format(price=price),
        play.selection.instead(land=True),
        play.selection.land,
        price,
    )
