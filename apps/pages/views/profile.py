"""The account page. It needs no zoo, so designers and suspended players have one too."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.views import redirect_to_login
from django.forms import Form
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views import i18n
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from rest_framework.authtoken.models import Token

from apps.accounts import credentials
from apps.accounts.models import User
from apps.accounts.operations import choose_language
from apps.accounts.rules.messages import AccountWhy
from apps.core.rules.refusals import Refusal, Why
from apps.game.operations import departure
from apps.game.wording import explain
from apps.operators.queries.personal_data import personal_data
from apps.pages.decorators import View
from apps.pages.forms.accounts import DeletionForm, EmailForm, PasswordForm, ProofForm

_FORMS = {"password": PasswordForm, "email": EmailForm, "token": ProofForm}
_FIELD_AT_FAULT: dict[Why, str] = {
    AccountWhy.WRONG_PASSWORD: "password",
    AccountWhy.WEAK_PASSWORD: "new_password",
}


def _signed_in(view: Callable[[HttpRequest, User], HttpResponse]) -> View:
    @wraps(view)
    def checked(request: HttpRequest) -> HttpResponse:
        if not isinstance(request.user, User):
            return redirect_to_login(reverse("account"))
        return view(request, request.user)

    return never_cache(sensitive_post_parameters()(checked))


def _posted(view: Callable[[HttpRequest, User], HttpResponse]) -> View:
    """A form that fails is shown at its own address, which a player may then load again."""

    @wraps(view)
    def checked(request: HttpRequest, user: User) -> HttpResponse:
        return view(request, user) if request.method == "POST" else redirect("account")

    return _signed_in(checked)


def set_language(request: HttpRequest) -> HttpResponse:
    chosen = request.POST.get("language", "")
    if isinstance(request.user, User) and chosen in dict(settings.LANGUAGES):
        choose_language(request.user, chosen)
    return i18n.set_language(request)


@_signed_in
def account(request: HttpRequest, user: User) -> HttpResponse:
    return _page(request, user)


@_posted
def change_password(request: HttpRequest, user: User) -> HttpResponse:
    form = _form("password", request.POST)
    if not _succeeds(form, lambda: credentials.change_password(user, **form.cleaned_data)):
        return _page(request, user, password_form=form)
    auth.update_session_auth_hash(request, user)
    return _done(request, _("Your password is changed. Your other devices are logged out."))


@_posted
def change_email(request: HttpRequest, user: User) -> HttpResponse:
    form = _form("email", request.POST)
    if not _succeeds(form, lambda: credentials.change_email(user, **form.cleaned_data)):
        return _page(request, user, email_form=form)
    return _done(request, _("Your address is saved.") if user.email else _("No address is kept."))


@_posted
def replace_token(request: HttpRequest, user: User) -> HttpResponse:
    """The token is in this answer alone: a message would leave it in a cookie."""
    form = _form("token", request.POST)
    made: list[str] = []
    if not _succeeds(
        form, lambda: made.append(credentials.replace_token(user, **form.cleaned_data))
    ):
        return _page(request, user, token_form=form)
    return _page(request, user, new_token=made[0])


@_posted
def revoke_token(request: HttpRequest, user: User) -> HttpResponse:
    credentials.revoke_token(user)
    return _done(request, _("Your API token no longer works."))


@_posted
def download_data(request: HttpRequest, user: User) -> HttpResponse:
    layout = {"indent": 1, "ensure_ascii": False}
    response = JsonResponse(personal_data(user), json_dumps_params=layout)
    name = f"builazoo-{user.username}.json"
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response


@_signed_in
def delete_account(request: HttpRequest, user: User) -> HttpResponse:
    form = DeletionForm(request.POST if request.method == "POST" else None)
    if not _succeeds(form, lambda: departure.delete_account(user, form.cleaned_data["password"])):
        return render(request, "accounts/delete.html", {"form": form})
    auth.logout(request)
    messages.success(request, _("Your account is deleted. Thank you for playing."))
    return redirect("home")


def _form(name: str, data: Any = None, **initial: str) -> Form:
    return _FORMS[name](data, auto_id=f"{name}-%s", initial=initial)


def _succeeds(form: Form, operation: Callable[[], object]) -> bool:
    """If not, the form says why."""
    if form.is_valid():
        try:
            operation()
        except Refusal as refusal:
            form.add_error(_FIELD_AT_FAULT.get(refusal.why), explain(refusal))
    return form.is_valid()


def _done(request: HttpRequest, message: str) -> HttpResponse:
    messages.success(request, message)
    # An empty fragment, or the browser would keep the form's and scroll past the message.
    return redirect(f"{reverse('account')}#")


def _page(request: HttpRequest, user: User, **shown: Any) -> HttpResponse:
    context = {
        **{f"{name}_form": _form(name, email=user.email) for name in _FORMS},
        "token": Token.objects.filter(user=user).first(),
        # An address from when there was mail can still be removed.
        "asks_email": settings.SENDS_MAIL or bool(user.email),
    }
    return render(request, "accounts/account.html", context | shown)
