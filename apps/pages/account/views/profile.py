"""The account page. It needs no zoo, so designers and suspended players have one too."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial, wraps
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
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from rest_framework.authtoken.models import Token

from apps.accounts import credentials
from apps.accounts.links import confirmation_tokens
from apps.accounts.models import User
from apps.accounts.repeats import Submission
from apps.accounts.rules.messages import AccountRefusal
from apps.accounts.tokens import owner_of
from apps.core.rules.refusals import Refusal, RefusalCode, attempt, why_not
from apps.game.operations import account_deletion
from apps.pages.account.forms import DeletionForm, EmailForm, PasswordForm, ProofForm
from apps.pages.decorators import View
from apps.saves.download import personal_data
from apps.wording.messages import explain

_FORMS = {"password": PasswordForm, "email": EmailForm, "token": ProofForm}
_FIELD_AT_FAULT: dict[RefusalCode, str] = {
    AccountRefusal.WRONG_PASSWORD: "password",
    AccountRefusal.WEAK_PASSWORD: "new_password",
}


def _signed_in(view: Callable[..., HttpResponse]) -> View:
    """Passes the account after the request."""

    @wraps(view)
    def checked(request: HttpRequest, **route: str) -> HttpResponse:
        if not isinstance(request.user, User):
            return redirect_to_login(request.path if route else reverse("account"))
        return view(request, request.user, **route)

    return never_cache(sensitive_post_parameters()(checked))


def _posted(view: Callable[[HttpRequest, User], HttpResponse]) -> View:
    """A form that fails is shown at its own address, which a player may then load again."""

    @wraps(view)
    def checked(request: HttpRequest, user: User) -> HttpResponse:
        return view(request, user) if request.method == "POST" else redirect("account")

    return _signed_in(checked)


@_signed_in
def account(request: HttpRequest, user: User) -> HttpResponse:
    return _page(request, user)


@sensitive_post_parameters()
def change_password(request: HttpRequest) -> HttpResponse:
    # The first click of a double one ends the session that the second still bears.
    if not request.user.is_authenticated:
        Submission(request).resume(_named_in(request), request.POST.get("new_password", ""))
    return _change_password(request)


@_posted
def _change_password(request: HttpRequest, user: User) -> HttpResponse:
    form = _form("password", request.POST)
    if not _acts_once(request, user, form, credentials.change_password):
        return _page(request, user, password_form=form)
    auth.update_session_auth_hash(request, user)
    return _done(request, _("Your password is changed. Your other devices are logged out."))


@_posted
def change_email(request: HttpRequest, user: User) -> HttpResponse:
    form = _form("email", request.POST)
    if not _acts_once(request, user, form, credentials.change_email):
        return _page(request, user, email_form=form)
    if not user.unconfirmed_email:
        return _done(
            request, _("Your address is saved.") if user.email else _("No address is kept.")
        )
    if not settings.SENDS_MAIL:
        return _failed(request, _("This game sends no e-mail, so it cannot confirm an address."))
    sent = _("To confirm your address, follow the link sent to {address}.")
    return _done(request, sent.format(address=user.unconfirmed_email))


@_signed_in
def confirm_email(request: HttpRequest, user: User, uidb64: str, token: str) -> HttpResponse:
    """Only the player can: a mistyped address must not hand the account to a stranger."""
    if request.method != "POST":
        if confirmation_tokens.check_token(user, token):
            return render(request, "account/confirm_email.html")
        return _failed(request, explain(Refusal(AccountRefusal.DEAD_LINK)))
    confirm = partial(credentials.confirm_email, user, token)
    if refusal := why_not(Submission(request).once, user, confirm):
        return _failed(request, explain(refusal))
    return _done(request, _("Your address is saved."))


@_posted
def replace_token(request: HttpRequest, user: User) -> HttpResponse:
    """The token is in this answer alone: a message would leave it in a cookie."""
    form = _form("token", request.POST)
    if form.is_valid():
        replace = partial(credentials.replace_token, user, **form.cleaned_data)
        token = attempt(Submission(request).once_in_secret, user, replace)
        if isinstance(token, Refusal):
            _blame(form, token)
        elif owner_of(token):
            return _page(request, user, new_token=token)
        else:
            return _failed(
                request, _("The token that this page made has since been replaced or revoked.")
            )
    return _page(request, user, token_form=form)


@_posted
def revoke_token(request: HttpRequest, user: User) -> HttpResponse:
    if refusal := why_not(Submission(request).once, user, partial(credentials.revoke_token, user)):
        return _failed(request, explain(refusal))
    if Token.objects.filter(user=user).exists():
        return _failed(request, _("That token was revoked. You have made another since."))
    return _done(request, _("Your API token no longer works."))


@_posted
def download_data(request: HttpRequest, user: User) -> HttpResponse:
    layout = {"indent": 1, "ensure_ascii": False}
    response = JsonResponse(personal_data(user), json_dumps_params=layout)
    name = f"builazoo-{user.username}.json"
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response


@sensitive_post_parameters()
def delete_account(request: HttpRequest) -> HttpResponse:
    # After the first click of a double one, there is no account to log in to.
    is_gone = "username" in request.POST and not _named_in(request)
    return (
        _deleted(request)
        if is_gone and not request.user.is_authenticated
        else _delete_account(request)
    )


@_signed_in
def _delete_account(request: HttpRequest, user: User) -> HttpResponse:
    form = DeletionForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        refusal = why_not(account_deletion.delete_account, user, form.cleaned_data["password"])
        if refusal is None:
            return _deleted(request)
        _blame(form, refusal)
    return render(request, "account/delete.html", {"form": form})


def _deleted(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    messages.success(request, _("Your account is deleted. Thank you for playing."))
    return redirect("home")


def _named_in(request: HttpRequest) -> User | None:
    return User.objects.named(request.POST.get("username", ""))


def _form(name: str, data: Any = None, **initial: str) -> Form:
    return _FORMS[name](data, auto_id=f"{name}-%s", initial=initial)


def _acts_once(
    request: HttpRequest, user: User, form: Form, operation: Callable[..., None]
) -> bool:
    """If not, the form says why."""
    if form.is_valid():
        action = partial(operation, user, **form.cleaned_data)
        if refusal := why_not(Submission(request).once, user, action):
            _blame(form, refusal)
        # A twin request may have been the one to act, or a refusal have undone a change.
        with suppress(User.DoesNotExist):
            user.refresh_from_db()
    return form.is_valid()


def _blame(form: Form, refusal: Refusal) -> None:
    form.add_error(_FIELD_AT_FAULT.get(refusal.why), explain(refusal))


def _done(request: HttpRequest, message: str, level: int = messages.SUCCESS) -> HttpResponse:
    messages.add_message(request, level, message)
    # An empty fragment, or the browser would keep the form's and scroll past the message.
    return redirect(f"{reverse('account')}#")


def _failed(request: HttpRequest, message: str) -> HttpResponse:
    return _done(request, message, messages.ERROR)


def _page(request: HttpRequest, user: User, **shown: Any) -> HttpResponse:
    context = {
        **{
            f"{name}_form": _form(name, email=user.unconfirmed_email or user.email)
            for name in _FORMS
        },
        "token": Token.objects.filter(user=user).first(),
        # An address from when there was mail can still be removed.
        "asks_email": settings.SENDS_MAIL or bool(user.email or user.unconfirmed_email),
    }
    return render(request, "account/account.html", context | shown)
