from apps.notifications.models.inbox import Notification, Silence

__all__ = ["Notification", "Silence"]
