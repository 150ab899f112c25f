"""What a bot does for prestige. It goes out of its way for none of it."""

from collections.abc import Iterator, Sequence

from apps.bots.rules import selecting
from apps.bots.rules.merits import has_rare_blood
from apps.bots.rules.moves import Move, MoveKind
from apps.bots.rules.outlook import Outlook
from apps.conservation.rules import releasing
from apps.conservation.rules.content import ProgrammeTuning
from apps.conservation.rules.programmes import ProgrammeState
from apps.contracts.rules.content import TAKES_AN_ANIMAL
from apps.contracts.rules.progress import Facts, animals_for, is_met
from apps.contracts.rules.state import ContractState
from apps.prestige.rules import giving
from apps.prestige.rules.content import PrestigeTuning
from apps.zoo.rules.state import AnimalState


def answers(outlook: Outlook, facts: Facts, contracts: Sequence[ContractState]) -> Iterator[Move]:
    """For the most prestige, but never at a cost, nor for an animal that it has no plan for."""
    for contract in contracts:
        plain = [each for each in contract.rewards if each.coins >= 0 and not each.species]
        if not (plain and is_met(facts, contract)):
            continue
        answer = max(plain, key=lambda each: each.prestige).answer
        if contract.task not in TAKES_AN_ANIMAL:
            yield Move(MoveKind.ANSWER_CONTRACT, (contract.id, answer))
        for animal in animals_for(facts, contract):
            if is_spare(outlook, animal):
                yield Move(MoveKind.ANSWER_CONTRACT, (contract.id, answer, animal.id))
                break


def share_so_far(outlook: Outlook, programme: ProgrammeState) -> float:
    """Its points are spread over the week, so that the world's goal is not met on the first day."""
    left = (programme.ends_at - outlook.tick - 1) / outlook.content.one(PrestigeTuning).week_ticks
    return outlook.content.one(ProgrammeTuning).bot_points * (1 - max(0, left))


def releases(outlook: Outlook, programme: ProgrammeState) -> Iterator[Move]:
    for animal in releasing.animals_for(outlook.estate, outlook.content, programme):
        if is_spare(outlook, animal):
            yield Move(MoveKind.RELEASE, (animal.id,))


def gifts(outlook: Outlook, given: giving.GivingState) -> Iterator[Move]:
    """Only what it will not miss: a tick's takings, or pocket money in research points."""
    zoo, share = outlook.estate.zoo, outlook.tuning.pocket_money
    if giving.next_donation(outlook.content, given).coins <= zoo.hourly_takings:
        yield Move(MoveKind.DONATE)
    if giving.next_study(outlook.content, given).points <= zoo.research * share:
        yield Move(MoveKind.PUBLISH_STUDY)


def is_spare(outlook: Outlook, animal: AnimalState) -> bool:
    """A plain one, beyond a full herd."""
    if animal.footprint or animal.precious or has_rare_blood(animal):
        return False
    full = len(outlook.herd_of(animal.species)) > outlook.herd_size(animal.species)
    return full and animal is not selecting.heirs(outlook).get(animal.species)
