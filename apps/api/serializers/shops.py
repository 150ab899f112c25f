from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.api.inputs import Input, Key, Whole
from apps.api.outputs import Output
from apps.api.serializers.ranger import ConsumableThing, Item
from apps.equipment.rules.content import Consumable
from apps.shops.queries import OpenShop


class ItemDeal(Input):
    item = Whole(source="item_id")


class SupplyDeal(Input):
    consumable = Key()
    count = Whole(required=False, help_text="By default, 1.")


class DealPrice(Output):
    price = fields.IntegerField(source="*")


class Shop(Output):
    renews_at = fields.DateTimeField()
    items = Item(source="wares.items", many=True)
    consumables = fields.SerializerMethodField()

    @extend_schema_field(ConsumableThing(many=True))
    def get_consumables(self, shop: OpenShop) -> Any:
        things = [self.caller.content.get(Consumable, key) for key in shop.wares.consumables]
        return self.nest(ConsumableThing, things, many=True)
