"""Drawing a zoo's new contracts, among those that it can meet."""

from collections.abc import Iterator, Sequence
from random import Random

from apps.content.rules.catalogue import Catalogue
from apps.contracts.rules.content import (
    Answer,
    ContractKind,
    ContractTuning,
    Gift,
    Patron,
    Task,
    answers_to,
)
from apps.contracts.rules.means import Means, Office
from apps.contracts.rules.state import ContractState, Reward
from apps.contracts.rules.terms import POSSIBLE_TERMS
from apps.core.rules.numbers import round_figure
from apps.core.rules.randomness import draw, seeded
from apps.genetics.rules.coats import rare_coats, regional_coats
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import ZooState

# A species is asked for, or given, this many times as often as one of the level below.
_ODDS_A_LEVEL = 4


def ticks_to_next_offers(zoo: ZooState, content: Catalogue) -> int:
    """For a player's zoo."""
    tuning = content.one(ContractTuning)
    if zoo.clock < tuning.first_ticks:
        return tuning.first_ticks - zoo.clock
    return tuning.ticks_between - (zoo.clock - tuning.first_ticks) % tuning.ticks_between


def draw_contracts(means: Means, recent: Sequence[ContractState]) -> list[ContractState]:
    """Each is of another kind. Sequels come first, and the kinds of `recent` contracts last."""
    zoo = means.estate.zoo
    rng = seeded(zoo.secret, "contracts", zoo.clock)
    kinds = [
        kind for kind in means.content.offered(ContractKind) if kind.level <= zoo.research_level
    ]
    patrons, seen = _sequels_due(means.content, recent), {each.kind for each in recent}
    sequels = [kind for kind in kinds if kind.key in patrons]
    others = [kind for kind in kinds if kind.weight and kind.key not in patrons]
    shuffled = draw(rng, others, len(others), lambda kind: kind.weight)
    drawn: list[ContractState] = []
    for kind in (*sequels, *sorted(shuffled, key=lambda kind: kind.key in seen)):
        if len(drawn) == means.tuning.offers:
            break
        offices = _offices(means, kind, patrons.get(kind.key))
        if contract := _draw(means, kind, offices, len(drawn), rng):
            drawn.append(contract)
    return drawn


def _sequels_due(content: Catalogue, recent: Sequence[ContractState]) -> dict[str, int]:
    """The kinds that an answer has led to and that have not come since, with the patron's site."""
    due: dict[str, int] = {}
    for contract in sorted(recent, key=lambda each: (each.offered_at, each.slot)):
        due.pop(contract.kind, None)
        if contract.answer and (sequel := content.get(Answer, contract.answer).sequel):
            due[sequel] = contract.site_id
    return due


def _draw(
    means: Means, kind: ContractKind, offices: Sequence[Office], slot: int, rng: Random
) -> ContractState | None:
    zoo = means.estate.zoo
    possible = list(POSSIBLE_TERMS[kind.task](means, kind.amount)) if offices else []
    rewards = [_reward(means, answer, rng) for answer in answers_to(means.content, kind.key)]
    if not (possible and rewards and all(rewards)):
        return None
    [terms] = draw(rng, possible, 1, lambda terms: _odds(means, terms.species))
    return ContractState(
        id=0,
        zoo_id=zoo.id,
        kind=kind.key,
        site_id=rng.choice(offices).site_id,
        offered_at=zoo.clock,
        slot=slot,
        ends_at=zoo.clock + means.tuning.open_ticks,
        task=kind.task,
        offers=[reward._asdict() for reward in rewards if reward],
        **terms._asdict(),
    )


def _offices(means: Means, kind: ContractKind, site_id: int | None) -> list[Office]:
    """A sequel has its `site_id`. Otherwise, mayors write first from cities yet to be won over."""
    offices = [
        office
        for office in (means.labs if kind.patron == Patron.TECHNICIAN else means.cities)
        if site_id in (None, office.site_id) and (office.near or kind.task != Task.CAMPAIGN)
    ]
    return [each for each in offices if each.site_id not in means.facts.relations.twins] or offices


def _odds(means: Means, species: str) -> int:
    odds: int = _ODDS_A_LEVEL ** means.species(species).level if species else 1
    return odds


def _reward(means: Means, answer: Answer, rng: Random) -> Reward | None:
    """None if there is no animal to give."""
    zoo = means.estate.zoo
    gifts = draw(rng, _gifts(means, answer.gift), 1, lambda gift: _odds(means, gift[0]))
    if not gifts:
        return None
    return Reward(
        answer.key,
        round(answer.prestige * (1 + means.tuning.level_bonus * (zoo.research_level - 1))),
        answer.relation,
        round_figure(zoo.hourly_takings * answer.takings_ticks),
        round_figure(zoo.research_rate * answer.research_ticks),
        answer.decoration,
        answer.gift,
        *gifts[0],
    )


def _gifts(means: Means, gift: str) -> Iterator[tuple[str, str]]:
    """A species that the zoo can keep, and the coat that the animal would carry."""
    content, level = means.content, means.estate.zoo.research_level
    keepable = [each.key for each in content.offered(Species) if each.level <= level]
    if gift == Gift.SEIZED:
        yield from ((species, "") for species in keepable)
    elif gift == Gift.BLOODLINE:
        shown = {animal.species for animal in means.estate.placed}
        for species in filter(shown.__contains__, keepable):
            local = regional_coats(content, species, means.spot)
            coats = (coat.key for coat in rare_coats(content, species) if coat.weight)
            yield from ((species, coat) for coat in coats if coat not in local)
    else:
        yield "", ""
