"""Drawing a zoo's new contracts, among those that it can meet."""

from collections.abc import Collection, Iterator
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


def draw_contracts(means: Means, open_kinds: Collection[str]) -> list[ContractState]:
    """Each is of another kind. A kind that is open already comes last."""
    zoo, rng = (
        means.estate.zoo,
        seeded(means.estate.zoo.secret, "contracts", means.estate.zoo.clock),
    )
    kinds = [
        kind for kind in means.content.offered(ContractKind) if kind.level <= zoo.research_level
    ]
    shuffled = draw(rng, kinds, len(kinds), lambda kind: kind.weight)
    drawn: list[ContractState] = []
    for kind in sorted(shuffled, key=lambda kind: kind.key in open_kinds):
        if len(drawn) < means.tuning.offers and (contract := _draw(means, kind, len(drawn), rng)):
            drawn.append(contract)
    return drawn


def _draw(means: Means, kind: ContractKind, slot: int, rng: Random) -> ContractState | None:
    zoo, offices = means.estate.zoo, _offices(means, kind)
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


def _offices(means: Means, kind: ContractKind) -> list[Office]:
    """Mayors write first from the cities that the zoo has yet to win over."""
    if kind.patron == Patron.TECHNICIAN:
        return list(means.labs)
    cities = [city for city in means.cities if city.near or kind.task != Task.CAMPAIGN]
    return [city for city in cities if city.site_id not in means.facts.relations.twins] or cities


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
