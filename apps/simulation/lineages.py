"""How alleles and traits spread in a run. Noted as it goes, since old rows are pruned."""

from collections import defaultdict
from statistics import fmean
from typing import Any

from django.db.models import Q

from apps.genetics.rules.content import COMMON
from apps.genetics.rules.pedigree import SIDES, Ancestor
from apps.genetics.rules.traits import traits_of
from apps.trade.models import Lot
from apps.trade.models.auctions import IS_LIVE
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.models import Animal
from apps.zoo.rules.state import GONE


def gene_pool() -> dict[str, float]:
    """Of the animals that zoos now hold. A scratch world keeps no allele secret."""
    columns = "coat", "carried", "genes", "stars", "inbreeding"
    rows = list(Animal.objects.exclude(state__in=GONE).values_list(*columns, named=True))
    if not rows:
        return {}
    figures = {
        "rare_alleles": [50 * (2 - (each.coat, each.carried).count(COMMON)) for each in rows],
        "rare_coats": [100 * (each.coat != COMMON) for each in rows],
        "trait_points": [sum(traits_of(each.genes)) for each in rows],
        "stars": [each.stars for each in rows],
        "inbreeding": [100 * each.inbreeding for each in rows],
    }
    return {name: round(fmean(values), 2) for name, values in figures.items()}


class Lineages:
    def __init__(self) -> None:
        self._last_animal = self._last_lot = 0
        # By tag. One that was not born in a zoo is of generation 0.
        self._generation: dict[str, int] = {}
        self._points: dict[int, list[int]] = defaultdict(list)
        self._auctioned: dict[str, set[int]] = {"rare_coats": set(), "tested_carriers": set()}

    def note(self, tick: int) -> None:
        if tick % TICKS_A_DAY == 0:
            self._note_animals()
            self._note_lots()

    def results(self) -> dict[str, Any]:
        self._note_animals()
        self._note_lots()
        return {
            **gene_pool(),
            "generations": [
                {"generation": number, "animals": len(each), "trait_points": round(fmean(each), 2)}
                for number, each in sorted(self._points.items())
            ],
            "auctioned": {kind: len(animals) for kind, animals in self._auctioned.items()},
        }

    def _note_animals(self) -> None:
        new = Animal.objects.filter(pk__gt=self._last_animal).order_by("pk")
        for pk, tag, genes, pedigree in new.values_list("pk", "tag", "genes", "pedigree"):
            parents = [Ancestor(*pedigree[side]).tag for side in SIDES if side in pedigree]
            number = max((self._generation.get(each, 0) + 1 for each in parents), default=0)
            self._last_animal, self._generation[tag] = pk, number
            self._points[number].append(sum(traits_of(genes)))

    def _note_lots(self) -> None:
        # A live lot is read again, as its animal may have been tested since.
        lots = Lot.objects.filter(Q(pk__gt=self._last_lot) | IS_LIVE)
        columns = "pk", "animal", "animal__coat", "animal__carried", "animal__tested"
        for pk, animal, coat, carried, tested in lots.values_list(*columns):
            self._last_lot = max(self._last_lot, pk)
            if coat != COMMON:
                self._auctioned["rare_coats"].add(animal)
            elif tested and carried != COMMON:
                self._auctioned["tested_carriers"].add(animal)
