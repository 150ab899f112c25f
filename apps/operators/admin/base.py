from typing import Any

from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.http import HttpRequest, HttpResponse

from apps.core.admin import ReadOnlyAdmin
from apps.core.repeating import repeatable
from apps.operators.models import OPERATE


class OperatedAdmin(ReadOnlyAdmin):
    """Rows that nobody edits, with actions that ask for the permission `operate`."""

    def has_operate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(OPERATE)

    # Several rows take a transaction each: locked together, they could deadlock with the tick.
    @repeatable(when=lambda request: len(request.POST.getlist(ACTION_CHECKBOX_NAME)) > 1)
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, extra_context)
