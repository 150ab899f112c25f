"""What an answer to a contract brings."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.contracts.rules.state import ContractState, Reward
from apps.genetics.rules.content import Coat
from apps.pages.drawing import art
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


def chips_of(content: Catalogue, reward: Reward) -> Iterator[Chip]:
    yield Chip("laurel", _("Prestige: +{points}").format(points=figure(reward.prestige)))
    if reward.relation:
        words = _("Relation with the city: +{points}").format(points=figure(reward.relation))
        yield Chip("people", words)
    if reward.coins > 0:
        yield Chip("coin", f"+{money(reward.coins)}")
    if reward.research:
        yield Chip("flask", _("Research: +{points}").format(points=figure(reward.research)))
    if reward.decoration:
        yield decoration_chip(content, reward.decoration)
    if reward.species:
        species = content.get(Species, reward.species)
        words = _("{species}, level {level}, with wild genes")
        if reward.coat:
            words = _("{species}, level {level}, a tested carrier of this coat: {coat}")
        coat = reward.coat and local(content.get(Coat, reward.coat).name)
        words = words.format(species=local(species.name), level=species.level, coat=coat)
        yield Chip("paw", words, art.species_portrait(content, species.key))


def decoration_chip(content: Catalogue, key: str) -> Chip:
    kind = content.get(DecorationKind, key)
    words = _("Unlocks a decoration: {decoration}").format(decoration=local(kind.name))
    return Chip("decorate", words, art.portrait(content, kind.sprite))
