from typing import Any

from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.api.inputs import Flag, Input
from apps.api.outputs import Error, Output, Words
from apps.api.serializers.genes import Breeder, Genes
from apps.api.serializers.habitats import Tip, WelfareParts
from apps.genetics.rules import effects
from apps.trade.rules.labs import floor_price
from apps.zoo.rules import absence, breeding, content, lodging
from apps.zoo.rules.bloodlines import price_of_a_test
from apps.zoo.rules.comfort import bearable_range
from apps.zoo.rules.habitats.tips import tips_for
from apps.zoo.rules.placement import size_of
from apps.zoo.rules.state import LODGED, AnimalState, PairState, Whereabouts
from apps.zoo.wording import remedy_for


class Pause(Input):
    paused = Flag()


class Danger(Output):
    cause = fields.CharField(source="danger.key")
    name = Words(source="danger.name")
    remedy = fields.CharField()
    ticks_left = fields.IntegerField()


class Animal(Genes):
    id = fields.IntegerField()
    species = fields.CharField()
    name = fields.CharField()
    state = fields.ChoiceField([state.value for state in Whereabouts])
    x = fields.IntegerField(allow_null=True)
    y = fields.IntegerField(allow_null=True)
    width = fields.SerializerMethodField(help_text="In cells, as it stands or would be placed.")
    depth = fields.SerializerMethodField()
    baby = fields.BooleanField(help_text="A baby stays one until it is placed.")
    grown = fields.BooleanField(help_text="It is a baby that has finished growing.")
    listed = fields.BooleanField(help_text="It is on a lot.")
    origin = fields.CharField()
    carried_score = fields.FloatField()
    ready_in = fields.SerializerMethodField(
        help_text="In the nursery or the reception: ticks until it can be placed."
    )
    lab_price = fields.SerializerMethodField(help_text="What a lab pays for it.")
    lab_sale_in = fields.SerializerMethodField(
        help_text="Ticks until the standing order sells this unsold baby."
    )
    dangers = fields.SerializerMethodField()
    breeding_obstacle = fields.SerializerMethodField(help_text="What stops a placed animal.")
    welfare = fields.SerializerMethodField(help_text="From 0 to 100. Null unless it is placed.")
    welfare_parts = fields.SerializerMethodField()
    tip = fields.SerializerMethodField(help_text="What would help a placed animal the most.")
    tag = fields.CharField(help_text="Its identity for life, as in family trees.")
    favourite = fields.BooleanField()
    unmet = fields.BooleanField(help_text="Its birth is news, until you name it or meet it.")
    precious = fields.BooleanField(
        help_text="No standing order sells it: a favourite, or a coat or rating new to the zoo."
    )
    coldest = fields.SerializerMethodField(help_text="The °C that it bears, with its hardiness.")
    hottest = fields.SerializerMethodField()
    test_price = fields.SerializerMethodField(help_text="In research points. Null once tested.")
    bred_by = fields.SerializerMethodField(help_text="Null unless it was born in a zoo.")

    def get_coldest(self, animal: AnimalState) -> int:
        return self._range(animal)[0]

    def get_hottest(self, animal: AnimalState) -> int:
        return self._range(animal)[1]

    def _range(self, animal: AnimalState) -> tuple[int, int]:
        catalogue = self.caller.content
        species = catalogue.get(content.Species, animal.species)
        return bearable_range(species, effects.hardiness(catalogue, animal))

    def get_test_price(self, animal: AnimalState) -> int | None:
        return None if animal.tested else price_of_a_test(self.caller.content, animal.species)

    @extend_schema_field(Breeder(allow_null=True))
    def get_bred_by(self, animal: AnimalState) -> Any:
        return self.nest(Breeder, self.caller.breeders.get(animal.id))

    def get_width(self, animal: AnimalState) -> int:
        return size_of(self.caller.content, animal)[0]

    def get_depth(self, animal: AnimalState) -> int:
        return size_of(self.caller.content, animal)[1]

    def get_ready_in(self, animal: AnimalState) -> int | None:
        if animal.state not in LODGED:
            return None
        estate = self.caller.estate
        left = lodging.ready_at(estate, self.caller.content, animal) - estate.zoo.clock
        return 0 if animal.ready else max(1, left)

    def get_lab_price(self, animal: AnimalState) -> int:
        return floor_price(self.caller.content, animal.species)

    def get_lab_sale_in(self, animal: AnimalState) -> int | None:
        return absence.ticks_to_lab_sale(self.caller.estate.zoo, self.caller.content, animal)

    @extend_schema_field(Danger(many=True))
    def get_dangers(self, animal: AnimalState) -> Any:
        estate, catalogue = self.caller.estate, self.caller.content
        dangers = [
            {
                "danger": catalogue.get(content.Danger, cause),
                "remedy": remedy_for(estate, catalogue, animal, cause),
                "ticks_left": left,
            }
            for left, cause in absence.ticks_to_live(estate.zoo, catalogue, animal)
        ]
        return self.nest(Danger, dangers, many=True)

    @extend_schema_field(Error(allow_null=True))
    def get_breeding_obstacle(self, animal: AnimalState) -> Any:
        if animal.state != Whereabouts.PLACED:
            return None
        # The rules tell animals apart by identity, and this one may come from an operation.
        estate = self.caller.estate
        obstacle = breeding.obstacle(estate, self.caller.content, estate.animal(animal.id))
        return obstacle and {"code": obstacle.name, "message": gettext(obstacle.value)}

    def get_welfare(self, animal: AnimalState) -> float | None:
        resident = self.caller.layout.residents.get(animal.serial)
        return resident.welfare if resident else None

    @extend_schema_field(WelfareParts(allow_null=True))
    def get_welfare_parts(self, animal: AnimalState) -> Any:
        resident = self.caller.layout.residents.get(animal.serial)
        return self.nest(WelfareParts, resident and resident.parts)

    @extend_schema_field(Tip(allow_null=True))
    def get_tip(self, animal: AnimalState) -> Any:
        if animal.state != Whereabouts.PLACED:
            return None
        tips = tips_for(self.caller.estate, self.caller.content, self.caller.layout, animal)
        return self.nest(Tip, next(iter(tips), None))


