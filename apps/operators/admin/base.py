from django.http import HttpRequest

from apps.core.admin import ReadOnlyAdmin
from apps.operators.models import OPERATE


class OperatedAdmin(ReadOnlyAdmin):
    """Rows that nobody edits, with actions that ask for the permission `operate`."""

    def has_operate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(OPERATE)
