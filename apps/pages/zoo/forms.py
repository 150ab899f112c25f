from django import forms
from django.utils.translation import gettext_lazy as _

from apps.pages.forms import ActionForm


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
