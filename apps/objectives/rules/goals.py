"""What an objective can count."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from apps.content.rules.catalogue import Catalogue
from apps.contracts.rules.state import FULFILLED_KEPT
from apps.core.rules.numbers import round_down
from apps.equipment.rules.content import RangerTuning, Slot
from apps.equipment.rules.ranger import RangerState
from apps.expeditions.rules.content import Difficulty
from apps.genetics.rules.coats import rare_coats
from apps.genetics.rules.traits import STARS
from apps.world.rules.content import MapTuning
from apps.zoo.rules import facilities, grid, studbook
from apps.zoo.rules.content import TOP_LEVEL, Species
from apps.zoo.rules.habitats.content import DecorationKind, HabitatTuning, Role, needs_of
from apps.zoo.rules.habitats.layout import Exhibit, Layout, in_use, survey
from apps.zoo.rules.habitats.welfare import TOP_WELFARE
from apps.zoo.rules.state import AnimalState, Estate, Source
from apps.zoo.rules.tuning import LandTuning


class Goal(StrEnum):
    ANIMALS_PLACED = "animals_placed"
    LAB_ANIMALS_PLACED = "lab_animals_placed"
    RESCUES_PLACED = "rescues_placed"
    SPECIES_SHOWN = "species_shown"
    SPECIES_KEPT = "species_kept"
    PAIRS = "pairs"
    BIRTHS = "births"
    VISITORS_ADMITTED = "visitors_admitted"
    UPGRADES = "upgrades"
    BUILDING_UNITS = "building_units"
    RESEARCH_LEVEL = "research_level"
    CELLS_BOUGHT = "cells_bought"
    AUCTION_SALES = "auction_sales"
    AUCTION_PURCHASES = "auction_purchases"
    RATIONS = "rations"
    CAMPAIGNS = "campaigns"
    TWINS = "twins"
    MAP_LEVEL = "map_level"
    HELIPORT = "heliport"
    EXPEDITIONS = "expeditions"
    ITEMS_WORN = "items_worn"
    RANGER_LEVEL = "ranger_level"
    HARDEST_CLEARED = "hardest_cleared"
    ANIMALS_ENRICHED = "animals_enriched"
    HABITATS_NAMED = "habitats_named"
    AMENITIES = "amenities"
    COMPANIONS = "companions"
    DECORATIONS_UNLOCKED = "decorations_unlocked"
    BEST_WELFARE = "best_welfare"
    THRIVING_HABITATS = "thriving_habitats"
    ANIMALS_NAMED = "animals_named"
    ANIMALS_TESTED = "animals_tested"
    RARE_ALLELES = "rare_alleles"
    STARS_BRED = "stars_bred"
    RARE_COATS_BRED = "rare_coats_bred"
    ADS_POSTED = "ads_posted"
    CONTRACTS = "contracts"
    RELEASES = "releases"
    PRESTIGE = "prestige"


@dataclass(frozen=True)
class Career:
    """What objectives need to know of a zoo that its estate does not hold."""

    claimed: Collection[str] = ()
    species_kept: Collection[str] = ()
    sales: int = 0
    purchases: int = 0
    bids_to_answer: int = 0
    lots_led: int = 0
    ads: int = 0
    campaigns: int = 0
    twins: int = 0
    contracts: int = 0
    open_contracts: int = 0
    releases: int = 0
    programme_species: Collection[str] = ()
    ranger: RangerState = field(default_factory=lambda: RangerState(0, 0))
    ranger_away: bool = False
    slots_worn: Collection[str] = ()
    slots_in_bag: Collection[str] = ()
    fixed_rewards: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Situation:
    estate: Estate
    content: Catalogue
    career: Career

    @cached_property
    def layout(self) -> Layout:
        return survey(self.estate, self.content)

    def is_enriched(self, animal: AnimalState) -> bool:
        home = self.layout.residents[animal.serial].exhibit.conditions
        return not needs_of(self.content, animal.species).liked.isdisjoint(home.enrichment)

    def has_a_companion(self, animal: AnimalState) -> bool:
        home = self.layout.residents[animal.serial].exhibit.conditions
        return not needs_of(self.content, animal.species).friends.isdisjoint(home.herds)

    def thrives(self, exhibit: Exhibit) -> bool:
        """By the whole number that the player reads."""
        least = self.content.one(HabitatTuning).thriving_welfare
        return round(self.layout.welfare_in(exhibit)) >= least

    def placed_from(self, source: Source) -> int:
        return sum(animal.source == source for animal in self.estate.placed)

    @property
    def species_shown(self) -> set[str]:
        return {animal.species for animal in self.estate.placed}

    @property
    def species_missing(self) -> set[str]:
        return {each.key for each in self.content.offered(Species)} - {*self.career.species_kept}


def _species_count(content: Catalogue) -> int:
    return len(content.offered(Species))


def _amenities_on_the_way(now: Situation) -> int:
    amenities = in_use(now.estate, now.content, Role.AMENITY)
    return sum(at not in now.layout.walks.idle for at, _ in amenities)


def _decorations_unlocked(now: Situation) -> int:
    kinds = (now.content.get(DecorationKind, key) for key in now.estate.zoo.unlocked_decorations)
    return sum(not kind.is_won for kind in kinds)


def _unlockable(content: Catalogue) -> set[str]:
    return {kind.key for kind in content.offered(DecorationKind) if kind.research_points}


_COUNTS: dict[str, Callable[[Situation], int]] = {
    Goal.ANIMALS_PLACED: lambda now: len(now.estate.placed),
    Goal.LAB_ANIMALS_PLACED: lambda now: now.placed_from(Source.LAB),
    Goal.RESCUES_PLACED: lambda now: now.placed_from(Source.RESCUE),
    Goal.SPECIES_SHOWN: lambda now: len(now.species_shown),
    Goal.SPECIES_KEPT: lambda now: _species_count(now.content) - len(now.species_missing),
    Goal.PAIRS: lambda now: len(now.estate.pairs),
    Goal.BIRTHS: lambda now: now.estate.zoo.births,
    Goal.VISITORS_ADMITTED: lambda now: now.estate.zoo.admitted_total,
    Goal.UPGRADES: lambda now: sum(building.level - 1 for building in now.estate.buildings),
    Goal.RESEARCH_LEVEL: lambda now: now.estate.zoo.research_level,
    Goal.CELLS_BOUGHT: lambda now: len(now.estate.cells) - grid.LAUNCH_CELLS,
    Goal.AUCTION_SALES: lambda now: now.career.sales,
    Goal.AUCTION_PURCHASES: lambda now: now.career.purchases,
    Goal.ADS_POSTED: lambda now: now.career.ads,
    Goal.CONTRACTS: lambda now: now.career.contracts,
    Goal.RELEASES: lambda now: now.career.releases,
    Goal.PRESTIGE: lambda now: now.estate.zoo.prestige,
    Goal.RATIONS: lambda now: round_down(now.estate.zoo.food_stock),
    Goal.CAMPAIGNS: lambda now: now.career.campaigns,
    Goal.TWINS: lambda now: now.career.twins,
    Goal.MAP_LEVEL: lambda now: now.estate.zoo.map_level,
    Goal.HELIPORT: lambda now: int(now.estate.zoo.heliport),
    Goal.EXPEDITIONS: lambda now: now.career.ranger.expeditions - now.career.ranger_away,
    Goal.ITEMS_WORN: lambda now: len(now.career.slots_worn),
    Goal.RANGER_LEVEL: lambda now: now.career.ranger.level,
    Goal.HARDEST_CLEARED: lambda now: now.career.ranger.hardest_cleared,
    Goal.ANIMALS_ENRICHED: lambda now: sum(map(now.is_enriched, now.estate.placed)),
    Goal.HABITATS_NAMED: lambda now: sum(bool(each.name) for each in now.layout.habitats),
    Goal.AMENITIES: _amenities_on_the_way,
    Goal.COMPANIONS: lambda now: sum(map(now.has_a_companion, now.estate.placed)),
    Goal.DECORATIONS_UNLOCKED: _decorations_unlocked,
    Goal.BEST_WELFARE: lambda now: round(
        max((each.welfare for each in now.layout.residents.values()), default=0)
    ),
    Goal.THRIVING_HABITATS: lambda now: sum(map(now.thrives, now.layout.exhibits.values())),
    Goal.ANIMALS_NAMED: lambda now: sum(each.renamed for each in now.estate.animals),
    Goal.ANIMALS_TESTED: lambda now: sum(each.tested for each in now.estate.animals),
    Goal.RARE_ALLELES: lambda now: sum(bool(a.known.rare_alleles) for a in now.estate.animals),
    Goal.STARS_BRED: lambda now: max(
        (each.stars for each in now.estate.animals if each.source == Source.BORN), default=0
    ),
    Goal.RARE_COATS_BRED: lambda now: len(studbook.rare_coats_bred(now.estate)),
}
_CEILINGS: dict[str, Callable[[Catalogue], int]] = {
    Goal.SPECIES_SHOWN: _species_count,
    Goal.SPECIES_KEPT: _species_count,
    Goal.RESEARCH_LEVEL: lambda content: TOP_LEVEL,
    Goal.CELLS_BOUGHT: lambda content: content.one(LandTuning).most_cells - grid.LAUNCH_CELLS,
    Goal.MAP_LEVEL: lambda content: content.one(MapTuning).most_steps,
    Goal.HELIPORT: lambda content: 1,
    Goal.CONTRACTS: lambda content: FULFILLED_KEPT,
    Goal.ITEMS_WORN: lambda content: len(Slot),
    Goal.RANGER_LEVEL: lambda content: content.one(RangerTuning).top_level,
    Goal.HARDEST_CLEARED: lambda content: max(each.rank for each in content.offered(Difficulty)),
    Goal.DECORATIONS_UNLOCKED: lambda content: len(_unlockable(content)),
    Goal.BEST_WELFARE: lambda content: TOP_WELFARE,
    Goal.STARS_BRED: lambda content: max(STARS),
    Goal.RARE_COATS_BRED: lambda content: sum(
        len(rare_coats(content, species.key)) for species in content.offered(Species)
    ),
}


def count(now: Situation, goal: str, building: str | None) -> int:
    if goal == Goal.BUILDING_UNITS:
        return facilities.units(now.estate, building or "")
    return _COUNTS[goal](now)


def reachable(content: Catalogue, goal: str, target: int) -> int:
    """A target beyond what the content allows means all of it."""
    return min(target, _CEILINGS[goal](content)) if goal in _CEILINGS else target
