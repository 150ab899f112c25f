"""A new species' numbers, needs and lab offers, taken from the species most like it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from statistics import median, median_low
from typing import NamedTuple

from apps.content.rules.catalogue import Catalogue
from apps.content.rules.packs import Row
from apps.sprites.rules.vox.fitting import Footprint
from apps.studio.rules.curves import CURVED, Curve, rounded
from apps.trade.rules.content import LabKind, LabOffer
from apps.world.rules.content import Biome
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats.content import DecorationKind, HabitatTuning, needs_of

_ALIKE, _COMPANIONS = 3, 2
_FRACTIONAL = "appeal", "rations"


class Sketch(NamedTuple):
    """What the designer decides."""

    level: int
    biome: str
    footprint: Footprint
    predator: bool = False

    @property
    def cells(self) -> int:
        return self.footprint.width * self.footprint.depth


class Peers:
    def __init__(self, content: Catalogue, sketch: Sketch) -> None:
        self.content, self.sketch = content, sketch
        self.all = content.offered(Species) or list(content.table(Species).values())
        self.of_level = _closest(self.all, self._levels_away)
        # Those that do best on its biome, from the nearest level.
        at_home = _closest(self.all, lambda each: -each.habitat(sketch.biome).breeding)
        self.of_biome = sorted(
            (each for each in at_home if each.habitat(sketch.biome).breeding), key=self._levels_away
        )

    def _levels_away(self, species: Species) -> int:
        return abs(species.level - self.sketch.level)

    def numbers(self) -> Row:
        sketch = self.sketch
        usual = {name: Curve(self.all, name).at(sketch.level, sketch.cells) for name in CURVED}
        return {
            "level": sketch.level,
            "predator": sketch.predator,
            **sketch.footprint._asdict(),
            **{name: max(round(value), 1) for name, value in usual.items()},
            "price": max(round(rounded(usual["price"])), 1),
            **{name: float(rounded(usual[name])) for name in _FRACTIONAL},
            **self._temperatures(),
            "habitats": self._habitats(),
        }

    def _temperatures(self) -> Row:
        """The range always holds the biome's own temperature."""
        natural = self.content.get(Biome, self.sketch.biome).temperature
        natives = [each for each in self.of_biome if each.coldest < natural < each.hottest]
        models = natives or self.all
        coldest, ideal, hottest = (
            median_low(getattr(each, name) for each in models)
            for name in ("coldest", "ideal_temperature", "hottest")
        )
        shift = 0 if natives else natural - ideal
        return {
            "coldest": coldest + shift,
            "ideal_temperature": ideal + shift,
            "hottest": hottest + shift,
        }

    def _habitats(self) -> list[Row]:
        """Its home, then each biome on which at least half of its neighbours can live."""
        others: list[Row] = []
        for biome in self.content.offered(Biome):
            scores = [it for each in self.of_biome if (it := each.habitat(biome.key)).survival]
            if biome.key != self.sketch.biome and scores and 2 * len(scores) >= len(self.of_biome):
                breeding = median_low(score.breeding for score in scores)
                survival = median_low(score.survival for score in scores)
                others.append({"biome": biome.key, "breeding": breeding, "survival": survival})
        others.sort(key=lambda row: -row["breeding"])
        return [{"biome": self.sketch.biome, "breeding": 1, "survival": 1}, *others]

    def needs(self) -> Row:
        content, sketch = self.content, self.sketch

        def unlikeness(each: Species) -> tuple[int, bool, int]:
            cells = abs(each.width * each.depth - sketch.cells)
            return cells, each.predator != sketch.predator, self._levels_away(each)

        alike = [
            (it, needs_of(content, it.key)) for it in sorted(self.all, key=unlikeness)[:_ALIKE]
        ]
        spare = median(needs.room - each.width * each.depth for each, needs in alike)
        peaceful = [] if sketch.predator else [it for it in self.of_biome if not it.predator]
        return {
            "room": float(rounded(sketch.cells + max(spare, 0))),
            "smallest_group": median_low(needs.smallest_group for _, needs in alike),
            "largest_group": median_low(needs.largest_group for _, needs in alike),
            "likes": [{"decoration": key} for key in self._likes()],
            "companions": [{"species": each.key} for each in peaceful[:_COMPANIONS]],
        }

    def _likes(self) -> list[str]:
        """The enrichment that its neighbours like most, among what can stand on its biome."""
        content = self.content
        fitting = {k.key for k in content.offered(DecorationKind) if self.sketch.biome in k.biomes}
        liked = Counter(
            key for it in self.of_biome for key in sorted(needs_of(content, it.key).liked & fitting)
        )
        return [key for key, _ in liked.most_common(content.one(HabitatTuning).liked_kinds)]

    def offers(self) -> list[Row]:
        """An adult, on its level's terms, and a baby if most of its level are sold as babies."""
        kinds = {kind.key for kind in self.content.offered(LabKind) if kind.weight}
        on_sale = [
            offer
            for offer in self.content.offered(LabOffer)
            if offer.lab in kinds and (offer.always or offer.weight)
        ]
        sold = {offer.species for offer in on_sale if not offer.baby}
        level = {
            it.key for it in _closest([s for s in self.all if s.key in sold], self._levels_away)
        }
        if not level:
            return []
        adults = [offer for offer in on_sale if offer.species in level and not offer.baby]
        babies = [offer for offer in on_sale if offer.species in level and offer.baby]
        with_babies = 2 * len({offer.species for offer in babies}) > len(level)
        rows = [_usual_terms(adults), *([_usual_terms(babies)] if with_babies else [])]
        return [row | {"lab": self._lab(on_sale, rare=not rows[0]["always"])} for row in rows]

    def _lab(self, on_sale: Sequence[LabOffer], rare: bool) -> str:
        """The kind that sells most of its neighbours. A rare offer needs one that draws some."""
        neighbours = {each.key for each in self.of_biome}
        sold = Counter(offer.lab for offer in on_sale if offer.species in neighbours)
        kinds = [self.content.get(LabKind, key) for key in sorted({it.lab for it in on_sale})]
        best = max(kinds, key=lambda it: (not rare or it.rare_offers > 0, sold[it.key], it.weight))
        return best.key


def _usual_terms(offers: Sequence[LabOffer]) -> Row:
    standing = [offer for offer in offers if offer.always]
    always = 2 * len(standing) > len(offers)
    usual = standing if always else [offer for offer in offers if not offer.always]
    return {
        "baby": offers[0].baby,
        "always": always,
        "weight": median_low(offer.weight for offer in usual),
        "price_factor": median_low(offer.price_factor for offer in usual),
    }


def _closest(species: Iterable[Species], gap: Callable[[Species], float]) -> list[Species]:
    gaps = [(gap(each), each) for each in species]
    least = min((value for value, _ in gaps), default=0)
    return [each for value, each in gaps if value == least]
