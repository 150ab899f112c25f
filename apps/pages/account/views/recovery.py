"""A forgotten password."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from apps.accounts import recovery
from apps.accounts.links import account_in_link, reset_tokens
from apps.accounts.models import User
from apps.accounts.repeats import Submission
from apps.core.rules.refusals import Refusal
from apps.pages.account.forms import ForgotPasswordForm, ResetPasswordForm
from apps.wording.messages import explain

# It takes the token's place in the address, once the token is in the cookie.
_FORM_PAGE = "set-password"
_TOKEN_COOKIE = "reset_token"


def forgot_password(request: HttpRequest) -> HttpResponse:
    form = ForgotPasswordForm(request.POST if request.method == "POST" else None)
    if settings.SENDS_MAIL and form.is_valid():
        try:
            recovery.ask_for_reset_links(form.cleaned_data["email"], Submission(request).key)
        except Refusal as refusal:
            form.add_error(None, explain(refusal))
        else:
            messages.success(request, _("If an account has this address, a link is on its way."))
            return redirect("login")
    context = {"form": form, "sends_mail": settings.SENDS_MAIL}
    return render(request, "account/forgot_password.html", context)


@never_cache
@sensitive_post_parameters()
def reset_password(request: HttpRequest, uidb64: str, token: str) -> HttpResponse:
    """Django's own view would keep the token in the session, and so in the database."""
    user = account_in_link(uidb64)
    if user and token == _FORM_PAGE:
        return _choose_password(request, user, request.COOKIES.get(_TOKEN_COOKIE, ""))
    if not reset_tokens.check_token(user, token):
        return _dead_link(request)
    page = reverse("reset_password", args=[uidb64, _FORM_PAGE])
    response = redirect(page)
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(
        _TOKEN_COOKIE, token, path=page, secure=secure, httponly=True, samesite="Lax"
    )
    return response


def _choose_password(request: HttpRequest, user: User, token: str) -> HttpResponse:
    submission = Submission(request)
    password = request.POST.get("new_password1", "")
    if not reset_tokens.check_token(user, token):
        return _changed(request) if submission.resume(user, password) else _dead_link(request)
    form = ResetPasswordForm(user, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "account/reset_password.html", {"form": form})
    try:
        submission.once(user, lambda: recovery.reset_password(user, token, password))
    except Refusal:
        return _dead_link(request)
    return _changed(request) if submission.resume(user, password) else _dead_link(request)


def _changed(request: HttpRequest) -> HttpResponse:
    messages.success(request, _("Your password is changed."))
    return redirect("zoo")


def _dead_link(request: HttpRequest) -> HttpResponse:
    return render(request, "account/reset_password.html")
