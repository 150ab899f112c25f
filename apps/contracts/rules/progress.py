"""How far a zoo has got with a contract."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property

from apps.cities.rules.deals import CityRelationsState
from apps.content.rules.catalogue import Catalogue
from apps.contracts.rules.content import TAKES_AN_ANIMAL, Task
from apps.contracts.rules.state import ContractState
from apps.core.rules.numbers import round_down
from apps.core.rules.refusals import why_not
from apps.zoo.rules import lodging
from apps.zoo.rules.habitats.content import HabitatTuning, needs_of
from apps.zoo.rules.habitats.layout import Layout, survey
from apps.zoo.rules.state import AnimalState, Estate


@dataclass(frozen=True)
class Facts:
    """A zoo as its patrons see it. `campaigns` holds the ids of the cities where it has one."""

    estate: Estate
    content: Catalogue
    relations: CityRelationsState
    campaigns: Collection[int] = ()

    @cached_property
    def layout(self) -> Layout:
        return self.estate.last_survey or survey(self.estate, self.content)

    @property
    def thriving_habitats(self) -> int:
        least, layout = self.content.one(HabitatTuning).thriving_welfare, self.layout
        return sum(round(layout.welfare_in(each)) >= least for each in layout.exhibits.values())

    def animals_tested(self, species: str) -> int:
        return sum(each.tested for each in self.estate.placed if each.species == species)

    def best_welfare(self, species: str) -> int:
        herd = (each for each in self.estate.placed if each.species == species)
        return round(max((self.layout.residents[a.serial].welfare for a in herd), default=0))

    def largest_herd(self, species: str) -> int:
        herds = (each.conditions.herds.get(species, 0) for each in self.layout.exhibits.values())
        return max(herds, default=0)

    def has_companions(self, species: str) -> bool:
        friends = needs_of(self.content, species).friends
        herds = (each.conditions.herds for each in self.layout.exhibits.values())
        return any(species in each and not friends.isdisjoint(each) for each in herds)

    def safely_shown(self, species: str) -> int:
        return sum(each.species == species and not each.dangers for each in self.estate.placed)


def fits(contract: ContractState, animal: AnimalState) -> bool:
    """By what anyone can see."""
    looks_right = contract.coat in ("", animal.coat) and animal.stars >= contract.stars
    return animal.species == contract.species and looks_right


def to_buy(content: Catalogue, contract: ContractState) -> Collection[str]:
    """The species of which one from a lab would do."""
    if contract.task == Task.COMPANIONS:
        return needs_of(content, contract.species).friends
    return [contract.species] if contract.task in (Task.NEW_SPECIES, Task.HERD) else []


def animals_for(facts: Facts, contract: ContractState) -> list[AnimalState]:
    """Those that could be handed over now, the easiest to spare first."""
    estate = facts.estate
    found = (
        animal
        for animal in (estate.animals if contract.task in TAKES_AN_ANIMAL else ())
        if fits(contract, animal)
        and not why_not(lodging.require_own_breeding, estate, facts.content, animal)
    )
    return lodging.easiest_to_spare(estate, found)


_COUNTS: dict[str, Callable[[Facts, ContractState], int]] = {
    Task.DECIDE: lambda facts, contract: contract.target,
    **dict.fromkeys(TAKES_AN_ANIMAL, lambda facts, contract: len(animals_for(facts, contract))),
    Task.BIRTHS: lambda facts, contract: facts.estate.zoo.births - contract.start,
    Task.GENE_TESTS: lambda facts, contract: facts.animals_tested(contract.species),
    Task.WELFARE: lambda facts, contract: facts.best_welfare(contract.species),
    Task.INSPECTION: lambda facts, contract: facts.thriving_habitats,
    Task.HERD: lambda facts, contract: facts.largest_herd(contract.species),
    Task.NEW_SPECIES: lambda facts, contract: facts.safely_shown(contract.species),
    Task.COMPANIONS: lambda facts, contract: int(facts.has_companions(contract.species)),
    Task.VISITORS: lambda facts, contract: facts.estate.zoo.admitted_total - contract.start,
    Task.CAMPAIGN: lambda facts, contract: int(contract.site_id in facts.campaigns),
    Task.FOOD_AID: lambda facts, contract: round_down(facts.estate.zoo.food_stock),
    Task.RESEARCH: lambda facts, contract: facts.estate.zoo.research,
    Task.EXPEDITION: lambda facts, contract: int(contract.found),
}


def progress_of(facts: Facts, contract: ContractState) -> int:
    """From 0 to its target."""
    return min(contract.target, _COUNTS[contract.task](facts, contract))


def is_met(facts: Facts, contract: ContractState) -> bool:
    return progress_of(facts, contract) >= contract.target
