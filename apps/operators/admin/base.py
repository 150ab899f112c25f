from typing import Any, cast

from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _

from apps.accounts.models import User
from apps.accounts.repeats import Submission
from apps.core.admin import ReadOnlyAdmin
from apps.core.repeating import repeatable
from apps.operators.models import OPERATE


def _has_several_rows(request: HttpRequest) -> bool:
    return (
        len(request.POST.getlist(ACTION_CHECKBOX_NAME)) > 1
        or request.POST.get("select_across") == "1"
    )


class OperatedAdmin(ReadOnlyAdmin):
    """Rows that nobody edits, with actions that ask for the permission `operate`."""

    def has_operate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(OPERATE)

    # Several rows take a transaction each: locked together, they could deadlock with the tick.
    @repeatable(when=_has_several_rows)
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, extra_context)

    def response_action(
        self, request: HttpRequest, *args: Any, **kwargs: Any
    ) -> HttpResponse | None:
        if _has_several_rows(request) and not Submission(request).is_first(
            cast(User, request.user)
        ):
            self.message_user(
                request, _("That action was already sent. The logbook shows what it did.")
            )
            return HttpResponseRedirect(request.get_full_path())
        return super().response_action(request, *args, **kwargs)
