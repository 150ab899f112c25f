"""What a player does as a breeder. `trade` marks favourites, since that can end a lot."""

from apps.zoo.operations.actions import carry_out
from apps.zoo.rules import bloodlines, breeding
from apps.zoo.rules.state import AnimalState


def name_animal(zoo_id: int, animal_id: int, name: str) -> AnimalState:
    return carry_out(zoo_id, bloodlines.plan_naming, animal_id, name)


def meet_newborn(zoo_id: int, animal_id: int) -> AnimalState:
    return carry_out(zoo_id, bloodlines.plan_meeting, animal_id)


def reveal_genes(zoo_id: int, animal_id: int) -> AnimalState:
    return carry_out(zoo_id, bloodlines.plan_gene_test, animal_id)


def choose_mate(zoo_id: int, animal_id: int, mate_id: int) -> AnimalState:
    return carry_out(zoo_id, breeding.plan_pairing, animal_id, mate_id)
