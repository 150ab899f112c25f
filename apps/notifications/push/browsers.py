"""A cookie says which device a browser is, so that its pushes end when its player leaves."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from apps.accounts.models import User
from apps.notifications.models import Device

COOKIE = "push_device"


def remember(response: HttpResponse, device: Device) -> None:
    age, secure = Device.LIFETIME + timedelta(days=30), settings.SESSION_COOKIE_SECURE
    response.set_cookie(COOKIE, device.mark, age, secure=secure, httponly=True, samesite="Lax")


def device_in(request: HttpRequest) -> QuerySet[Device]:
    mark = request.COOKIES.get(COOKIE, "")
    return Device.objects.filter(mark=mark) if mark.isalnum() else Device.objects.none()


def forget_on_logout(request: HttpRequest, **_: Any) -> None:
    device_in(request).delete()


def forget_on_anothers_login(request: HttpRequest, user: User, **_: Any) -> None:
    """The last player's session may have run out, with no logout."""
    device_in(request).exclude(user=user).delete()
