"""What answers are built on."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from apps.api.scene import Scene
from apps.core.rules.refusals import Refusal
from apps.core.rules.text import Text
from apps.game.wording import explain, local


class Output(serializers.Serializer[Any]):
    @property
    def scene(self) -> Scene:
        scene: Scene = self.context["scene"]
        return scene

    def nest(self, output: type["Output"], value: Any, many: bool = False) -> Any:
        """For a method field that holds another output."""
        return None if value is None else output(value, many=many, context=self.context).data


@extend_schema_field(str)
class Words(serializers.Field[Text, str, str, Any]):
    """A designer's text, in the caller's language."""

    def to_representation(self, value: Text) -> str:
        return local(value)


class Error(Output):
    code = serializers.CharField(help_text="Stable: for programs.")
    message = serializers.SerializerMethodField(help_text="In the language of Accept-Language.")

    def get_message(self, refusal: Refusal) -> str:
        return explain(refusal, self.scene.content)


class Named(Output):
    key = serializers.CharField()
    name = Words()


class Described(Named):
    description = Words()
