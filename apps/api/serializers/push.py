from rest_framework import serializers as fields

from apps.api.inputs import Input, Key, String, Whole
from apps.api.outputs import Output
from apps.notifications.models import Device
from apps.notifications.rules.push import LONGEST_ENDPOINT


class PushSubscription(Input):
    endpoint = String(max_length=LONGEST_ENDPOINT, help_text="At a known push service.")
    p256dh = Key(help_text="The browser's public key, in URL-safe base 64.")
    auth = Key(help_text="Its secret, in URL-safe base 64.")
    name = String(max_length=Device.NAME_LENGTH, required=False, allow_blank=True)
    time_zone = Key(required=False, help_text="For quiet hours, if you have none yet.")


class PushDeviceChoice(Input):
    device = Whole(source="device_id")


class NewQuietHours(Input):
    start = Whole(min_value=0, max_value=23)
    end = Whole(min_value=0, max_value=23, help_text="The same as `start` for none.")
    time_zone = Key(help_text="Such as `Europe/Paris`.")


class PushDevice(Output):
    id = fields.IntegerField()
    name = fields.CharField(allow_blank=True)
    created_at = fields.DateTimeField()
    pushed_at = fields.DateTimeField(allow_null=True)
    failing = fields.BooleanField(help_text="Its service did not take the last push.")


class QuietHours(Output):
    start = fields.IntegerField()
    end = fields.IntegerField()
    time_zone = fields.CharField()


class PushSettings(Output):
    key = fields.CharField(allow_null=True, help_text="To subscribe with. Null if push is off.")
    devices = PushDevice(many=True)
    quiet_hours = QuietHours()
