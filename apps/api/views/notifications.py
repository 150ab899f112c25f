from typing import Any

from django.db.models import QuerySet
from rest_framework.response import Response

from apps.accounts.models import User
from apps.actions.context import PlayerContext
from apps.api.endpoints import AccountAction, AccountReading, PagedReading
from apps.api.pagination import NewestFirst
from apps.api.serializers import notifications
from apps.notifications.models import Notification
from apps.notifications.operations.choosing import choose_kinds
from apps.notifications.operations.reading import mark_all_read, mark_read
from apps.notifications.queries import inbox_of, kinds_of, unread_of
from apps.notifications.rules.kinds import Kind


class _WithUnread(NewestFirst):
    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        page = super().get_paginated_response_schema(schema)
        page["properties"]["unread"] = {"type": "integer", "description": "On all pages."}
        page["required"].append("unread")
        return page


class ListNotifications(PagedReading):
    """Your inbox, newest first. Reading it marks nothing."""

    gives = notifications.Notification
    pagination_class = _WithUnread

    def read(self, player: PlayerContext) -> QuerySet[Notification]:
        return inbox_of(self.request.user.pk or 0)

    def answer(self, value: Any, player: PlayerContext) -> Response:
        unread = unread_of(self.request.user.pk or 0).count()
        return Response({"unread": unread, **super().answer(value, player).data})


class MarkNotificationRead(AccountAction):
    """Mark one notification as read."""

    operation = mark_read


class MarkNotificationsRead(AccountAction):
    """Mark your inbox as read."""

    takes = notifications.UpTo
    operation = mark_all_read


class ReadNotificationKinds(AccountReading):
    """Which kinds of notification you get."""

    gives = notifications.NotificationKinds

    def read(self, user: User) -> dict[Kind, bool]:
        return kinds_of(user.pk)


class ChooseNotificationKinds(AccountAction):
    """Turn kinds of notification on or off. Those left out stay as they are."""

    takes = notifications.NotificationChoices
    operation = choose_kinds
    gives = notifications.NotificationKinds
