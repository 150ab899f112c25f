"""What a draft probably does not mean by its coats."""

from collections.abc import Iterator

from apps.content.rules.catalogue import Catalogue
from apps.content.rules.problems import Problem
from apps.core.rules.text import gettext_noop
from apps.genetics.rules.coats import rare_coats
from apps.genetics.rules.content import COMMON, Coat
from apps.genetics.rules.likeness import look_alikes, wardrobe
from apps.genetics.rules.painting import replaceable
from apps.sprites.rules.boxes import Sprite
from apps.zoo.rules.content import Species

FEWEST_COATS = 3


def coat_warnings(content: Catalogue) -> Iterator[Problem]:
    for species in content.offered(Species):
        yield from _of_species(content, species)
    for coat in content.offered(Coat):
        if not coat.weight:
            message = gettext_noop("No region holds it and no mutation gives it.")
            yield Problem(coat.table, coat.key, "weight", message)


def _of_species(content: Catalogue, species: Species) -> Iterator[Problem]:
    coats = {coat.key: coat for coat in rare_coats(content, species.key)}
    boxes = content.get(Sprite, species.sprite).boxes
    if len(coats) < FEWEST_COATS:
        message = gettext_noop("It has fewer than {least} rare coats.")
        yield Problem(species.table, species.key, "key", message, {"least": FEWEST_COATS})
    for other, key in look_alikes(wardrobe(boxes, coats)):
        message = gettext_noop("On “{species}”, it looks like “{value}”.")
        if other == COMMON:
            message = gettext_noop("On “{species}”, it looks like the common coat.")
        yield Problem(Coat.table, key, "dark", message, {"species": species.key, "value": other})
    colours = replaceable(boxes)
    for coat in coats.values():
        for swap in coat.swaps if coat.species else ():
            if swap.colour.lower() not in colours:
                message = gettext_noop("The sprite has no colour {value} to replace.")
                yield Problem(coat.table, coat.key, "swaps", message, {"value": swap.colour})
