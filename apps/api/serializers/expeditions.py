"""A battle's seed is never sent: with it, every roll could be foreseen."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.api.inputs import Input, Key, Whole
from apps.api.outputs import Described, Error, Named, Output
from apps.api.serializers.genes import Looks
from apps.api.serializers.labs import RegionalCoat
from apps.api.serializers.ranger import Item, stats_field
from apps.expeditions.queries import last_journey
from apps.expeditions.rules import forecasts
from apps.expeditions.rules.battle import MoveKind
from apps.expeditions.rules.content import Skill
from apps.expeditions.rules.journey import Journey
from apps.expeditions.rules.loot import odds_by_species, rescue_level
from apps.expeditions.rules.zones import hard_zone_of
from apps.expeditions.wording import fighter_names, narrate
from apps.genetics.rules import regions


class BattleOrder(Input):
    act = fields.ChoiceField(
        [act.value for act in MoveKind],
        # DRF's own sentence repeats the input, which a response cannot always carry.
        error_messages={"invalid_choice": _("Choose attack, skill, item, guard or flee.")},
    )
    key = Key(required=False, help_text="Of the skill or the consumable.")
    target = Whole(required=False, help_text="An index in `fighters`. By default, the first enemy.")


class Difficulty(Named):
    rank = fields.IntegerField()
    advised_level = fields.IntegerField()
    stamina = fields.IntegerField(help_text="That an expedition takes.")
    fights = fields.IntegerField()


class Hardship(Output):
    heavy_chance = fields.FloatField(help_text="Of a heavy blow after a round with none, 0 to 1.")
    heavy_power = fields.FloatField(help_text="Times a plain attack.")
    prize = fields.IntegerField(help_text="For clearing the zone.")


class Wildlife(Output):
    species = fields.CharField()
    chance = fields.FloatField(help_text="Of rescuing one after the last fight, from 0 to 1.")
    rare_coats = RegionalCoat(many=True, help_text="Of the zone's region.")


class Zone(Output):
    id = fields.IntegerField(source="area.site_id")
    name = fields.CharField(source="area.name")
    kind = Described(source="area.kind")
    difficulty = Difficulty(source="area.difficulty")
    distance_km = fields.FloatField()
    refusal = Error(allow_null=True, help_text="Why the ranger cannot set out now.")
    rescues = fields.SerializerMethodField(help_text="Those that your research allows.")
    hard = fields.SerializerMethodField(help_text="Null in an easy zone.")

    @extend_schema_field(Hardship(allow_null=True))
    def get_hard(self, zone: dict[str, Any]) -> Any:
        return self.nest(Hardship, hard_zone_of(self.caller.content, zone["area"].difficulty))

    @extend_schema_field(Wildlife(many=True))
    def get_rescues(self, zone: dict[str, Any]) -> Any:
        content, area = self.caller.content, zone["area"]
        odds = odds_by_species(content, area, rescue_level(self.caller.estate.zoo))
        found = [
            {
                "species": key,
                "chance": chance,
                "rare_coats": regions.in_the_wild(content, key, area.spot),
            }
            for key, chance in odds.items()
        ]
        return self.nest(Wildlife, found, many=True)


class Fighter(Output):
    name = fields.CharField()
    enemy = fields.CharField(source="fighter.enemy", allow_null=True)
    health = fields.IntegerField(source="fighter.health")
    energy = fields.IntegerField(source="fighter.energy")
    stats = stats_field(source="fighter.stats")
    statuses = fields.DictField(
        source="fighter.statuses", child=fields.IntegerField(), help_text="Turns left."
    )
    intent = fields.CharField(
        source="fighter.intent", allow_null=True, help_text="The skill it is about to use."
    )
    heavy_blow = fields.BooleanField(
        source="fighter.winding_up",
        help_text="It is about to deal one. Guard, or hit its `weakness` first.",
    )
    damage = fields.IntegerField(
        allow_null=True, help_text="What an enemy's next move takes, unguarded and before luck."
    )
    element = fields.CharField(source="fighter.element", allow_null=True)
    weakness = fields.CharField(source="fighter.weakness", allow_null=True)


class BattleSkill(Described):
    cost = fields.IntegerField(help_text="In energy.")
    element = fields.CharField(allow_null=True, help_text="A physical skill may take the weapon's.")


class BattleLine(Output):
    round = fields.IntegerField()
    code = fields.CharField()
    text = fields.CharField()


class Spoils(Output):
    experience = fields.IntegerField()
    coins = fields.IntegerField(help_text="Added to the `bounty`.")
    prize = fields.IntegerField(help_text="For clearing a hard zone. Added to the `bounty` too.")
    levels = fields.IntegerField()
    items = Item(many=True)
    consumables = fields.ListField(child=fields.CharField())
    left_behind = fields.IntegerField(help_text="Loot that did not fit, and was sold.")
    rescued = fields.IntegerField(source="rescued.id", allow_null=True, help_text="An animal's id.")
    rescued_looks = Looks(source="rescued", allow_null=True)


class Expedition(Output):
    zone = fields.IntegerField(source="area.site_id")
    stage = fields.CharField(help_text="fighting, breather, cleared, beaten or home.")
    fight = fields.IntegerField(help_text="From 1.")
    fights = fields.IntegerField()
    round = fields.IntegerField(source="battle.round")
    fighters = fields.SerializerMethodField(help_text="The ranger comes first.")
    skills = fields.SerializerMethodField(help_text="The ranger's.")
    log = fields.SerializerMethodField(help_text="What followed the last order.")
    bounty = fields.IntegerField(help_text="The money won so far. Paid at the end, unless beaten.")
    spoils = fields.SerializerMethodField(help_text="Of the fight just won.")
    auto_resolve_wins = fields.SerializerMethodField(
        help_text="In a hard fight, its chance from 0 to 1, by trial fights. Otherwise null."
    )

    def get_auto_resolve_wins(self, journey: Journey) -> float | None:
        return forecasts.auto_wins(self.caller.content, journey.battle)

    @extend_schema_field(Fighter(many=True))
    def get_fighters(self, journey: Journey) -> Any:
        content, battle = self.caller.content, journey.battle
        damage = {
            at: forecasts.announced_loss(content, battle.fighters[at], battle.ranger)
            for at in ([] if battle.outcome else battle.targets)
        }
        found = [
            {"name": name, "fighter": battle.fighters[at], "damage": damage.get(at)}
            for at, name in enumerate(fighter_names(content, battle))
        ]
        return self.nest(Fighter, found, many=True)

    @extend_schema_field(BattleSkill(many=True))
    def get_skills(self, journey: Journey) -> Any:
        skills = [self.caller.content.get(Skill, key) for key in journey.battle.ranger.skills]
        return self.nest(BattleSkill, skills, many=True)

    @extend_schema_field(BattleLine(many=True))
    def get_log(self, journey: Journey) -> Any:
        told = narrate(self.caller.content, journey.battle)
        return self.nest(BattleLine, [line | {"text": text} for line, text in told], many=True)

    @extend_schema_field(Spoils(allow_null=True))
    def get_spoils(self, journey: Journey) -> Any:
        _, spoils = last_journey(self.caller.zoo.pk, self.caller.content)
        return self.nest(Spoils, spoils)


class LastExpedition(Output):
    expedition = Expedition(allow_null=True)
