from apps.zoo.models.bloodlines import Coat, FirstBirth, StudbookEntry
from apps.zoo.models.content import BuildingKind, BuildingLevel, Danger, Species
from apps.zoo.models.habitats import DecorationKind, Fence, HabitatTuning, SpeciesNeeds
from apps.zoo.models.records import JournalEntry, LedgerLine
from apps.zoo.models.state import Animal, Building, Cell, Decoration, Pair, Zoo
from apps.zoo.models.tuning import (
    BreedingTuning,
    CareTuning,
    LandTuning,
    StartTuning,
    VisitorTuning,
)

__all__ = [
    "Animal",
    "BreedingTuning",
    "Building",
    "BuildingKind",
    "BuildingLevel",
    "CareTuning",
    "Cell",
    "Coat",
    "Danger",
    "Decoration",
    "DecorationKind",
    "Fence",
    "FirstBirth",
    "HabitatTuning",
    "JournalEntry",
    "LandTuning",
    "LedgerLine",
    "Pair",
    "Species",
    "SpeciesNeeds",
    "StartTuning",
    "StudbookEntry",
    "VisitorTuning",
    "Zoo",
]
