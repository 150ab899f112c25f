"""Habitats, decorations, and what would help an animal."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.api.inputs import Input, Key, Position, String, Whole
from apps.api.outputs import Output
from apps.wording.messages import say
from apps.zoo.rules.habitats import decorating, layout, tips, welfare
from apps.zoo.rules.habitats.arranging import Piece
from apps.zoo.rules.habitats.regions import LONGEST_NAME, Habitat
from apps.zoo.rules.state import DecorationState


class Rearrangement(Position):
    piece = fields.ChoiceField([piece.value for piece in Piece])
    piece_id = Whole(help_text="Of the placed animal, building or decoration.")


class NewDecoration(Position):
    kind = Key()


class HabitatName(Input):
    name = String(
        allow_blank=True, help_text=f"At most {LONGEST_NAME} characters. Empty for no name."
    )


class Moved(Output):
    """Where it stands: an animal's first cell."""

    x = fields.IntegerField()
    y = fields.IntegerField()


class ShownDecoration(Output):
    kind = fields.CharField()
    x = fields.IntegerField()
    y = fields.IntegerField()


class Decoration(ShownDecoration):
    id = fields.IntegerField()
    suits_its_ground = fields.SerializerMethodField(help_text="If not, it does nothing.")
    refund = fields.SerializerMethodField(help_text="What removing it would pay.")

    def get_suits_its_ground(self, decoration: DecorationState) -> bool:
        return layout.suits_its_ground(self.caller.estate, self.caller.content, decoration)

    def get_refund(self, decoration: DecorationState) -> int:
        caller = self.caller
        return decorating.plan_removal(caller.estate, caller.content, decoration.id).refund


class Removal(Output):
    refund = fields.IntegerField(source="*")


class WelfareParts(Output):
    """Each from 0 to 1."""

    ground = fields.FloatField()
    room = fields.FloatField()
    group = fields.FloatField()
    enrichment = fields.FloatField()
    neighbours = fields.FloatField()


class Tip(Output):
    code = fields.CharField(source="help.name", help_text="Stable: for programs.")
    message = fields.SerializerMethodField(help_text="In the language of Accept-Language.")
    params = fields.DictField(help_text="The message's keys and figures.")
    part = fields.ChoiceField(welfare.Parts._fields)
    points = fields.FloatField(help_text="The welfare that this part lacks.")

    def get_message(self, tip: tips.Tip) -> str:
        return say(tip.help, tip.params, self.caller.content)


class ShownHabitat(Output):
    id = fields.IntegerField(help_text="Unique within its zoo.")
    name = fields.CharField(help_text="Empty until its player gives one.")
    biome = fields.CharField()
    cells = fields.ListField(
        child=fields.ListField(child=fields.IntegerField(), min_length=2, max_length=2),
        help_text="Each as [x, y].",
    )


class Walk(Output):
    steps = fields.FloatField(help_text="From the nearest ticket office.")
    factor = fields.FloatField(source="walk_factor", help_text="It multiplies the animals' appeal.")


class OwnHabitat(ShownHabitat):
    animals = fields.SerializerMethodField(help_text="Their ids.")
    walk = fields.SerializerMethodField(help_text="Null if it has no animal.")
    tip = fields.SerializerMethodField(help_text="What would help its animals the most.")

    def get_animals(self, habitat: Habitat) -> list[int]:
        exhibit = self.caller.layout.exhibits.get(habitat.id)
        return [animal.id for animal in exhibit.animals] if exhibit else []

    @extend_schema_field(Walk(allow_null=True))
    def get_walk(self, habitat: Habitat) -> Any:
        return self.nest(Walk, self.caller.layout.exhibits.get(habitat.id))

    @extend_schema_field(Tip(allow_null=True))
    def get_tip(self, habitat: Habitat) -> Any:
        caller = self.caller
        exhibit = caller.layout.exhibits.get(habitat.id)
        tip = exhibit and tips.best_tip_for(caller.estate, caller.content, caller.layout, exhibit)
        return self.nest(Tip, tip)
