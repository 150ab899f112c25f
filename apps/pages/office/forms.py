from django import forms
from django.utils.translation import gettext_lazy as _

from apps.core.rules.numbers import MAX_AMOUNT
from apps.pages.forms import ActionForm


class AnimalOrdersForm(ActionForm):
    place = forms.BooleanField(label=_("Place animals that are ready"), required=False)
    sell_surplus = forms.BooleanField(label=_("Sell surplus babies"), required=False)
    herd_size = forms.IntegerField(label=_("Herd size"))


class FoodOrderForm(ActionForm):
    city = forms.IntegerField(
        label=_("Food market"), required=False, min_value=1, max_value=MAX_AMOUNT
    )
    days = forms.IntegerField(label=_("Game days of food"))
