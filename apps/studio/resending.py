"""A form sent after its session ended is carried through the login page, then offered again.

It travels in the pages themselves, so a visitor who is not logged in stores nothing here.
"""

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from apps.accounts import repeats
from apps.accounts.repeats import TOKEN

UNSENT = "unsent_form"
_SALT = "studio.resending"


def is_worth_keeping(request: HttpRequest) -> bool:
    """A password is never written into a page, and a file cannot be."""
    if TOKEN not in request.POST or request.FILES or request.path == reverse("admin:logout"):
        return False
    return not any("password" in name for name in request.POST)


def sealed(request: HttpRequest) -> str:
    fields = [(name, value) for name, values in request.POST.lists() for value in values]
    typed = [(name, value) for name, value in fields if name != TOKEN]
    return signing.dumps([request.get_full_path(), typed], salt=_SALT, compress=True)


@never_cache
def ask_to_log_in(request: HttpRequest) -> HttpResponse:
    context = {
        "title": _("Log in"),
        "form": AdminAuthenticationForm(request),
        "app_path": reverse("admin:login"),
        "next": request.get_full_path(),
        UNSENT: sealed(request),
    }
    return render(request, "admin/login.html", admin.site.each_context(request) | context)


def offer_again(request: HttpRequest, unsent: str) -> HttpResponse | None:
    """None if `unsent` is no sealed form."""
    try:
        address, fields = signing.loads(unsent, salt=_SALT)
    except signing.BadSignature:
        return None
    context = {"title": _("Your form has not been saved yet"), "address": address, "fields": fields}
    page = render(request, "studio/send_again.html", admin.site.each_context(request) | context)
    add_never_cache_headers(page)
    return page


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Logging in again, in another tab, outdates the token of every form that is open."""
    from_here = request.headers.get("Origin") == f"{request.scheme}://{request.get_host()}"
    in_admin = request.path.startswith(reverse("admin:index"))
    if from_here and in_admin and is_worth_keeping(request):
        if not admin.site.has_permission(request):
            return ask_to_log_in(request)
        if offer := offer_again(request, sealed(request)):
            return offer
    return repeats.csrf_failure(request, reason)
