"""Coats for a new species, which a player can tell apart on its sprite."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import median_low
from typing import NamedTuple

from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules.coats import rare_coats
from apps.genetics.rules.content import Coat
from apps.genetics.rules.painting import LEAST_DIFFERENCE, difference, painted
from apps.sprites.rules.boxes import Box
from apps.studio.rules.coat_warnings import FEWEST_COATS
from apps.zoo.rules.content import Species


class SuggestedCoats(NamedTuple):
    """`borrowed` are other species' own coats, to copy without the colours that they replace."""

    general: list[Coat]
    left_out: list[Coat]
    borrowed: list[Coat]


def suggest_coats(
    content: Catalogue, boxes: Sequence[Box], peers: Sequence[Species]
) -> SuggestedCoats:
    """As many as its peers have."""
    coats, looks = SuggestedCoats([], [], []), [tuple(boxes)]

    def stands_out(coat: Coat) -> bool:
        look = painted(boxes, coat)
        distinct = all(difference(look, other) >= LEAST_DIFFERENCE for other in looks)
        looks.extend([look] if distinct else [])
        return distinct

    offered = sorted(content.offered(Coat), key=lambda coat: coat.rank)
    for coat in offered:
        if not coat.species:
            (coats.general if stands_out(coat) else coats.left_out).append(coat)
    wanted = max(FEWEST_COATS, median_low(len(rare_coats(content, each.key)) for each in peers))
    own = [replace(coat, swaps=()) for coat in offered if coat.species and coat.weight]
    # A name that many species share, such as Blue, suits one more.
    uses = Counter(coat.name for coat in own)
    for coat in sorted(own, key=lambda coat: (-uses[coat.name], -coat.tint)):
        worn = [*coats.general, *coats.borrowed]
        if len(worn) >= wanted:
            break
        if all(each.name != coat.name for each in worn) and stands_out(coat):
            coats.borrowed.append(coat)
    return coats
