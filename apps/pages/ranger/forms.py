from django import forms
from django.utils.translation import gettext_lazy

from apps.pages.forms import ActionForm, KeyForm

AUTO_RESOLVE = "auto"


class MoveForm(ActionForm):
    """A move is an act, then the key of its skill or item if it has one: “skill:flare”."""

    move = forms.RegexField(r"^[a-z]+(:[-\w]+)?\Z", label=gettext_lazy("Order"), max_length=120)
    target = forms.IntegerField(label=gettext_lazy("Target"), required=False)
    moment = forms.CharField(max_length=40, required=False)


class QuantityForm(KeyForm):
    count = forms.IntegerField(label=gettext_lazy("Quantity"))