class Endangered(Output):
    animal = fields.IntegerField()
    cause = fields.CharField()


class Spot(Output):
    """What a place would be worth to an animal. The position is its footprint's first cell."""

    x = fields.IntegerField(source="plan.there.x")
    y = fields.IntegerField(source="plan.there.y")
    harmful = fields.BooleanField(help_text="To it or to another. Its being alone does not count.")
    endangers = Endangered(many=True, help_text="Every danger that would start, for any animal.")
    fertility = fields.FloatField(source="plan.comfort.fertility", help_text="From 0 to 1.")
    dangers = fields.ListField(
        source="plan.dangers", child=fields.CharField(), help_text="Its own, from the place."
    )
    prey = fields.SerializerMethodField(help_text="The ids of the animals that it would hunt.")
    mates = fields.SerializerMethodField(help_text="The ids of those that it could breed with.")
    welfare = fields.FloatField(help_text="Its own, from 0 to 100.")
    takings_change = fields.FloatField(help_text="The zoo's, over a game day like today.")

    def get_prey(self, spot: dict[str, Any]) -> list[int]:
        return [animal.id for animal in spot["plan"].prey]

    def get_mates(self, spot: dict[str, Any]) -> list[int]:
        return [animal.id for animal in spot["plan"].mates]


class Pair(Output):
    first = fields.IntegerField(source="first_id")
    second = fields.IntegerField(source="second_id")
    paused = fields.BooleanField()
    expecting = fields.BooleanField(help_text="The baby is waiting for room.")
    progress = fields.SerializerMethodField(help_text="From 0 to 1.")
    next_try_in = fields.SerializerMethodField(help_text="Ticks. Null while something stops it.")

    def get_progress(self, pair: PairState) -> float:
        return breeding.progress_at(pair, self.caller.estate.zoo.clock)

    def get_next_try_in(self, pair: PairState) -> int | None:
        due = breeding.next_try_at(pair)
        return None if due is None else due - self.caller.estate.zoo.clock


class Sale(Output):
    price = fields.IntegerField(source="*")
