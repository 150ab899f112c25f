"""What a player does as a breeder."""

from apps.zoo.operations.actions import carry_out
from apps.zoo.rules import bloodlines, breeding
from apps.zoo.rules.state import AnimalState


def name_animal(zoo_id: int, animal_id: int, name: str) -> AnimalState:
    return carry_out(zoo_id, bloodlines.plan_naming, animal_id, name)


def meet_newborn(zoo_id: int, animal_id: int) -> AnimalState:
    return carry_out(zoo_id, bloodlines.plan_meeting, animal_id)


def set_favourite(zoo_id: int, animal_id: int, favourite: bool) -> AnimalState:
    return carry_out(zoo_id, bloodlines.plan_favourite, animal_id, favourite)


def reveal_genes(zoo_id: int, animal_id: int) -> AnimalState:
    return carry_out(zoo_id, bloodlines.plan_gene_test, animal_id)


def choose_mate(zoo_id: int, animal_id: int, mate_id: int) -> AnimalState:
    return carry_out(zoo_id, breeding.plan_pairing, animal_id, mate_id)
