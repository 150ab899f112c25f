from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.pages.forms import ActionForm


class AdForm(ActionForm):
    species = forms.SlugField(label=pgettext_lazy("one of them", "Species"))
    coat = forms.SlugField(label=_("Coat"), required=False)
    stars = forms.IntegerField(label=_("Fewest stars"))
    first_hand = forms.BooleanField(label=_("No resales"), required=False)
    mate = forms.IntegerField(label=_("A mate for"), required=False)
    price = forms.IntegerField(label=_("Your price"))


class FillForm(ActionForm):
    animal = forms.IntegerField(label=_("Your animal"))
