from django import forms
from django.utils.translation import gettext_lazy as _

from apps.pages.forms import ActionForm
from apps.zoo.rules.habitats.arranging import Piece


class CellForm(ActionForm):
    x = forms.IntegerField(label=_("Column"))
    y = forms.IntegerField(label=_("Row"))


class BuildForm(CellForm):
    kind = forms.SlugField(label=_("Building"))


class PlotForm(ActionForm):
    """With no cell, the next one in the usual order is bought."""

    x = forms.IntegerField(label=_("Column"), required=False)
    y = forms.IntegerField(label=_("Row"), required=False)


class RearrangeForm(CellForm):
    piece = forms.ChoiceField(label=_("Choice"), choices=[(each, each) for each in Piece])
    piece_id = forms.IntegerField(label=_("Choice"))


class DecorationForm(CellForm):
    kind = forms.SlugField(label=_("Decoration"))


class NameForm(ActionForm):
    name = forms.CharField(label=_("Name"), required=False)


class MateForm(ActionForm):
    mate = forms.IntegerField(label=_("Choice"))


class AreaForm(CellForm):
    reach = forms.IntegerField(label=_("Area"))


class BiomeForm(AreaForm):
    biome = forms.SlugField(label=_("Biome"))


class TemperatureForm(AreaForm):
    temperature = forms.IntegerField(label=_("Temperature"))
