"""Content: what species need of a habitat, decorations, fences, and what a layout is worth."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from apps.content import fields
from apps.content.columns import Reference
from apps.content.models import ContentRow, DescribedRow, TuningRow
from apps.content.rows_field import RowsField
from apps.sprites.models import Sprite
from apps.world.models import Biome
from apps.zoo.models.content import Species
from apps.zoo.rules.grid import LAUNCH_WIDTH
from apps.zoo.rules.habitats import content as rules

_LARGEST_GROUP = 99
_LONGEST_SIDE = 20


class DecorationKind(DescribedRow):
    spec = rules.DecorationKind

    sprite = fields.reference(Sprite, _("sprite"))
    role = models.CharField(
        _("role"),
        max_length=20,
        choices={
            rules.Role.ENRICHMENT.value: _("Enrichment, for the species that like it"),
            rules.Role.AMENITY.value: _("Amenity, which shortens the visitors' walk"),
            rules.Role.ORNAMENT.value: _("Ornament, for looks alone"),
        },
    )
    grounds = RowsField(
        _("grounds"),
        columns=[Reference("biome", _("biome"), table="biomes")],
        distinct="biome",
        help_text=_("The biomes on which it can stand."),
    )
    price = fields.coins(_("price"), _("Dollawrs."), 1)
    research_points = fields.whole(
        _("research points"), _("To unlock it, once. With 0 every zoo has it."), 0, 10**9, default=0
    )
    prestige = fields.whole(
        _("prestige"), _("If not 0, a zoo must have this much to build it."), 0, 10**9, default=0
    )
    prize = models.BooleanField(
        _("prize"), default=False, help_text=_("Only a contract or a programme unlocks it.")
    )
    reach = fields.whole(
        _("reach"),
        _("For an amenity: cells around it whose walkways it shortens."),
        0,
        9,
        default=0,
    )

    class Meta(DescribedRow.Meta):
        verbose_name = _("decoration")
        verbose_name_plural = _("decorations")
        ordering = ["role", "price", "key"]


class Fence(ContentRow):
    spec = rules.Fence

    biome = fields.reference(
        Biome, _("biome"), _("One with no fence gets wooden rails, or a rope if it is water.")
    )
    style = models.CharField(
        _("style"),
        max_length=20,
        choices={
            rules.FenceStyle.RAILS.value: _("Posts and rails"),
            rules.FenceStyle.PICKETS.value: _("Pickets"),
            rules.FenceStyle.STAKES.value: _("Stakes"),
            rules.FenceStyle.WALL.value: _("Low wall"),
            rules.FenceStyle.HEDGE.value: _("Hedge"),
            rules.FenceStyle.GLASS.value: _("Glass panes"),
            rules.FenceStyle.ROPE.value: _("Posts and a rope"),
        },
    )
    colour = fields.colour(_("colour"), _("As #rrggbb."))

    class Meta(ContentRow.Meta):
        verbose_name = _("fence")
        verbose_name_plural = _("fences")


class SpeciesNeeds(ContentRow):
    spec = rules.SpeciesNeeds

    # They are edited on the species' form, and go with it.
    species = models.ForeignKey(
        Species, models.CASCADE, verbose_name=_("species"), related_name="needs"
    )
    room = fields.number(
        _("room"), _("Cells that one animal wants in its habitat, its own included."), 0.5, 100
    )
    smallest_group = fields.whole(
        _("smallest group"), _("Of its own species, in one habitat."), 1, _LARGEST_GROUP
    )
    largest_group = fields.whole(
        _("largest group"), _("Of its own species, in one habitat."), 1, _LARGEST_GROUP
    )
    likes = RowsField(
        _("likes"),
        columns=[Reference("decoration", _("decoration"), table="decorations")],
        distinct="decoration",
        blank=True,
        help_text=_("Enrichment that it uses. With none, it lacks none."),
    )
    companions = RowsField(
        _("companions"),
        columns=[Reference("species", _("species"), table="species")],
        distinct="species",
        blank=True,
        help_text=_("Species that it likes to share a habitat with."),
    )

    class Meta(ContentRow.Meta):
        verbose_name = _("needs of a species")
        verbose_name_plural = _("needs of species")


class HabitatTuning(TuningRow):
    spec = rules.HabitatTuning

    ground_weight = fields.number(_("weight of ground"), _("Its part of welfare."))
    room_weight = fields.number(_("weight of room"), _("Its part of welfare."))
    group_weight = fields.number(_("weight of the group"), _("Its part of welfare."))
    enrichment_weight = fields.number(_("weight of enrichment"), _("Its part of welfare."))
    neighbours_weight = fields.number(_("weight of neighbours"), _("Its part of welfare."))
    crowded_share = fields.number(
        _("crowded share"), _("With this share of the room wanted, room scores 0."), 0, 0.95
    )
    liked_kinds = fields.whole(
        _("kinds of enrichment"), _("How many different ones give the full score."), 1, 10
    )
    without_companion = fields.share(
        _("without a companion"), _("The score for neighbours, if a species has none of its own.")
    )
    stranger_penalty = fields.share(
        _("stranger's penalty"), _("For each species in the habitat that is no companion.")
    )
    predator_next_door = fields.share(
        _("predator next door"), _("Taken off the score for neighbours. One inside leaves 0.")
    )
    usual_room = fields.number(
        _("usual room"), _("For a species with no needs of its own: times its cells."), 0.5, 20
    )
    usual_smallest_group = fields.whole(
        _("usual smallest group"), _("For a species with no needs of its own."), 1, _LARGEST_GROUP
    )
    usual_largest_group = fields.whole(
        _("usual largest group"), _("For a species with no needs of its own."), 1, _LARGEST_GROUP
    )
    thriving_welfare = fields.whole(
        _("thriving welfare"), _("A habitat thrives when its animals reach this mean."), 1, 100
    )

    least_appeal = fields.number(_("appeal at welfare 0"), _("It multiplies appeal."), 0.01)
    most_appeal = fields.number(_("appeal at welfare 100"), _("It multiplies appeal."), 0.01)
    appeal_exponent = fields.number(
        _("welfare exponent"), _("1 is a straight line; more rewards only high welfare."), 0.1, 10
    )
    danger_appeal = fields.number(
        _("appeal in danger"), _("The share that an animal in danger keeps."), 0.01, 1
    )
    least_breeding = fields.number(
        _("breeding at welfare 0"), _("It multiplies a pair's speed."), 0.01, 10
    )
    most_breeding = fields.number(
        _("breeding at welfare 100"), _("It multiplies a pair's speed."), 0.01, 10
    )

    far_appeal = fields.number(
        _("appeal far away"), _("The share that an animal keeps after an endless walk."), 0.01, 1
    )
    halving_steps = fields.number(
        _("halving walk"), _("Steps after which half of what a walk can take is gone."), 0.1
    )
    amenity_step = fields.share(
        _("step near an amenity"), _("What a cell's side of walkway counts for there, not 1.")
    )
    footbridge_step = fields.number(
        _("step on a footbridge"), _("What a cell's side counts for across a habitat."), 1
    )
    shop_reach = fields.whole(
        _("reach of a gift shop"), _("Cells within which a habitat brings it custom."), 0, 9
    )
    shop_bonus = fields.number(
        _("gift shop's bonus"), _("0.5 earns 50 % more with all the zoo's appeal in reach."), 0, 10
    )

    most_side = fields.whole(
        _("longest side"), _("Cells along each side of the land."), LAUNCH_WIDTH, _LONGEST_SIDE
    )

    class Meta(TuningRow.Meta):
        verbose_name = _("habitat settings")
        verbose_name_plural = _("habitat settings")
