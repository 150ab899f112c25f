from apps.api.endpoints import Action
from apps.api.serializers.catalogue import DecorationKind
from apps.api.serializers.habitats import (
    Decoration,
    HabitatName,
    Moved,
    NewDecoration,
    OwnHabitat,
    Rearrangement,
    Removal,
)
from apps.social.operations import naming
from apps.zoo.operations import habitats


class Rearrange(Action):
    """Move an animal, building or decoration for free. It swaps with what stands on x, y."""

    operation = habitats.rearrange
    takes = Rearrangement
    gives = Moved


class Decorate(Action):
    """Buy a decoration, for a free cell of a biome that it can stand on."""

    operation = habitats.decorate
    takes = NewDecoration
    gives = Decoration


class RemoveDecoration(Action):
    """Take a decoration away, for part of what it cost."""

    operation = habitats.remove_decoration
    gives = Removal


class UnlockDecoration(Action):
    """Spend research points, once, to be able to buy this kind of decoration."""

    operation = habitats.unlock_decoration
    gives = DecorationKind


class NameHabitat(Action):
    """Give a habitat a name, which it keeps as it changes shape."""

    operation = naming.name_habitat
    takes = HabitatName
    gives = OwnHabitat
