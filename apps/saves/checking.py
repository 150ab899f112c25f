"""What a well-formed save can still get wrong: its own references, and the content's."""

from collections.abc import Iterator

from apps.cities.rules.content import Campaign
from apps.content.rules.catalogue import Catalogue, Spec
from apps.core.rules.refusals import Refusal, attempt
from apps.equipment.rules.content import (
    THING_SPECS,
    Affix,
    Consumable,
    Effect,
    Element,
    Rarity,
    Slot,
    Stat,
    Status,
)
from apps.saves import genes
from apps.saves.faults import Faults, quoted
from apps.saves.format import Save
from apps.sprites.rules.avatars import Avatar
from apps.wording.messages import explain
from apps.world.rules.content import Biome
from apps.zoo.rules import founding, grid
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats.content import DecorationKind
from apps.zoo.rules.state import LODGED, Position, block

_SUBJECTS: dict[str, type[Spec]] = {Effect.ELEMENTAL_RESIST: Element, Effect.STATUS_INFLICT: Status}


def faults_of(save: Save, content: Catalogue) -> Faults:
    if isinstance(refusal := attempt(founding.clean_name, save.name), Refusal):
        yield "name", explain(refusal, content)
    for path, spec, key in _references(save):
        if key not in content.table(spec):
            yield path, f"This game's {spec.table} have no {quoted(key)}: publish it first."
    if sum(city.food_market for city in save.cities) > 1:
        yield "cities", "Only one can be the food_market."
    yield from _land(save)
    yield from _habitats(save)
    yield from _animals(save)
    yield from genes.faults_of(save, content)
    yield from _pairs(save)
    yield from _items(save)


def _references(save: Save) -> Iterator[tuple[str, type[Spec], str | None]]:
    if save.zoo.avatar:
        yield "zoo.avatar", Avatar, save.zoo.avatar
    for at, cell in enumerate(save.cells):
        yield f"cells[{at}].biome", Biome, cell.biome
    for at, decoration in enumerate(save.decorations):
        yield f"decorations[{at}].kind", DecorationKind, decoration.kind
    for key in save.zoo.unlocked_decorations:
        yield "zoo.unlocked_decorations", DecorationKind, key
    for at, animal in enumerate(save.animals):
        yield f"animals[{at}].species", Species, animal.species
    for at, entry in enumerate(save.studbook):
        yield f"studbook[{at}].species", Species, entry.species
    for at, city in enumerate(save.cities):
        if city.campaign:
            yield f"cities[{at}].campaign", Campaign, city.campaign
    for at, item in enumerate(save.items):
        yield f"items[{at}].base", THING_SPECS[item.base_type], item.base
        yield f"items[{at}].rarity", Rarity, item.rarity
        for roll in item.rolls:
            yield f"items[{at}].rolls", Affix, roll.affix
            if roll.effect in _SUBJECTS:
                yield f"items[{at}].rolls", _SUBJECTS[roll.effect], roll.subject
    yield from (("newborn_reserves", Species, key) for key in save.newborn_reserves)
    yield from (("supplies", Consumable, key) for key in save.supplies)


def _land(save: Save) -> Faults:
    land: set[Position] = set()
    for at, cell in enumerate(save.cells):
        if (cell.x, cell.y) in land:
            yield f"cells[{at}]", f"Cell {cell.x}_{cell.y} appears twice."
        land.add((cell.x, cell.y))
    for x, y in sorted(set(block(1, 1, grid.LAUNCH_WIDTH, grid.LAUNCH_DEPTH)) - land):
        yield "cells", f"Cell {x}_{y} is missing, and every zoo has it."
    for kind in sorted(set(grid.LAUNCH_ROW) - {each.kind for each in save.buildings}):
        yield "buildings", f"There is no {kind}, and every zoo has one."

    footprints = {f"buildings[{at}]": [(each.x, each.y)] for at, each in enumerate(save.buildings)}
    for at, decoration in enumerate(save.decorations):
        footprints[f"decorations[{at}]"] = [(decoration.x, decoration.y)]
    for at, animal in enumerate(save.animals):
        if animal.x and animal.y:
            footprints[f"animals[{at}]"] = [*block(animal.x, animal.y, animal.width, animal.depth)]
    occupants: dict[Position, str] = {}
    for path, footprint in footprints.items():
        for x, y in footprint:
            if (x, y) not in land:
                yield path, f"It stands on {x}_{y}, which is not one of the cells."
            elif occupants.setdefault((x, y), path) != path:
                yield path, f"It shares cell {x}_{y} with {occupants[x, y]}."


def _habitats(save: Save) -> Faults:
    names: dict[int, str] = {}
    for at, cell in enumerate(save.cells):
        path, name = f"cells[{at}].habitat_name", cell.habitat_name
        if name and not cell.habitat:
            yield path, "A cell with a habitat_name needs the number of its habitat."
        elif names.setdefault(cell.habitat, name) != name:
            first = quoted(names[cell.habitat])
            yield path, f"An earlier cell gives habitat {cell.habitat} the name {first}."


def _animals(save: Save) -> Faults:
    first_with = {animal.number: animal for animal in reversed(save.animals)}
    for at, animal in enumerate(save.animals):
        path, placed = f"animals[{at}]", animal.state == "placed"
        if first_with[animal.number] is not animal:
            yield path, f"Another animal has the number {animal.number}."
        if (animal.x is not None, animal.y is not None) != (placed, placed):
            yield path, "A placed animal has both x and y, and any other has neither."
        if animal.baby and animal.state in ("placed", "reception"):
            yield path, f"A baby cannot have the state {animal.state!r}."
        if animal.grown and not animal.baby:
            yield path, "Only a baby can be grown."
        if animal.ready and (animal.baby != animal.grown or animal.state not in LODGED):
            yield path, "Only an adult or a grown baby in the nursery or at reception can be ready."
        for parent in animal.parents:
            if parent not in first_with or parent == animal.number:
                yield f"{path}.parents", f"No other animal has the number {parent}."


def _pairs(save: Save) -> Faults:
    single = {each.number: each.species for each in save.animals if each.state == "placed"}
    for at, pair in enumerate(save.pairs):
        first, second = single.pop(pair.first, None), single.pop(pair.second, None)
        if first is None or first != second:
            yield f"pairs[{at}]", "A pair is two placed animals of one species, in no other pair."


def _items(save: Save) -> Faults:
    worn: set[str] = set()
    for at, item in enumerate(save.items):
        if (item.slot == Slot.WEAPON) != (item.base_type == "weapon"):
            yield f"items[{at}].slot", f"It is not a slot for the type {item.base_type!r}."
        if item.place == "worn":
            if item.slot in worn:
                yield f"items[{at}]", f"Another item is worn in the slot {item.slot!r}."
            worn.add(item.slot)
        for roll in item.rolls:
            if roll.effect == Effect.STAT and roll.subject not in list(Stat):
                yield f"items[{at}].rolls", f"There is no stat {quoted(roll.subject)}."
