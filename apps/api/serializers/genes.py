"""What may be known of an animal's genes. Secrets are read only through `known`."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.api.outputs import Output
from apps.neighbours.breeders import Standing
from apps.zoo.rules.state import AnimalState


class Traits(Output):
    """Each from 0 to 12. The average is 6."""

    stature = fields.IntegerField()
    fertility = fields.IntegerField()
    hardiness = fields.IntegerField()


class Breeder(Output):
    standing = fields.ChoiceField(
        [standing.value for standing in Standing],
        help_text="`distant`: a bot's in the fog, or hidden by a block. "
        "`closed`: its site has changed hands. `elsewhere`: it is of another world.",
    )
    name = fields.CharField(allow_null=True, help_text="Null unless `standing` is `open`.")
    yours = fields.SerializerMethodField()

    def get_yours(self, breeder: Any) -> bool:
        return bool(breeder.zoo_id == self.caller.zoo.pk)


class Looks(Output):
    coat = fields.CharField(help_text="`common`, or a key of `coats/`.")
    stars = fields.IntegerField(help_text="From 1 to 5.")


class Genes(Looks):
    traits = Traits()
    inbreeding = fields.FloatField(help_text="Wright's coefficient, from 0.")
    alleles = fields.SerializerMethodField(
        help_text="Null until it is tested. Then the coat that shows, and the one that it carries."
    )

    @extend_schema_field(fields.ListField(child=fields.CharField(), allow_null=True))
    def get_alleles(self, animal: AnimalState) -> list[str] | None:
        genome = animal.known.genome
        return list(genome.alleles) if genome else None
