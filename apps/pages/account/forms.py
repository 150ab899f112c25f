from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.forms import AuthenticationForm, SetPasswordForm
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from apps.accounts.models import User
from apps.zoo.rules.founding import LONGEST_NAME

_LONGEST_EMAIL = User._meta.get_field("email").max_length
_LENGTH_HINT = _("At least 8 characters.")


def _new_password(label: StrOrPromise, hint: StrOrPromise = _LENGTH_HINT) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": "new-password"})
    return forms.CharField(label=label, help_text=hint, strip=False, widget=widget)


class LoginForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("That name and password do not match. Capitals count in a password."),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _("Player name")


class FoundingForm(forms.Form):
    zoo_name = forms.CharField(
        label=_("Zoo name"),
        max_length=LONGEST_NAME,
        widget=forms.TextInput({"autocomplete": "off"}),
    )


class SignUpForm(FoundingForm):
    field_order = ["username", "zoo_name", "password"]

    username = forms.CharField(
        label=_("Player name"),
        help_text=_("You log in with this. No spaces."),
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
    )
    password = _new_password(_("Password"))
    email = forms.EmailField(
        label=_("E-mail address"),
        help_text=_("Optional. Only used if you forget your password."),
        required=False,
        max_length=_LONGEST_EMAIL,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not settings.SENDS_MAIL:
            del self.fields["email"]

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        validate_password(password, User(username=self.cleaned_data.get("username", "")))
        return password


class InvitedSignUpForm(SignUpForm):
    field_order = ["invitation", *SignUpForm.field_order]

    invitation = forms.CharField(
        label=_("Invitation code"),
        help_text=_("For now, sign-up is by invitation."),
        widget=forms.TextInput({"autocomplete": "off"}),
    )


class ForgotPasswordForm(forms.Form):
    email = forms.EmailField(
        label=_("E-mail address"),
        max_length=_LONGEST_EMAIL,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )


class ResetPasswordForm(SetPasswordForm):  # type: ignore[type-arg]
    new_password1 = _new_password(_("New password"))
    new_password2 = _new_password(_("New password, again"), "")


class ProofForm(forms.Form):
    """The operation checks the password."""

    password = forms.CharField(
        label=_("Current password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )


class PasswordForm(ProofForm):
    new_password = _new_password(_("New password"))
    again = _new_password(_("New password, again"), "")

    def clean(self) -> None:
        again = self.cleaned_data.pop("again", None)
        if again and again != self.cleaned_data.get("new_password", again):
            self.add_error("again", _("The two new passwords differ."))


class EmailForm(ProofForm):
    field_order = ["email"]

    email = forms.EmailField(
        label=_("E-mail address"),
        help_text=_("Leave it empty to remove it."),
        required=False,
        max_length=_LONGEST_EMAIL,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )


class DeletionForm(ProofForm):
    understood = forms.BooleanField(label=_("I understand that this cannot be undone"))
