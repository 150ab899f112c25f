from typing import Any

from django.conf import settings

from apps.accounts.models import User
from apps.api.endpoints import AccountAction, AccountReading
from apps.api.serializers import push
from apps.notifications.operations import devices
from apps.notifications.push.keys import public_key
from apps.notifications.push.queries import devices_of, quiet_hours_of


class ReadPushSettings(AccountReading):
    """The game's VAPID key, your devices and your quiet hours."""

    gives = push.PushSettings

    def read(self, user: User) -> Any:
        return {
            "key": public_key() if settings.PUSH_CONTACT else None,
            "devices": devices_of(user),
            "quiet_hours": quiet_hours_of(user.pk),
        }


class AddPushDevice(AccountAction):
    """Get pushes at a Web Push subscription, until you remove it or change your password."""

    operation = devices.add_device
    takes = push.PushSubscription
    gives = push.PushDevice


class RemovePushDevice(AccountAction):
    """Stop pushes to one of your devices."""

    operation = devices.remove_device
    takes = push.PushDeviceChoice


class TestPushDevice(AccountAction):
    """Have a test sent to one of your devices, even in quiet hours."""

    operation = devices.ask_for_test
    takes = push.PushDeviceChoice


class SetQuietHours(AccountAction):
    """Pushes wait from the hour `start` until the hour `end`."""

    operation = devices.set_quiet_hours
    takes = push.NewQuietHours
