"""Request bodies. Nothing is coerced: a value has its JSON type or is refused."""

import json
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from apps.core.rules.numbers import MAX_AMOUNT

_LONGEST_KEY = 100


class Input(serializers.Serializer[Any]):
    """Its validated data are an operation's keyword arguments."""

    def to_internal_value(self, data: Any) -> Any:
        if unknown := sorted(data.keys() - self.fields.keys()):
            # As JSON, because a name may hold characters that no response can carry.
            sentence = gettext("There is no field {name}.").format(name=json.dumps(unknown[0]))
            raise serializers.ValidationError({"": [sentence]})
        return super().to_internal_value(data)


class Query(serializers.Serializer[Any]):
    """A query string, where every value is text."""


class Whole(serializers.IntegerField):
    default_error_messages = {"invalid": _("Enter a whole number.")}

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**{"min_value": -MAX_AMOUNT, "max_value": MAX_AMOUNT, **kwargs})

    def to_internal_value(self, data: Any) -> int:
        if type(data) is not int:
            self.fail("invalid")
        return data


class Flag(serializers.BooleanField):
    default_error_messages = {"invalid": _("Enter true or false.")}

    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            self.fail("invalid")
        return data


class String(serializers.CharField):
    """The base class refuses NUL and surrogates."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(trim_whitespace=False, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return data


class Key(String):
    """The key of a content row."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**{"max_length": _LONGEST_KEY, **kwargs})


class Position(Input):
    x = Whole()
    y = Whole()
