"""Short ways to reach a situation in a stored world."""

from apps.game.operations.sign_up import sign_up
from apps.game.operations.tick import run_tick
from apps.zoo.models import Zoo
from apps.zoo.operations import actions
from apps.zoo.operations.store import editing
from apps.zoo.queries import estate_of
from apps.zoo.rules import lodging
from apps.zoo.rules.state import Source, Whereabouts

PASSWORD = "a long enough password"
# Side by side, and of the main biome in every launch layout.
STARTER_CELLS = (3, 2), (4, 2)


def new_zoo(player, name=None):
    return Zoo.objects.get(owner=sign_up(player, PASSWORD, name or f"{player}'s zoo"))


def run_ticks(count):
    for _ in range(count):
        run_tick()


def place_starters(zoo):
    starters = estate_of(zoo.pk).animals[:2]
    return [
        actions.place_animal(zoo.pk, animal.id, *cell)
        for animal, cell in zip(starters, STARTER_CELLS, strict=True)
    ]


def building(zoo, kind):
    return next(each for each in estate_of(zoo.pk).buildings if each.kind == kind)


def give_animal(zoo, species, at=None, source=Source.LAB, **details):
    """An adult that is ready at reception, or placed `at` a cell."""
    with editing(zoo.pk) as edit:
        animal = lodging.add_animal(
            edit.estates[zoo.pk],
            edit.content,
            species,
            source,
            Whereabouts.RECEPTION,
            ready=True,
            **details,
        )
    return actions.place_animal(zoo.pk, animal.id, *at) if at else animal
