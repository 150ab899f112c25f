"""Reminding a player who buys or parts with an animal of the missions that ask for it."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from apps.conservation.queries import entry_of, latest_programme
from apps.contracts.queries import open_contracts
from apps.contracts.rules.content import TAKES_AN_ANIMAL, ContractKind
from apps.contracts.rules.progress import fits, to_buy
from apps.pages.context import PageContext
from apps.wording.formats import local
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState


def species_asked_for(player: PageContext) -> set[str]:
    """Those that the zoo can keep, and whose purchase would help an open contract."""
    content, level = player.content, player.estate.zoo.research_level
    keys = (key for each in open_contracts(player.estate) for key in to_buy(content, each))
    return {key for key in keys if content.get(Species, key).level <= level}


def missions_that_want(player: PageContext, animal: AnimalState) -> list[str]:
    """A baby counts too: it can go once it is grown."""
    if animal.origin != player.estate.origin:
        return []
    return [*contracts_that_want(player, animal), *_programme(player, animal)]


def contracts_that_want(player: PageContext, animal: AnimalState) -> Iterator[str]:
    for contract in open_contracts(player.estate):
        if contract.task in TAKES_AN_ANIMAL and fits(contract, animal):
            name = local(player.content.get(ContractKind, contract.kind).name)
            yield _("The contract “{contract}” asks for such an animal.").format(contract=name)


def _programme(player: PageContext, animal: AnimalState) -> Iterator[str]:
    programme = latest_programme()
    if programme is None or animal.species not in programme.species:
        return
    if entry_of(player.zoo.pk, programme.id).points < programme.most_points:
        yield _("This week's programme would give you points for setting it free.")
