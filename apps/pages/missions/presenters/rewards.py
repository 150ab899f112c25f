"""What an answer to a contract brings."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from apps.cities.rules.content import TOP_RELATION
from apps.content.rules.catalogue import Catalogue
from apps.contracts.rules.content import Answer
from apps.contracts.rules.progress import Facts
from apps.contracts.rules.state import ContractState, Reward
from apps.core.rules.numbers import round_down
from apps.genetics.rules.content import Coat
from apps.pages.drawing import art
from apps.trade.queries.prices import references
from apps.wording.formats import figure, local, money
from apps.zoo.rules.content import Species
from apps.zoo.rules.costs import Cost
from apps.zoo.rules.habitats.content import DecorationKind


class Chip(NamedTuple):
    icon: str
    words: str
    portrait: art.Portrait | None = None


def cost_of(contract: ContractState, reward: Reward) -> Cost:
    return Cost(-reward.coins, contract.research_asked - reward.research)


def chips_of(facts: Facts, contract: ContractState, reward: Reward) -> Iterator[Chip]:
    content = facts.content
    yield Chip("laurel", _("Prestige: +{points}").format(points=figure(reward.prestige)))
    if reward.relation:
        yield _relation(facts.relations.relation_with(contract.site_id), reward.relation)
    if reward.coins > 0:
        yield Chip("coin", f"+{money(reward.coins)}")
    if reward.research:
        yield Chip("flask", _("Research: +{points}").format(points=figure(reward.research)))
    if contract.research_asked:
        points = figure(contract.research_asked)
        yield Chip("flask", _("It takes research points: {points}").format(points=points))
    if reward.decoration:
        yield decoration_chip(content, reward.decoration)
    if reward.species:
        species = content.get(Species, reward.species)
        words = _("{species}, level {level}, with wild genes")
        if reward.coat:
            words = _("{species}, level {level}, a tested carrier of the “{coat}” coat")
        coat = reward.coat and local(content.get(Coat, reward.coat).name)
        words = words.format(species=local(species.name), level=species.level, coat=coat)
        yield Chip("paw", words, art.species_portrait(content, species.key))
        worth = money(references(content).of(species.key))
        yield Chip("coin", _("A common one is worth about {price}").format(price=worth))
    if content.get(Answer, reward.answer).sequel:
        yield Chip("letter", _("It may lead to another letter"))


def _relation(now: float, gain: int) -> Chip:
    words = _("Relation with the city: +{points} (now {now}; twinned at {top})")
    figures = {"points": gain, "now": round_down(now), "top": TOP_RELATION}
    return Chip("people", words.format(**{name: figure(n) for name, n in figures.items()}))


def decoration_chip(content: Catalogue, key: str) -> Chip:
    kind = content.get(DecorationKind, key)
    words = _("Unlocks a decoration: {decoration}").format(decoration=local(kind.name))
    return Chip("decorate", words, art.portrait(content, kind.sprite))
