"""Animals with chosen genes, in a stored world where genes matter."""

from apps.content.queries import live_content
from apps.genetics.rules.heredity import Genome
from apps.zoo.operations.store import editing
from apps.zoo.queries import estate_of
from apps.zoo.rules import breeding, lodging
from apps.zoo.rules.state import PairState, Source, Whereabouts

# The tests' own tuning gives genes no effect.
LIVELY = {
    **{"mutation_chance": 0, "lab_carrier_chance": 0.5, "rescue_allele_chance": 0.5},
    **{"stature_appeal": 0.3, "stature_size": 0.2, "fertility_speed": 0.5, "hardiness_range": 0.5},
    **{"inbred_fertility": 2, "inbred_hardiness": 1.5},
    **{"two_stars": 13, "three_stars": 16, "four_stars": 21, "five_stars": 26},
}


def stud(zoo, *genome, species="rabbit", source=Source.LAB, **details):
    """An adult that is ready at reception. `genome` is its coat, what it carries and its genes."""
    with editing(zoo.pk) as edit:
        return lodging.add_animal(
            *(edit.estates[zoo.pk], edit.content, species, source, Whereabouts.RECEPTION),
            Genome(*genome),
            ready=True,
            **details,
        )


def baby_of(zoo, first, second):
    """Born at once by the game's rule, wherever its parents stand, and then grown."""
    with editing(zoo.pk) as edit:
        estate = edit.estates[zoo.pk]
        pairs = estate.pairs
        estate.pairs = [PairState(0, zoo.pk, first.id, second.id, 0, expecting=True)]
        breeding.deliver_waiting_babies(estate, live_content())
        estate.pairs, baby = pairs, estate.animals[-1]
        assert baby.first_parent_id == first.id
        lodging.send(estate, baby, Whereabouts.RECEPTION)
        baby.baby, baby.ready = False, True
    return estate_of(zoo.pk).animal(baby.id)
