"""What genes multiply. For a common, average animal that is not inbred, each factor is 1."""

from typing import Protocol

from apps.content.rules.catalogue import Catalogue
from apps.genetics.rules.content import COMMON, Coat, GeneticsTuning
from apps.genetics.rules.traits import AVERAGE_STARS, Traits, above_average


class Seen(Protocol):
    """Every effect follows from what anyone can see, so that none gives a secret away."""

    @property
    def coat(self) -> str: ...
    @property
    def stars(self) -> int: ...
    @property
    def inbreeding(self) -> float: ...
    @property
    def traits(self) -> Traits: ...


def appeal(content: Catalogue, animal: Seen) -> float:
    tuning = content.one(GeneticsTuning)
    coat = 1 if animal.coat == COMMON else content.get(Coat, animal.coat).appeal
    stature = 1 + tuning.stature_appeal * above_average(animal.traits.stature)
    return coat * stature * (1 + tuning.star_appeal * max(0, animal.stars - AVERAGE_STARS))


def size(content: Catalogue, animal: Seen) -> float:
    """How large it is drawn. It takes no more cells for that."""
    return 1 + content.one(GeneticsTuning).stature_size * above_average(animal.traits.stature)


def fertility(content: Catalogue, animal: Seen) -> float:
    return 1 + content.one(GeneticsTuning).fertility_speed * above_average(animal.traits.fertility)


def inbred_fertility(content: Catalogue, animal: Seen) -> float:
    return 1 / (1 + content.one(GeneticsTuning).inbred_fertility * animal.inbreeding)


def hardiness(content: Catalogue, animal: Seen) -> float:
    """How far it can be from its species' ideal temperature, on either side."""
    tuning = content.one(GeneticsTuning)
    own = 1 + tuning.hardiness_range * above_average(animal.traits.hardiness)
    return own / (1 + tuning.inbred_hardiness * animal.inbreeding)


def price(content: Catalogue, coat: str, stars: int) -> float:
    """On an auction's reference price. It is never below 1, so that stays above what labs pay."""
    rating: float = content.one(GeneticsTuning).star_price ** max(0, stars - AVERAGE_STARS)
    return rating * (1 if coat == COMMON else content.get(Coat, coat).price)
