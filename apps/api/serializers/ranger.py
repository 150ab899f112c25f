from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.api.outputs import Described, Named, Output, Words
from apps.equipment.rules import items, ranger
from apps.equipment.rules.content import Consumable, EquipmentTuning, RangerTuning
from apps.equipment.rules.ranger import Kit
from apps.expeditions.wording import roll_effect, roll_name


def stats_field(**kwargs: Any) -> fields.DictField:
    return fields.DictField(child=fields.IntegerField(), **kwargs)


class RolledAffix(Output):
    key = fields.CharField(source="affix")
    name = fields.SerializerMethodField()
    effect = fields.CharField()
    subject = fields.CharField(allow_null=True, help_text="The stat, element or status it names.")
    value = fields.IntegerField()
    text = fields.SerializerMethodField()

    def get_name(self, roll: items.Roll) -> str:
        return roll_name(self.caller.content, roll)

    def get_text(self, roll: items.Roll) -> str:
        return roll_effect(self.caller.content, roll)


class Item(Output):
    id = fields.IntegerField()
    name = Words()
    type = fields.CharField(source="base_type", help_text="weapon or armor.")
    base = fields.CharField()
    slot = fields.CharField()
    rarity = fields.CharField()
    affixes = RolledAffix(source="rolls", many=True)
    stats = stats_field(help_text="The base's, with its stat affixes.")
    price = fields.IntegerField()
    resale_price = fields.SerializerMethodField()

    def get_resale_price(self, item: items.ItemState) -> int:
        return items.resale_price(self.caller.content, item.price)


class ConsumableThing(Described):
    rarity = fields.CharField()
    price = fields.IntegerField(source="value")
    resale_price = fields.SerializerMethodField()
    heals = fields.FloatField(help_text="A share of full health.")
    restores = fields.FloatField(help_text="A share of full energy.")
    cures = fields.BooleanField()
    damage = fields.IntegerField(help_text="To every enemy, before its weakness or its element.")
    element = fields.CharField(allow_null=True)
    status = fields.CharField(allow_null=True)

    def get_resale_price(self, thing: Consumable) -> int:
        return items.resale_price(self.caller.content, thing.value)


class Supply(Output):
    consumable = fields.CharField()
    count = fields.IntegerField()


class Ranger(Output):
    level = fields.IntegerField(source="ranger.level")
    experience = fields.IntegerField(source="ranger.experience", help_text="Within this level.")
    experience_needed = fields.SerializerMethodField(help_text="Null at the top level.")
    stats = fields.SerializerMethodField(help_text="With what is worn.")
    stamina = fields.SerializerMethodField()
    most_stamina = fields.SerializerMethodField()
    rest_ticks = fields.SerializerMethodField(help_text="Left to wait after a defeat.")
    worn = fields.SerializerMethodField()
    bag = Item(many=True)
    bag_size = fields.SerializerMethodField()
    supplies = Supply(many=True)

    def get_experience_needed(self, kit: Kit) -> int | None:
        return ranger.experience_needed(self.caller.content, kit.ranger.level)

    def get_stats(self, kit: Kit) -> dict[str, int]:
        return ranger.total_stats(self.caller.content, kit.ranger.level, list(kit.worn.values()))

    def get_stamina(self, kit: Kit) -> int:
        return ranger.stamina(kit.ranger, self.caller.content, self.caller.zoo.clock)

    def get_most_stamina(self, kit: Kit) -> int:
        return self.caller.content.one(RangerTuning).most_stamina

    def get_rest_ticks(self, kit: Kit) -> int:
        return max(0, kit.ranger.resting_until - self.caller.zoo.clock)

    @extend_schema_field(Item(many=True))
    def get_worn(self, kit: Kit) -> Any:
        return self.nest(Item, list(kit.worn.values()), many=True)

    def get_bag_size(self, kit: Kit) -> int:
        return self.caller.content.one(EquipmentTuning).bag_size


class BaseThing(Described):
    rarity = fields.CharField()
    price = fields.IntegerField(source="value")
    stats = stats_field()


class MetEnemy(Described):
    stats = stats_field(help_text="Before the difficulty's factor.")
    element = fields.CharField(allow_null=True)
    weakness = fields.CharField(allow_null=True)


class Encyclopaedia(Output):
    species = Named(many=True)
    weapons = BaseThing(many=True)
    armours = BaseThing(many=True)
    consumables = ConsumableThing(many=True)
    enemies = MetEnemy(many=True)
