"""From version 1 to version 2. It writes version 2 as it was, whatever the format has become."""

from collections.abc import Iterator
from typing import Any

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_up
from apps.core.rules.randomness import seeded
from apps.saves.faults import quoted, refuse_any, validated
from apps.saves.format import MOST_CELLS
from apps.saves.legacy_format import OldCell, OldPart, OldSave
from apps.world.rules.content import Biome, NamePool
from apps.zoo.rules import founding, grid
from apps.zoo.rules.content import TOP_LEVEL, BuildingKind, Kind, Species
from apps.zoo.rules.state import CellState, Estate, Position, ZooState, block
from apps.zoo.rules.tuning import StartTuning

_SCHOOL, _ANIMAL, _EGG = "school", "animal", "egg"
_BUILDINGS = {
    _SCHOOL: Kind.RESEARCH,
    "research": Kind.RESEARCH,
    "billeterie": Kind.TICKET_OFFICE,
    "souvenirShop": Kind.GIFT_SHOP,
    "boutique": Kind.GIFT_SHOP,
    "nursery": Kind.NURSERY,
    "food": Kind.FOOD,
    "reception": Kind.RECEPTION,
    "biomeChangeColor": Kind.BIOME_WORKSHOP,
    "biomeChangeTemp": Kind.CLIMATE_STATION,
}


def convert(document: dict[str, Any], content: Catalogue, report: list[str]) -> dict[str, Any]:
    old = validated(OldSave, document)
    state, start = old.game_state, content.one(StartTuning)
    occupants = {_position(key): cell for key, cell in state.grid.cells.items()}
    refuse_any(_faults(old, occupants))
    report += _unknown_fields(old)
    zoo = _NewZoo(old, content, report, taken=set(occupants))
    # Animals last: one that has grown may spread over a cell that an egg has left.
    for position in sorted(occupants, key=lambda at: (occupants[at].kind == _ANIMAL, at)):
        zoo.take_in(position, occupants[position])
    zoo.complete_the_buildings(state.truck_level)
    return {
        "name": old.name,
        "zoo": {
            "coins": state.coins,
            "research": state.research_points,
            "sale_slots": start.sale_slots,
        },
        "escrow": 0,
        "cells": [
            {"x": x, "y": y, "biome": cell.biome, "temperature": cell.temperature}
            for (x, y), cell in sorted(zoo.land.cells.items())
        ],
        "buildings": zoo.buildings,
        "animals": zoo.animals,
        "pairs": [],
        "newborn_reserves": {},
        "cities": [],
        "objectives": [],
        "ranger": {},
        "items": [],
        "supplies": {},
    }


