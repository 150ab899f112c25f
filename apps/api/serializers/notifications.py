from typing import Any

from rest_framework import serializers as fields

from apps.api.inputs import Flag, Input, Whole
from apps.api.outputs import Output
from apps.notifications import models
from apps.notifications.rules.kinds import Kind, registered
from apps.notifications.wording import sentence_of


class Notification(Output):
    id = fields.IntegerField()
    code = fields.CharField()
    kind = fields.SerializerMethodField(help_text="A field of `notifications/kinds/`.")
    params = fields.DictField()
    others = fields.IntegerField(help_text="How many more like it came at the same moment.")
    message = fields.SerializerMethodField()
    read = fields.BooleanField()
    created_at = fields.DateTimeField()

    def get_kind(self, notification: models.Notification) -> str:
        return registered(notification.code).kind.key

    def get_message(self, notification: models.Notification) -> str:
        return sentence_of(notification, self.caller.content)


class UpTo(Input):
    up_to = Whole(required=False, help_text="The newest id to mark. Without it, all are.")


class NotificationKinds(Output):
    """Whether each kind is on."""

    def get_fields(self) -> dict[str, fields.Field[Any, Any, Any, Any]]:
        return {kind.key: fields.BooleanField(help_text=kind.value) for kind in Kind}

    def to_representation(self, instance: dict[Kind, bool]) -> dict[str, bool]:
        return {kind.key: on for kind, on in instance.items()}


class NotificationChoices(Input):
    def get_fields(self) -> dict[str, fields.Field[Any, Any, Any, Any]]:
        return {kind.key: Flag(required=False, help_text=kind.value) for kind in Kind}
