from apps.notifications.models.inbox import Notification, Silence
from apps.notifications.models.push import Device, QuietHours

__all__ = ["Device", "Notification", "QuietHours", "Silence"]
