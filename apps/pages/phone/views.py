"""The forms about pushes. They change the account and not the zoo, and are safe to repeat."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from apps.accounts.models import User
from apps.core.rules.refusals import Refusal
from apps.notifications.operations import devices
from apps.notifications.push import browsers
from apps.pages.decorators import View, zoo_required
from apps.pages.page_version import PageVersion
from apps.pages.phone.forms import DeviceForm, QuietHoursForm, SubscriptionForm
from apps.wording.messages import explain


def _setting(form_class: type[Form]) -> Callable[[View], View]:
    """The view takes the request, the account, then the form's values by name."""

    def decorate(view: View) -> View:
        @wraps(view)
        def change(request: HttpRequest, current: PageVersion) -> HttpResponse:
            form = form_class(request.POST)
            if not form.is_valid():
                return _back(request, _("We could not read that request"), messages.ERROR)
            try:
                with transaction.atomic():
                    return view(request, request.user, **form.cleaned_data)
            except Refusal as refusal:
                return _back(request, explain(refusal), messages.ERROR)

        return sensitive_post_parameters()(require_POST(zoo_required(change)))

    return decorate


def _back(request: HttpRequest, message: str, level: int = messages.SUCCESS) -> HttpResponse:
    messages.add_message(request, level, message)
    return redirect("notification_settings")


@_setting(SubscriptionForm)
def add_device(request: HttpRequest, user: User, **subscription: Any) -> HttpResponse:
    # The browser may have lost an earlier subscription.
    for earlier in browsers.device_in(request):
        devices.remove_device(user, earlier.pk)
    device = devices.add_device(user, **subscription)
    response = _back(request, _("Push notifications are on for this device."))
    browsers.remember(response, device)
    return response


@_setting(DeviceForm)
def remove_device(request: HttpRequest, user: User, device_id: int) -> HttpResponse:
    devices.remove_device(user, device_id)
    return _back(request, _("That device gets no more push notifications."))


@_setting(DeviceForm)
def ask_for_test(request: HttpRequest, user: User, device_id: int) -> HttpResponse:
    devices.ask_for_test(user, device_id)
    return _back(request, _("A test is on its way."))


@_setting(QuietHoursForm)
def set_quiet_hours(request: HttpRequest, user: User, **hours: Any) -> HttpResponse:
    devices.set_quiet_hours(user, **hours)
    return _back(request, _("Your quiet hours are saved."))
