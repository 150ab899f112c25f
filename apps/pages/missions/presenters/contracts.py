"""A zoo's open contracts, as letters."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.contracts import queries
from apps.contracts.rules.answering import plan_answer, rewards_of
from apps.contracts.rules.content import TAKES_AN_ANIMAL, Answer, ContractKind, Task
from apps.contracts.rules.offering import ticks_to_next_offers
from apps.contracts.rules.progress import Facts, animals_for, progress_of
from apps.contracts.rules.state import ContractState, Reward
from apps.contracts.wording import task_of
from apps.core.rules.refusals import attempt
from apps.genetics.rules.content import COMMON
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.genes import genes_of
from apps.pages.missions.presenters.rewards import Chip, chips_of, cost_of
from apps.pages.needs import FreeGround, free_ground
from apps.pages.parts import Link, Meter, out_of
from apps.pages.zoo.selection import Selection, Tool
from apps.trade.rules.content import LabKind
from apps.wording.formats import local
from apps.world.models import Site
from apps.world.rules.content import SiteKind
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import AnimalState


@dataclass(frozen=True)
class Choice:
    """`ground` is for the animal that it brings. It has no `action` until the contract is met."""

    label: str
    chips: list[Chip]
    ground: FreeGround | None
    price: int
    action: Action | None


@dataclass(frozen=True)
class Letter:
    """`animals` are those that could be handed over, by id."""

    id: int
    kind: ContractKind
    patron: str
    portrait: art.Portrait
    ticks_left: int
    task: str
    subject: art.Portrait | None
    meter: Meter | None
    met: bool
    hint: str
    link: Link | None
    animals: Mapping[int, str]
    choices: list[Choice]


@dataclass(frozen=True)
class Reply:
    """A patron's, to the answer that the player has just given."""

    id: int
    kind: ContractKind
    patron: str
    portrait: art.Portrait
    answer: Answer


@dataclass(frozen=True)
class Desk:
    reply: Reply | None
    letters: list[Letter]
    ticks_to_next: int


def desk(player: PageContext, answered: int | None) -> Desk:
    """In the order of their ends, so that no letter moves while the player reads it."""
    contracts = queries.open_contracts(player.estate)
    facts = queries.facts_of(player.estate, player.content, player.tick)
    sites = queries.sites_of(contracts)
    letters = [_letter(player, facts, each, sites) for each in contracts]
    reply = _reply(player, answered) if answered else None
    return Desk(reply, letters, ticks_to_next_offers(player.estate.zoo, player.content))


def _reply(player: PageContext, contract_id: int) -> Reply | None:
    content = player.content
    for contract in queries.recent_contracts(player.estate):
        if contract.id == contract_id and contract.answer:
            site = queries.sites_of([contract])[contract.site_id]
            kind = content.get(ContractKind, contract.kind)
            answer = content.get(Answer, contract.answer)
            return Reply(contract.id, kind, *_patron(player, site), answer)
    return None


def _letter(
    player: PageContext, facts: Facts, contract: ContractState, sites: Mapping[int, Site]
) -> Letter:
    content, site = player.content, sites[contract.site_id]
    progress, animals = progress_of(facts, contract), animals_for(facts, contract)
    met = progress >= contract.target
    patron, portrait = _patron(player, site)
    species, coat = contract.species, contract.coat or COMMON
    meter = Meter(_("Progress"), progress / contract.target, out_of(progress, contract.target))
    return Letter(
        contract.id,
        content.get(ContractKind, contract.kind),
        patron,
        portrait,
        ticks_left=contract.ends_at - player.estate.zoo.clock,
        task=task_of(content, contract, site.name, _zone_name(contract, sites)),
        subject=art.species_portrait(content, species, coat=coat) if species else None,
        meter=meter if contract.target > 1 else None,
        met=met,
        hint="" if met else _hint(player, contract),
        link=None if met else _link(player, contract),
        animals={each.id: _described(player, each) for each in animals},
        choices=[
            _choice(player, facts, contract, reward, animals, met)
            for reward in rewards_of(facts, contract)
        ],
    )


def _zone_name(contract: ContractState, sites: Mapping[int, Site]) -> str:
    return sites[contract.zone_id].name if contract.zone_id else ""


def _patron(player: PageContext, site: Site) -> tuple[str, art.Portrait]:
    content = player.content
    if site.kind == SiteKind.CITY:
        return _("The mayor, {site}").format(site=site.name), art.mayor_portrait(content)
    sprite = content.get(LabKind, site.lab.kind).technician_sprite
    return _("The technician, {site}").format(site=site.name), art.portrait(content, sprite)


def _choice(
    player: PageContext,
    facts: Facts,
    contract: ContractState,
    reward: Reward,
    animals: list[AnimalState],
    met: bool,
) -> Choice:
    content, price = player.content, max(0, -reward.coins)
    plan = attempt(plan_answer, facts, contract, reward.answer, animals[0].id if animals else None)
    url, cost = reverse("answer_contract", args=[contract.id]), cost_of(contract, reward)
    return Choice(
        local(content.get(Answer, reward.answer).name),
        list(chips_of(facts, contract, reward)),
        free_ground(player, content.get(Species, reward.species)) if reward.species else None,
        price,
        player.action(url, plan, price or None, cost=cost, key=reward.answer) if met else None,
    )


def _described(player: PageContext, animal: AnimalState) -> str:
    genes = genes_of(player.content, animal)
    notes = [animal.name, genes.stars.lit]
    if genes.rare:
        notes.append(genes.coat)
    if player.estate.pair_of(animal):
        notes.append(_("in a pair"))
    return " · ".join(notes)


def _hint(player: PageContext, contract: ContractState) -> str:
    if contract.task in TAKES_AN_ANIMAL and player.estate.zoo.sells_surplus:
        return _("It must be grown. Make the baby a favourite, or your standing order may sell it.")
    if contract.task in TAKES_AN_ANIMAL:
        return _("It must be grown, and not up for auction.")
    if contract.task == Task.WELFARE:
        return _("Enrichment that it likes would be enough.")
    if contract.task == Task.FOOD_AID:
        return _("Any city's market sells them.")
    return ""


def _link(player: PageContext, contract: ContractState) -> Link | None:
    herd = (each.id for each in player.estate.placed if each.species == contract.species)
    animals = Link(_("See your animals"), Selection().instead(animal=next(herd, None)))
    labs = Link(_("Visit the labs"), reverse("labs"))
    city = Link(_("Go to the city"), reverse("world", query={"site": contract.site_id}))
    zone = Link(_("Go to the zone"), reverse("zone", args=[contract.zone_id or 0]))
    links: dict[str, Link] = {
        **dict.fromkeys((*TAKES_AN_ANIMAL, Task.HERD, Task.GENE_TESTS, Task.INSPECTION), animals),
        **dict.fromkeys((Task.NEW_SPECIES, Task.COMPANIONS), labs),
        **dict.fromkeys((Task.CAMPAIGN, Task.FOOD_AID), city),
        Task.WELFARE: Link(_("Decorate your zoo"), Selection(Tool.DECORATE).url),
        Task.EXPEDITION: zone,
    }
    return links.get(contract.task)