class _NewZoo:
    def __init__(
        self, old: OldSave, content: Catalogue, report: list[str], taken: set[Position]
    ) -> None:
        self.content, self.report, self.taken = content, report, taken
        self.buildings: list[dict[str, Any]] = []
        self.animals: list[dict[str, Any]] = []
        self.names = content.get(NamePool, "animal").names(seeded(old.name), max(1, len(taken)))
        self.land = Estate(ZooState(0, 0, old.name))
        founding.furnish(self.land, content)
        owned = block(1, 1, old.game_state.grid.width, old.game_state.grid.height)
        if added := len(self.land.cells.keys() - set(owned)):
            report.append(f"{added} cells were added, to make the land of a new zoo.")
        for position in owned:
            self._own(position)
        report.append(
            "The old land had no biomes: it has a new zoo's, and each animal's best under it."
        )

    def take_in(self, position: Position, cell: OldCell) -> None:
        place = "Cell {}_{}".format(*position)
        species = self.content.table(Species).get(cell.animal_id or "")
        unused = "animal_id" if cell.kind in _BUILDINGS else "level"
        if cell.kind in _BUILDINGS:
            level = 1 if cell.kind == _SCHOOL else cell.level
            built = self._build(_BUILDINGS[cell.kind], position, level)
            outcome = f"the level-{cell.level} {cell.kind} became {built}"
        elif cell.kind == _ANIMAL and species:
            outcome = self._place(species, position)
        elif cell.kind == _EGG and species:
            self.taken.remove(position)
            name = self._add(species, state="nursery", baby=True)
            outcome = f"the {species.key} egg became a baby in the nursery, {name}"
        else:
            self.taken.remove(position)
            unknown = (
                f"species {quoted(cell.animal_id)}"
                if cell.kind in (_ANIMAL, _EGG)
                else "such thing"
            )
            self.report.append(
                f"{place}: LEFT OUT the {quoted(cell.kind)}, as this game has no {unknown}."
            )
            return
        self.report.append(f"{place}: {outcome}.")
        if unused in cell.model_fields_set:
            field = OldCell.model_fields[unused].alias or unused
            self.report.append(f"{place}: LEFT OUT its {field}, {quoted(getattr(cell, unused))}.")

    def complete_the_buildings(self, truck_level: int) -> None:
        """With those that every zoo has, and enough food for its animals."""
        mouths = len(self.animals) / max(1, self.content.get(BuildingKind, Kind.FOOD).capacity)
        levels = {Kind.TRUCK: truck_level, Kind.FOOD: min(TOP_LEVEL, max(1, round_up(mouths)))}
        for kind in grid.LAUNCH_ROW:
            if all(building["kind"] != kind for building in self.buildings):
                x, y = position = self._free_cell()
                built = self._build(kind, position, levels.get(kind, 1))
                self.report.append(f"Cell {x}_{y}: added {built}, which every zoo has.")

    def _build(self, kind: Kind, position: Position, level: int) -> str:
        self.taken.add(position)
        self.buildings.append({"kind": kind, "x": position[0], "y": position[1], "level": level})
        return f"a level-{level} building “{self.content.get(BuildingKind, kind).name.en}”"

    def _place(self, species: Species, position: Position) -> str:
        x, y = position
        footprint = set(block(x, y, species.width, species.depth))
        self.taken.remove(position)
        if footprint & self.taken or footprint - self.land.cells.keys():
            name = self._add(species, state="reception", ready=True)
            size = f"{species.width}×{species.depth} cells"
            return f"the {species.key}, {name}, now needs {size} and waits at reception"
        self.taken |= footprint
        best = max(species.habitats, key=lambda each: (each.survival, each.breeding), default=None)
        for cell in (self.land.cells[at] for at in footprint):
            cell.biome = best.biome if best else cell.biome
            cell.temperature = species.ideal_temperature
        name = self._add(
            species, state="placed", x=x, y=y, width=species.width, depth=species.depth
        )
        return f"the {species.key} stays, and is named {name}"

    def _add(self, species: Species, **traits: Any) -> str:
        """Each is its own origin, like a lab's animal."""
        number = len(self.animals) + 1
        name = self.names[(number - 1) % len(self.names)]
        identity = {"number": number, "species": species.key, "name": name}
        self.animals.append(identity | {"origin": f"lab {number}", "source": "lab"} | traits)
        return name

    def _free_cell(self) -> Position:
        """The nearest to the top row. Land that is full grows by a cell."""
        if not self.land.cells.keys() - self.taken:
            self._own(next(at for at in grid.growth() if at not in self.land.cells))
            self.report.append("A cell was added, as the land was full.")
        return min(self.land.cells.keys() - self.taken, key=lambda at: (at[1], at[0]))

    def _own(self, position: Position) -> None:
        biome = self.content.get(Biome, self.content.one(StartTuning).main_biome)
        self.land.cells.setdefault(
            position, CellState(0, 0, *position, biome.key, biome.temperature)
        )


def _position(key: str) -> Position:
    x, y = key.split("_")
    return int(x), int(y)


def _faults(old: OldSave, occupants: dict[Position, OldCell]) -> Iterator[tuple[str, str]]:
    width, height = old.game_state.grid.width, old.game_state.grid.height
    if width * height > MOST_CELLS:
        yield "game_state.grid", f"A zoo has at most {MOST_CELLS} cells, not {width * height}."
    for (x, y), cell in occupants.items():
        path = f"game_state.grid.cells.{x}_{y}"
        if x > width or y > height:
            yield path, f"It is outside the grid of {width}×{height}."
        if cell.kind in (_ANIMAL, _EGG) and cell.animal_id is None:
            yield path, "Its animalId is missing."


def _unknown_fields(old: OldSave) -> Iterator[str]:
    state = old.game_state
    parts: dict[str, OldPart] = {"": old, "game_state.": state, "game_state.grid.": state.grid}
    parts |= {f"game_state.grid.cells.{key}.": cell for key, cell in state.grid.cells.items()}
    for path, part in parts.items():
        for name, value in (part.model_extra or {}).items():
            yield f"LEFT OUT {path}{quoted(name)[1:-1]}, which means nothing here: {quoted(value)}."
