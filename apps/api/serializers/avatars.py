from rest_framework import serializers as fields

from apps.api.inputs import Input, Key
from apps.api.outputs import Named


class AvatarChoice(Input):
    avatar = Key()


class Avatar(Named):
    retired = fields.BooleanField()
