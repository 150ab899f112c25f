from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import User
from apps.zoo.rules.founding import LONGEST_NAME

_LONGEST_KEPT = 120


class ActionForm(forms.Form):
    """Checks the shape of a request. Whether the game allows it is the operation's business."""

    token = forms.SlugField(label=_("Form"), max_length=64)

    @property
    def values(self) -> dict[str, Any]:
        """What the action is asked for, once the form is valid."""
        return {name: value for name, value in self.cleaned_data.items() if name != "token"}

    @property
    def typed(self) -> dict[str, str]:
        """Its fields as they were sent, valid or not, cut to a size that is safe to keep."""
        return {name: self.data.get(name, "")[:_LONGEST_KEPT] for name in self.fields}


class CellForm(ActionForm):
    x = forms.IntegerField(label=_("Column"))
    y = forms.IntegerField(label=_("Row"))


class BuildForm(CellForm):
    kind = forms.SlugField(label=_("Building"))


class AreaForm(CellForm):
    reach = forms.IntegerField(label=_("Area"))


class BiomeForm(AreaForm):
    biome = forms.SlugField(label=_("Biome"))


class TemperatureForm(AreaForm):
    temperature = forms.IntegerField(label=_("Temperature"))


class KeyForm(ActionForm):
    key = forms.SlugField(label=_("Choice"))


class PurchaseForm(KeyForm):
    by_air = forms.BooleanField(label=_("By air"), required=False)


class RationsForm(ActionForm):
    rations = forms.IntegerField(label=_("Rations"))


class ConsentForm(ActionForm):
    understood = forms.BooleanField(label=_("I understand that this cannot be undone"))


class SwitchForm(ActionForm):
    on = forms.TypedChoiceField(
        label=_("Choice"), choices=[("1", "1"), ("0", "0")], coerce=lambda value: value == "1"
    )


class LoginForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("That name and password do not match. Both are case-sensitive."),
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
    password = forms.CharField(
        label=_("Password"),
        help_text=_("At least 8 characters."),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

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
