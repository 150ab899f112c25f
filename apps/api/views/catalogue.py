from typing import ClassVar

from apps.actions.context import PlayerContext
from apps.api.endpoints import Reading
from apps.api.serializers import bloodlines, catalogue
from apps.content.rules.catalogue import Spec
from apps.genetics.rules.content import Coat
from apps.world.rules.content import Biome
from apps.zoo.rules.content import BuildingKind, Species
from apps.zoo.rules.habitats.content import DecorationKind


class Table(Reading):
    spec: ClassVar[type[Spec]]
    many = True

    def read(self, player: PlayerContext) -> list[Spec]:
        return list(player.content.table(self.spec).values())


class ListSpecies(Table):
    """Every published species. Players may still own a retired one."""

    spec = Species
    gives = catalogue.Species


class ListCoats(Table):
    """Every published rare coat. The common one, which is dominant over all, has no row."""

    spec = Coat
    gives = bloodlines.Coat


class ListBiomes(Table):
    """Every published biome."""

    spec = Biome
    gives = catalogue.Biome


class ListBuildingKinds(Table):
    """The kinds of building, with their seven levels."""

    spec = BuildingKind
    gives = catalogue.BuildingKind


class ListDecorationKinds(Table):
    """Every published kind of decoration. A retired one cannot be bought."""

    spec = DecorationKind
    gives = catalogue.DecorationKind
