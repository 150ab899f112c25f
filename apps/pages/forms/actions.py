from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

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
