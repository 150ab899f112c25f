"""What must hold across the zoo's tables before they are published."""

from collections.abc import Iterator

from apps.content.rules.catalogue import Catalogue
from apps.content.rules.problems import Problem
from apps.core.rules.text import gettext_noop
from apps.world.rules.content import Biome
from apps.zoo.rules.comfort import comfort_on
from apps.zoo.rules.content import SHAPERS, BuildingKind, BuildingLevel, Danger, Species
from apps.zoo.rules.habitats.content import DecorationKind, Role, SpeciesNeeds
from apps.zoo.rules.state import CellState
from apps.zoo.rules.tuning import CareTuning, StartTuning


def building_levels(content: Catalogue) -> Iterator[Problem]:
    for level in content.table(BuildingLevel).values():
        if level.key != f"{level.building}_{level.level}":
            message = gettext_noop("The building and the level must match the key.")
            yield Problem(level.table, level.key, "level", message)
    for kind in content.table(BuildingKind).values():
        if kind.capacity == 0 and kind.key not in SHAPERS:
            message = gettext_noop("This building would be of no use.")
            yield Problem(kind.table, kind.key, "capacity", message)


def absence_promise(content: Catalogue) -> Iterator[Problem]:
    absence = content.one(CareTuning).absence_ticks
    for danger in content.table(Danger).values():
        if danger.ticks <= absence:
            message = gettext_noop(
                "A danger must last more than the {count} ticks before a holiday starts."
            )
            yield Problem(danger.table, danger.key, "ticks", message, {"count": absence})


def playable_start(content: Catalogue) -> Iterator[Problem]:
    start = content.one(StartTuning)
    if not suits_a_new_zoo(content, content.get(Species, start.species), start.main_biome):
        message = gettext_noop(
            "Choose a level-1 species of one cell, not retired, that breeds on the main biome."
        )
        yield Problem(start.table, start.key, "species", message)


def suits_a_new_zoo(content: Catalogue, species: Species, biome: str) -> bool:
    spread, natural = content.one(StartTuning).temperature_spread, content.get(Biome, biome)
    extremes = (
        comfort_on(content, species, [CellState(0, 0, 1, 1, biome, natural.temperature + off)])
        for off in (-spread, spread)
    )
    plain = not species.retired and species.level == species.width == species.depth == 1
    return plain and all(comfort.safe and comfort.fertility for comfort in extremes)


def needs_can_be_met(content: Catalogue) -> Iterator[Problem]:
    seen = set()
    for needs in content.offered(SpeciesNeeds):
        where, species = (needs.table, needs.key), content.get(Species, needs.species)
        if needs.species in seen:
            yield Problem(*where, "species", gettext_noop("This species already has its needs."))
        seen.add(needs.species)
        if any(content.get(DecorationKind, key).role != Role.ENRICHMENT for key in needs.liked):
            yield Problem(*where, "likes", gettext_noop("A species can only like enrichment."))
        if species.key in needs.friends:
            message = gettext_noop("A species cannot be its own companion.")
            yield Problem(*where, "companions", message)
