"""Rabbits with chosen genes in a stored world, and their babies without the wait."""

from apps.genetics.rules.heredity import Genome
from apps.zoo.operations import actions
from apps.zoo.operations.store import editing
from apps.zoo.queries import estate_of
from apps.zoo.rules import lodging
from apps.zoo.rules.state import Whereabouts
from tests.support.game import STARTER_CELLS, give_animal, run_ticks

CARRIER = Genome("common", "albino")
# Every baby of these two is black, and carries albino.
BLACK, ALBINO = Genome("black", "black"), Genome("albino", "albino")


def rabbit(zoo, name, at=None, genome=None, **details):
    animal = give_animal(zoo, "rabbit", at, genome=genome or Genome(), **details)
    with editing(zoo.pk) as edit:
        edit.estates[zoo.pk].animal(animal.id).name = name
    return estate_of(zoo.pk).animal(animal.id)


def couple(zoo, first=None, second=None, **details):
    """Ada and Ben, paired, in place of the starters. The zoo's dice are fixed."""
    actions.grant(zoo.pk, coins=10_000, research=100)
    with editing(zoo.pk) as edit:
        estate = edit.estates[zoo.pk]
        estate.zoo.secret = "breeder"
        for starter in list(estate.animals):
            lodging.send(estate, starter, Whereabouts.SOLD)
    return [
        rabbit(zoo, name, at, genome, **details)
        for name, at, genome in zip(("Ada", "Ben"), STARTER_CELLS, (first, second), strict=True)
    ]


def next_baby(zoo):
    """Of the zoo's newest pair, born in a tick."""
    births = estate_of(zoo.pk).zoo.births
    for _ in range(20):
        with editing(zoo.pk) as edit:
            edit.estates[zoo.pk].pairs[-1].progress = 1
        run_ticks(1)
        if (estate := estate_of(zoo.pk)).zoo.births > births:
            return estate.animals[-1]
    raise AssertionError("no baby")


def rare_baby(zoo):
    """The common ones that come before it are sold."""
    while (baby := next_baby(zoo)).coat == "common":
        sell(zoo, baby)
    return baby


def sell(zoo, animal):
    with editing(zoo.pk) as edit:
        estate = edit.estates[zoo.pk]
        lodging.send(estate, estate.animal(animal.id), Whereabouts.SOLD)


def grow_up(zoo, baby):
    with editing(zoo.pk) as edit:
        edit.estates[zoo.pk].animal(baby.id).since -= 1000
