"""What a contract asks, as a sentence."""

from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.contracts.rules.content import Task
from apps.contracts.rules.state import ContractState
from apps.genetics.rules.content import Coat
from apps.wording.formats import figure, local
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats.content import needs_of


def task_of(content: Catalogue, contract: ContractState, city: str, zone: str) -> str:
    sentences: dict[str, str] = {
        Task.DECIDE: _("The choice is yours."),
        Task.SUPPLY: _("{species}: hand over one that was born in your zoo."),
        Task.SUPPLY_STARS: _(
            "{species}: hand over one born in your zoo, with {stars} stars or more."
        ),
        Task.SUPPLY_COAT: _("{species}: hand over one born in your zoo, with this coat: {coat}."),
        Task.BIRTHS: _("Welcome new babies to your zoo: {count}."),
        Task.GENE_TESTS: _("{species}: show {count} whose genes are tested."),
        Task.WELFARE: _("{species}: bring the welfare of one up to {count}."),
        Task.INSPECTION: _("Show your thriving habitats: {count}."),
        Task.HERD: _("{species}: have {count} in one habitat."),
        Task.NEW_SPECIES: _("{species}: put one on the ground, out of danger."),
        Task.COMPANIONS: _("{species}: share its habitat with a companion ({companions})."),
        Task.VISITORS: _("Admit {count} more visitors."),
        Task.CAMPAIGN: _("Have a campaign running in {city}."),
        Task.FOOD_AID: _("Give {count} rations from your stock."),
        Task.RESEARCH: _("Give {count} research points."),
        Task.EXPEDITION: _("Win every fight of an expedition to {zone}."),
    }
    friends = needs_of(content, contract.species).friends if contract.species else ()
    return sentences[contract.task].format(
        species=contract.species and _name(content, contract.species),
        companions=", ".join(sorted(_name(content, each) for each in friends)),
        coat=contract.coat and local(content.get(Coat, contract.coat).name),
        stars=contract.stars,
        count=figure(contract.target),
        city=city,
        zone=zone,
    )


def _name(content: Catalogue, species: str) -> str:
    return local(content.get(Species, species).name)
