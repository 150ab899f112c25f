from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.api.inputs import Flag, Input, String, Whole
from apps.api.outputs import Named, Output
from apps.api.serializers.genes import Breeder, Looks
from apps.genetics.rules import content
from apps.neighbours.breeders import breeder_of
from apps.zoo.rules.bloodlines import LONGEST_NAME


class AnimalName(Input):
    name = String(allow_blank=True, help_text=f"1 to {LONGEST_NAME} visible characters.")


class Favourite(Input):
    favourite = Flag()


class Mate(Input):
    mate = Whole(source="mate_id", help_text="The id of an animal of yours, placed beside it.")


class Coat(Named):
    retired = fields.BooleanField()
    species = fields.CharField(allow_null=True, help_text="Null for a general coat.")
    left_out = fields.SerializerMethodField(help_text="The species that a general coat skips.")
    rank = fields.IntegerField(help_text="Of two alleles, the lower shows. The common coat is 0.")
    appeal = fields.FloatField(help_text="It multiplies the species' appeal.")
    price = fields.FloatField(help_text="It multiplies an auction's reference price.")

    def get_left_out(self, coat: content.Coat) -> list[str]:
        return sorted(each.species for each in coat.left_out)


class CoatChance(Output):
    coat = fields.CharField()
    chance = fields.FloatField()


class AllelesChance(Output):
    alleles = fields.ListField(child=fields.CharField())
    chance = fields.FloatField()


class StarsChance(Output):
    stars = fields.IntegerField()
    chance = fields.FloatField()


class Odds(Output):
    """Chances run from 0 to 1, and count mutations."""

    coats = CoatChance(many=True, help_text="From the most dominant. With `hidden`, they make 1.")
    hidden = fields.FloatField(help_text="That an untested allele decides the coat.")
    alleles = AllelesChance(many=True, allow_null=True, help_text="Null until both are tested.")
    stars = StarsChance(many=True, help_text="Exact once both are tested.")
    inbreeding = fields.FloatField(help_text="The baby's.")


class Ancestor(Looks):
    path = fields.CharField(
        help_text="`a` and `b` are the parents, `ab` the second parent of `a`, and so on."
    )
    tag = fields.CharField(help_text="Its identity for life: the same on each path to it.")
    name = fields.CharField(help_text="As it was when its child was born.")
    inbreeding = fields.FloatField()


class Family(Looks):
    id = fields.IntegerField()
    tag = fields.CharField()
    name = fields.CharField()
    species = fields.CharField()
    inbreeding = fields.FloatField()
    bred_by = fields.SerializerMethodField(help_text="Null unless it was born in a zoo.")
    ancestors = fields.SerializerMethodField(help_text="Three generations, parents first.")

    @extend_schema_field(Breeder(allow_null=True))
    def get_bred_by(self, animal: Any) -> Any:
        return self.nest(Breeder, breeder_of(self.caller.zoo, self.caller.content, animal))

    @extend_schema_field(Ancestor(many=True))
    def get_ancestors(self, animal: Any) -> Any:
        tree = animal.family_tree
        paths = sorted(filter(None, tree), key=lambda path: (len(path), path))
        return self.nest(Ancestor, [{"path": at, **tree[at]._asdict()} for at in paths], many=True)


class Best(Output):
    name = fields.CharField(source="best_name")
    stars = fields.IntegerField(source="best_stars")


class WorldFirst(Output):
    bred_by = Breeder(source="breeder")
    tick = fields.IntegerField()


class StudbookLine(Output):
    species = fields.CharField()
    coat = fields.CharField()
    best = Best(allow_null=True, help_text="Null if your zoo has had none.")
    births = fields.IntegerField(help_text="In your zoo.")
    world_first = WorldFirst(allow_null=True, help_text="Null until a rare coat is first born.")
