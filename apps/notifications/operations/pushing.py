from collections.abc import Sequence

from apps.notifications.models import Notification


def push_after_commit(notifications: Sequence[Notification]) -> None:
    pass
