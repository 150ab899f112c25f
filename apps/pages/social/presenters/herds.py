"""The animals that a zoo has on show."""

from collections import defaultdict
from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules.content import COMMON
from apps.pages.drawing import art
from apps.pages.genes import Genes, looks
from apps.trade.rules.matching import mates_for
from apps.wording.formats import local
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState, Estate

_FINEST_SHOWN = 12
_MATES_NAMED = 3


@dataclass(frozen=True)
class Resident:
    """`mates` names some of the visitor's animals that it could breed with."""

    name: str
    portrait: art.Portrait
    genes: Genes
    listed: bool
    mates: str


@dataclass(frozen=True)
class Herd:
    key: str
    name: str
    portrait: art.Portrait
    size: int
    finest: list[Resident]

    @property
    def others(self) -> int:
        return self.size - len(self.finest)

    @property
    def has_a_mate(self) -> bool:
        return any(resident.mates for resident in self.finest)


def herds_of(content: Catalogue, grounds: Estate, visitor: Estate | None = None) -> list[Herd]:
    """The largest first. A visitor sees coats and stars, and no test's result."""
    herds: dict[str, list[AnimalState]] = defaultdict(list)
    for animal in sorted(grounds.placed, key=lambda each: (each.coat == COMMON, -each.stars)):
        herds[animal.species].append(animal)
    return [
        Herd(
            key,
            local(content.get(Species, key).name),
            art.animal_portrait(content, animals[0]),
            len(animals),
            [_resident(content, animal, visitor) for animal in animals[:_FINEST_SHOWN]],
        )
        for key, animals in sorted(herds.items(), key=lambda herd: -len(herd[1]))
    ]


def _resident(content: Catalogue, animal: AnimalState, visitor: Estate | None) -> Resident:
    mates = mates_for(visitor, content, animal) if visitor else []
    names = [mate.name for mate in mates[:_MATES_NAMED]] + ["…"] * (len(mates) > _MATES_NAMED)
    return Resident(
        animal.name,
        art.animal_portrait(content, animal),
        looks(content, animal.coat, animal.stars),
        animal.listed,
        ", ".join(names),
    )
