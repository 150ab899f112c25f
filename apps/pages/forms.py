import hashlib
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from apps.zoo.rules.costs import Cost

CONFIRMED, SHOWN_HARMS = "confirmed", "shown_harms"
_LONGEST_KEPT = 120


class ActionForm(forms.Form):
    """Checks the shape of a request. Whether the game allows it is the operation's business."""

    token = forms.SlugField(label=_("Form"), max_length=64)
    # What the player saw: the button's cost, and digests of a question and of the dangers named.
    shown_coins = forms.IntegerField(label=_("Form"), required=False)
    shown_points = forms.IntegerField(label=_("Form"), required=False)
    shown_harms = forms.SlugField(label=_("Form"), max_length=64, required=False)
    confirmed = forms.SlugField(label=_("Form"), max_length=64, required=False)

    @property
    def values(self) -> dict[str, Any]:
        """What the action is asked for, once the form is valid."""
        common = ActionForm.base_fields
        return {name: value for name, value in self.cleaned_data.items() if name not in common}

    @property
    def shown_cost(self) -> Cost:
        """A button that shows no price may take nothing."""
        return Cost(self.cleaned_data["shown_coins"] or 0, self.cleaned_data["shown_points"] or 0)

    @property
    def goods(self) -> str:
        """What it buys, for a question about a price that no button could show."""
        return ""

    def receipt_key(self, path: str) -> str:
        """With the request in the key, one form's buttons can ask for different things."""
        asked = f"{path} {sorted(self.values.items())}"
        return f"{self.cleaned_data['token']} {hashlib.sha256(asked.encode()).hexdigest()}"

    @property
    def typed(self) -> dict[str, str]:
        """Its fields as they were sent, valid or not, cut to a size that is safe to keep."""
        return {name: self.data.get(name, "")[:_LONGEST_KEPT] for name in self.fields}


class KeyForm(ActionForm):
    key = forms.SlugField(label=_("Choice"))


class SwitchForm(ActionForm):
    on = forms.TypedChoiceField(
        label=_("Choice"), choices=[("1", "1"), ("0", "0")], coerce=lambda value: value == "1"
    )
