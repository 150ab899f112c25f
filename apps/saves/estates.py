"""A zoo's purse, land, buildings and animals: copied to a save, and put back from one."""

import dataclasses
from collections.abc import Iterator
from typing import Any

from apps.content.rules.catalogue import Catalogue
from apps.game.rules.messages import GameEvent, GameReason
from apps.lifecycle.steps import Sections
from apps.saves import genes
from apps.saves.format import (
    BORN_HERE,
    Save,
    SavedAnimal,
    SavedBuilding,
    SavedCell,
    SavedDecoration,
    SavedPair,
    SavedStudbookEntry,
    SavedZoo,
)
from apps.saves.origins import Origins
from apps.world.rules.calendar import date_at
from apps.world.rules.content import MapTuning
from apps.zoo.operations.store import Editing
from apps.zoo.rules import founding, lodging, purse
from apps.zoo.rules.content import Danger
from apps.zoo.rules.habitats.layout import suits_its_ground
from apps.zoo.rules.state import (
    NO_TENURE,
    AnimalState,
    BuildingState,
    CellState,
    DecorationState,
    Estate,
    PairState,
    StudbookState,
    Whereabouts,
)

_NOT_PLAIN_COPIES = (
    "number",
    "origin",
    "came_back",
    "bred_elsewhere",
    "parents",
    "dangers",
    "respites",
)


def describe(estate: Estate, avatar: str, secrets: bool) -> Sections:
    clock = estate.zoo.clock
    numbers = {animal.id: number for number, animal in enumerate(estate.animals, start=1)}
    return {
        "zoo": SavedZoo.copied_from(estate.zoo, clock, avatar=avatar),
        "cells": [SavedCell.copied_from(cell) for cell in estate.cells.values()],
        "buildings": [SavedBuilding.copied_from(building) for building in estate.buildings],
        "decorations": [SavedDecoration.copied_from(each) for each in estate.decorations],
        "animals": list(_saved_animals(estate, numbers, secrets)),
        "pairs": [
            SavedPair.copied_from(
                pair, clock, first=numbers[pair.first_id], second=numbers[pair.second_id]
            )
            for pair in estate.pairs
        ],
        "studbook": [SavedStudbookEntry.copied_from(each) for each in estate.studbook.values()],
    }


def rebuild(estate: Estate, edit: Editing, save: Save, same_zoo: bool) -> list[str]:
    report = [*_restore_the_zoo(estate, edit, save), *genes.report_on(save)]
    zoo = estate.zoo
    estate.cells = {(c.x, c.y): CellState(0, zoo.id, **c.columns()) for c in save.cells}
    estate.buildings = [BuildingState(0, zoo.id, **each.columns()) for each in save.buildings]
    estate.decorations = [DecorationState(0, zoo.id, **each.columns()) for each in save.decorations]
    estate.studbook = {
        (each.species, each.coat): StudbookState(0, zoo.id, **each.columns())
        for each in save.studbook
    }
    origins = Origins(estate, save, same_zoo)
    animals = {
        each.number: _add_animal(estate, edit.content, each, origins) for each in save.animals
    }
    report += genes.tell_copies_apart(estate)
    genes.trace_pedigrees(save, animals)
    for animal in estate.animals:
        report += _bring_in(estate, animal)

    # Parents and pairs need the animals' ids, and a review before that would pair them afresh.
    everyone = list(edit.estates.values())
    edit.store.save(everyone, edit.tick)
    for saved in save.animals:
        child, parents = animals[saved.number], [animals[each].id for each in saved.parents]
        child.first_parent_id, child.second_parent_id = [*parents, None, None][:2]
    for pair in save.pairs:
        partners = animals[pair.first].id, animals[pair.second].id
        progress = pair.columns(zoo.clock, "first", "second")
        estate.pairs.append(PairState(0, zoo.id, *partners, **progress))
    return report


