from typing import Any, NamedTuple

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as fields

from apps.api.inputs import Input, Key, Whole
from apps.api.outputs import Described, Named, Output
from apps.contracts.rules import content
from apps.contracts.rules.answering import rewards_of
from apps.contracts.rules.progress import Facts, animals_for, is_met, progress_of
from apps.contracts.rules.state import ContractState, Reward
from apps.contracts.wording import task_of
from apps.wording.formats import local
from apps.world.models import Site

TASKS = [task.value for task in content.Task]


class OpenContract(NamedTuple):
    state: ContractState
    facts: Facts
    site: Site
    zone: Site | None


class ChosenAnswer(Input):
    answer = Key()
    animal = Whole(
        default=None, allow_null=True, source="animal_id", help_text="The one to hand over."
    )


class ContractSite(Output):
    id = fields.IntegerField()
    name = fields.CharField()


class ContractReward(Output):
    answer = fields.SerializerMethodField()
    prestige = fields.IntegerField()
    relation = fields.IntegerField(help_text="With the mayor's city.")
    coins = fields.IntegerField(help_text="Below 0 if you pay.")
    research = fields.IntegerField()
    decoration = fields.CharField(allow_null=True, help_text="That it unlocks.")
    species = fields.CharField(help_text="Of the animal that it brings. Empty if there is none.")
    carries = fields.CharField(source="coat", help_text="That animal's hidden coat, if known.")
    has_sequel = fields.SerializerMethodField(help_text="It may lead to another contract.")

    @extend_schema_field(Named)
    def get_answer(self, reward: Reward) -> Any:
        return self.nest(Named, self._answer(reward))

    def get_has_sequel(self, reward: Reward) -> bool:
        return bool(self._answer(reward).sequel)

    def _answer(self, reward: Reward) -> content.Answer:
        return self.caller.content.get(content.Answer, reward.answer)


class AnsweredContract(ContractReward):
    reply = fields.SerializerMethodField(help_text="The patron's. It may be empty.")

    def get_reply(self, reward: Reward) -> str:
        return local(self._answer(reward).reply)


class Contract(Output):
    id = fields.IntegerField(source="state.id")
    kind = fields.SerializerMethodField(help_text="Its description is the patron's letter.")
    patron = ContractSite(source="site", help_text="A city or a lab.")
    task = fields.ChoiceField(TASKS, source="state.task")
    text = fields.SerializerMethodField(help_text="The task, in words.")
    species = fields.CharField(source="state.species", help_text="Empty if it names none.")
    coat = fields.CharField(source="state.coat", help_text="Empty if any will do.")
    stars = fields.IntegerField(source="state.stars", help_text="The fewest.")
    zone = ContractSite(allow_null=True)
    progress = fields.SerializerMethodField()
    target = fields.IntegerField(source="state.target")
    met = fields.SerializerMethodField()
    ticks_left = fields.SerializerMethodField(help_text="A holiday does not count.")
    your_animals = fields.SerializerMethodField(help_text="Those that you could hand over now.")
    rewards = fields.SerializerMethodField(help_text="One for each answer.")

    @extend_schema_field(Described)
    def get_kind(self, each: OpenContract) -> Any:
        return self.nest(Described, self.caller.content.get(content.ContractKind, each.state.kind))

    def get_text(self, each: OpenContract) -> str:
        zone = each.zone.name if each.zone else ""
        return task_of(self.caller.content, each.state, each.site.name, zone)

    def get_progress(self, each: OpenContract) -> int:
        return progress_of(each.facts, each.state)

    def get_met(self, each: OpenContract) -> bool:
        return is_met(each.facts, each.state)

    def get_ticks_left(self, each: OpenContract) -> int:
        return each.state.ends_at - each.facts.estate.zoo.clock

    def get_your_animals(self, each: OpenContract) -> list[int]:
        return [animal.id for animal in animals_for(each.facts, each.state)]

    @extend_schema_field(ContractReward(many=True))
    def get_rewards(self, each: OpenContract) -> Any:
        return self.nest(ContractReward, rewards_of(each.facts, each.state), many=True)
