from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.models import ContentRow, DescribedRow
from apps.objectives.rules import chain, rewards
from apps.objectives.rules.goals import Goal
from apps.zoo.models import BuildingKind, Zoo
from apps.zoo.rules.content import TOP_LEVEL


class Objective(DescribedRow):
    spec = chain.Objective

    order = fields.whole(_("order"), _("Players are shown the lowest that they can work on now."))
    goal = models.CharField(
        _("goal"),
        max_length=40,
        choices={
            Goal.ANIMALS_PLACED.value: _("Animals on the ground"),
            Goal.LAB_ANIMALS_PLACED.value: _("Animals from a lab on the ground"),
            Goal.RESCUES_PLACED.value: _("Rescued animals on the ground"),
            Goal.SPECIES_SHOWN.value: _("Species on the ground"),
            Goal.SPECIES_KEPT.value: _("Species ever kept"),
            Goal.PAIRS.value: _("Breeding pairs"),
            Goal.BIRTHS.value: _("Births"),
            Goal.VISITORS_ADMITTED.value: _("Visitors admitted"),
            Goal.UPGRADES.value: _("Upgrades"),
            Goal.BUILDING_UNITS.value: _("Units of a building"),
            Goal.RESEARCH_LEVEL.value: _("Level of the research centre"),
            Goal.CELLS_BOUGHT.value: _("Cells bought"),
            Goal.AUCTION_SALES.value: _("Animals sold at auction"),
            Goal.AUCTION_PURCHASES.value: _("Animals won at auction"),
            Goal.RATIONS.value: _("Rations in stock"),
            Goal.CAMPAIGNS.value: _("Campaigns under way"),
            Goal.TWINS.value: _("Twinned cities"),
            Goal.MAP_LEVEL.value: _("Enlargements of the map"),
            Goal.HELIPORT.value: _("Heliport"),
            Goal.EXPEDITIONS.value: _("Expeditions ended"),
            Goal.ITEMS_WORN.value: _("Items worn by the ranger"),
            Goal.RANGER_LEVEL.value: _("Level of the ranger"),
            Goal.HARDEST_CLEARED.value: _("Rank of the hardest zone cleared"),
            Goal.CONTRACTS.value: _("Contracts fulfilled"),
            Goal.RELEASES.value: _("Animals released in the last eight programmes"),
            Goal.PRESTIGE.value: _("Prestige"),
            Goal.ANIMALS_ENRICHED.value: _("Animals with enrichment that they like"),
            Goal.HABITATS_NAMED.value: _("Habitats named"),
            Goal.AMENITIES.value: _("Amenities on a walkway"),
            Goal.COMPANIONS.value: _("Animals living with a companion"),
            Goal.DECORATIONS_UNLOCKED.value: _("Decorations unlocked"),
            Goal.BEST_WELFARE.value: _("Highest welfare"),
            Goal.THRIVING_HABITATS.value: _("Thriving habitats"),
            Goal.ANIMALS_NAMED.value: _("Animals named"),
            Goal.ANIMALS_TESTED.value: _("Animals whose genes are tested"),
            Goal.RARE_ALLELES.value: _("Animals known to show or carry a rare coat"),
            Goal.STARS_BRED.value: _("Most stars of an animal born here"),
            Goal.RARE_COATS_BRED.value: _("Rare coats bred"),
            Goal.ADS_POSTED.value: _("Wanted ads posted"),
        },
    )
    building = fields.optional_reference(
        BuildingKind, _("building"), _("Only for the goal “Units of a building”.")
    )
    target = fields.whole(
        _("target"), _("The count to reach. More than the game holds means all of it."), 1, 10**9
    )
    reward = fields.coins(_("reward"), _("Dollawrs."))

    class Meta(DescribedRow.Meta):
        db_table = "game_objective"
        verbose_name = _("objective")
        verbose_name_plural = _("objectives")
        ordering = ["order"]


class ObjectiveGate(ContentRow):
    spec = chain.ObjectiveGate

    objective = fields.reference(Objective, _("objective"))
    research_level = fields.whole(
        _("research level"), _("Below it, the objective is not suggested."), 1, TOP_LEVEL
    )

    class Meta(ContentRow.Meta):
        verbose_name = _("objective's gate")
        verbose_name_plural = _("objectives' gates")
        ordering = ["research_level", "key"]


class RewardShare(ContentRow):
    spec = rewards.RewardShare

    from_order = fields.whole(
        _("from order"), _("For the objectives of this order and later, until a higher row.")
    )
    share = fields.share(
        _("share of takings"), _("From 0 to 1. It is paid if it is more than the objective's sum.")
    )
    ticks = fields.ticks(
        _("period"), _("Ticks of takings at the zoo's present rate; at most all that it has taken.")
    )

    class Meta(ContentRow.Meta):
        verbose_name = _("reward's share")
        verbose_name_plural = _("rewards' shares")
        ordering = ["from_order"]


class FixedReward(models.Model):
    """What an objective that is met, and not yet claimed, will pay."""

    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=100)
    coins = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint("zoo", "key", name="reward_fixed_once")]

    def __str__(self) -> str:
        return self.key


class ClaimedObjective(models.Model):
    zoo = models.ForeignKey(Zoo, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=100)

    class Meta:
        db_table = "game_claimedobjective"
        constraints = [models.UniqueConstraint("zoo", "key", name="objective_claimed_once")]

    def __str__(self) -> str:
        return self.key