def warnings(estate: Estate, content: Catalogue) -> Iterator[str]:
    for animal in estate.animals:
        for cause in animal.dangers:
            danger = content.get(Danger, cause).name.en
            yield f"{animal.name} ({animal.species}) is in danger: {danger}."
    for each in estate.decorations:
        if not suits_its_ground(estate, content, each):
            yield f"The {each.kind} on {each.x}_{each.y} does nothing on that cell's biome."


def _saved_animals(
    estate: Estate, numbers: dict[int, int], secrets: bool
) -> Iterator[dict[str, Any]]:
    """An origin holds zoos' serial numbers, so it is renamed after its first animal."""
    clock, origins = estate.zoo.clock, {estate.origin: BORN_HERE}
    for animal in estate.animals:
        number, parents = numbers[animal.id], (animal.first_parent_id, animal.second_parent_id)
        copied = SavedAnimal.copied_from(
            animal,
            clock,
            number=number,
            origin=origins.setdefault(animal.origin, f"{animal.origin.split()[0]} {number}"),
            bred_elsewhere=animal.origin == estate.origin and animal.first_tenure == NO_TENURE,
            parents=[numbers[parent] for parent in parents if parent in numbers],
            dangers={
                cause: {"began": began - clock, "ends": ends - clock}
                for cause, (began, ends) in sorted(animal.dangers.items())
            },
            respites={
                cause: {"since": since - clock, "ticks_left": left}
                for cause, (since, left) in sorted(animal.respites.items())
            },
        )
        yield genes.as_saved(animal, copied, secrets)


def _restore_the_zoo(estate: Estate, edit: Editing, save: Save) -> Iterator[str]:
    purse.book_the_day(estate)
    purse.receive(estate, save.zoo.coins + save.escrow - estate.zoo.coins, GameReason.IMPORTED_SAVE)
    purse.change_research(estate, save.zoo.research - estate.zoo.research, GameReason.IMPORTED_SAVE)
    purse.change_prestige(estate, save.zoo.prestige - estate.zoo.prestige, GameReason.IMPORTED_SAVE)
    if save.escrow:
        yield f"The {save.escrow} Dollawrs that the save had in escrow are back in its purse."
    started_over_at = estate.zoo.started_over_at
    founding.clear(estate)
    estate.zoo = dataclasses.replace(
        estate.zoo,
        started_over_at=started_over_at,
        season=date_at(edit.content, edit.tick).seasons_gone,
        **save.zoo.columns(estate.zoo.clock, "avatar", "coins", "research", "prestige"),
    )
    if estate.zoo.map_level > (most := edit.content.one(MapTuning).most_steps):
        yield f"The map keeps {most} of its {estate.zoo.map_level} enlargements: this game's most."
        estate.zoo.map_level = most
    estate.record(GameEvent.SAVE_IMPORTED)


def _add_animal(
    estate: Estate, content: Catalogue, saved: SavedAnimal, origins: Origins
) -> AnimalState:
    zoo = estate.zoo
    zoo.animals_received += 1
    animal = AnimalState(
        0,
        zoo.id,
        zoo.animals_received,
        dangers={
            cause: [zoo.clock + danger.began, zoo.clock + danger.ends]
            for cause, danger in saved.dangers.items()
        },
        respites={
            cause: [zoo.clock + respite.since, respite.ticks_left]
            for cause, respite in saved.respites.items()
        },
        **origins.columns(saved, zoo.animals_received),
        **saved.columns(zoo.clock, *_NOT_PLAIN_COPIES, *genes.FIELDS),
    )
    genes.restore(zoo, content, animal, saved)
    estate.animals.append(animal)
    return animal


def _bring_in(estate: Estate, animal: AnimalState) -> Iterator[str]:
    """Lots and roads belong to the world that the save was made in."""
    if animal.state in (Whereabouts.WON, Whereabouts.TRANSIT):
        lodging.send(estate, animal, Whereabouts.WAITING)
        yield f"{animal.name} ({animal.species}) was on its way, and has arrived."
    if animal.listed:
        animal.listed = False
        yield f"{animal.name} ({animal.species}) is no longer up for auction."
