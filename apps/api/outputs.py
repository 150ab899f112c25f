"""What answers are built on."""

from typing import Any, cast

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from apps.actions.context import PlayerContext
from apps.core.rules.refusals import Refusal
from apps.core.rules.text import Text
from apps.wording.formats import local
from apps.wording.messages import explain


class Output(serializers.Serializer[Any]):
    @property
    def caller(self) -> PlayerContext:
        player: PlayerContext = self.context["player"]
        return player

    def nest(self, output: type["Output"], value: Any, many: bool = False) -> Any:
        """For a method field that holds another output."""
        if value is None:
            return None
        # Building a serializer costs more than using it, and a list nests one in each of its rows.
        built = cast("dict[str, Any]", self.context).setdefault("nested", {})
        if (output, many) not in built:
            built[output, many] = output(many=many, context=self.context)
        return built[output, many].to_representation(value)


@extend_schema_field(str)
class Words(serializers.Field[Text, str, str, Any]):
    """A designer's text, in the caller's language."""

    def to_representation(self, value: Text) -> str:
        return local(value)


class Error(Output):
    code = serializers.CharField(help_text="Stable: for programs.")
    message = serializers.SerializerMethodField(help_text="In the language of Accept-Language.")

    def get_message(self, refusal: Refusal) -> str:
        return explain(refusal, self.caller.content)


class Named(Output):
    key = serializers.CharField()
    name = Words()


class Described(Named):
    description = Words()
