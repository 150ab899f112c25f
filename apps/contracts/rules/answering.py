"""Answering a contract that is met."""

from dataclasses import dataclass
from typing import NamedTuple

from apps.cities.rules.messages import CityNews
from apps.content.rules.catalogue import Catalogue
from apps.contracts.rules.content import TAKES_AN_ANIMAL, ContractTuning, Gift, Task
from apps.contracts.rules.messages import ContractEvent, ContractReason, ContractRefusal
from apps.contracts.rules.progress import Facts, fits, is_met
from apps.contracts.rules.state import ContractState, Reward
from apps.core.rules.refusals import Refusal
from apps.genetics.rules import coats, heredity
from apps.genetics.rules.content import COMMON
from apps.prestige.rules.ranks import honour
from apps.trade.rules import trucks
from apps.world.rules.geometry import Spot
from apps.zoo.rules import lodging, purse
from apps.zoo.rules.habitats import decorating
from apps.zoo.rules.state import AnimalState, Estate, Source, Whereabouts


class Sender(NamedTuple):
    """The patron's city or lab."""

    name: str
    spot: Spot


def rewards_of(facts: Facts, contract: ContractState) -> list[Reward]:
    """As they would be paid now: prestige stands in for what the zoo has already."""
    consolation, rewards = facts.content.one(ContractTuning).consolation, []
    for each in contract.rewards:
        reward = each
        if reward.relation and contract.site_id in facts.relations.twins:
            reward = reward._replace(relation=0, prestige=reward.prestige + consolation)
        if reward.decoration in facts.estate.zoo.unlocked_decorations:
            reward = reward._replace(decoration=None, prestige=reward.prestige + consolation)
        rewards.append(reward)
    return rewards


@dataclass(frozen=True)
class Fulfilment:
    facts: Facts
    contract: ContractState
    reward: Reward
    animal: AnimalState | None

    def apply(self, estate: Estate, sender: Sender) -> AnimalState | None:
        """Returns the animal given, if any, which then waits for a truck."""
        contract, reward, content = self.contract, self.reward, self.facts.content
        contract.answer = reward.answer
        self._hand_in(estate, sender)
        estate.record(ContractEvent.CONTRACT_DONE, contract=contract.kind, points=reward.prestige)
        purse.receive(estate, reward.coins, ContractReason.CONTRACT)
        purse.change_research(estate, reward.research, ContractReason.CONTRACT)
        honour(estate, content, reward.prestige, ContractReason.CONTRACT)
        if reward.decoration:
            decorating.unlock(estate, reward.decoration)
        if reward.relation and self.facts.relations.befriend(contract.site_id, reward.relation):
            estate.record(CityNews.CITY_TWINNED, site=sender.name)
        return _entrust(estate, content, reward, sender) if reward.species else None

    def _hand_in(self, estate: Estate, sender: Sender) -> None:
        purse.change_research(estate, -self.contract.research_asked, ContractReason.CONTRACT)
        if self.contract.task == Task.FOOD_AID:
            estate.zoo.food_stock = max(0, estate.zoo.food_stock - self.contract.target)
        if self.animal:
            lodging.send(estate, self.animal, Whereabouts.RELEASED)
            estate.record(ContractEvent.HANDED_OVER, site=sender.name, **self.animal.named)


def plan_answer(
    facts: Facts, contract: ContractState, answer: str, animal_id: int | None = None
) -> Fulfilment:
    estate = facts.estate
    if not contract.is_open(estate.zoo.clock):
        raise Refusal(ContractRefusal.CONTRACT_CLOSED)
    reward = next((each for each in rewards_of(facts, contract) if each.answer == answer), None)
    if reward is None:
        raise Refusal(ContractRefusal.UNKNOWN_ANSWER)
    animal = None if animal_id is None else _to_hand_over(facts, contract, animal_id)
    if not is_met(facts, contract):
        raise Refusal(ContractRefusal.CONTRACT_NOT_MET)
    if contract.task in TAKES_AN_ANIMAL and animal is None:
        raise Refusal(ContractRefusal.ANIMAL_NEEDED)
    purse.require_coins(estate, -reward.coins)
    if reward.species:
        trucks.require_short_queue(estate)
    return Fulfilment(facts, contract, reward, animal)


def _to_hand_over(facts: Facts, contract: ContractState, animal_id: int) -> AnimalState:
    if contract.task not in TAKES_AN_ANIMAL:
        raise Refusal(ContractRefusal.NO_ANIMAL_NEEDED)
    animal = facts.estate.animal(animal_id)
    if not fits(contract, animal):
        raise Refusal(ContractRefusal.NOT_AS_ASKED, **animal.named)
    lodging.require_own_breeding(facts.estate, facts.content, animal)
    return animal


def _entrust(estate: Estate, content: Catalogue, reward: Reward, sender: Sender) -> AnimalState:
    """It counts as rescued, so it is outside blood."""
    regional = coats.regional_coats(content, reward.species, sender.spot)
    genome = heredity.of_the_wild(content, regional, lodging.dice_for_genes(estate))
    if tested := reward.gift == Gift.BLOODLINE:
        genome = genome._replace(coat=COMMON, carried=reward.coat)
    animal = lodging.add_animal(
        estate, content, reward.species, Source.RESCUE, Whereabouts.WON, genome, tested=tested
    )
    estate.record(ContractEvent.ENTRUSTED, site=sender.name, **animal.named)
    return animal
