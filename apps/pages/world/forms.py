from django import forms
from django.utils.translation import gettext_lazy as _

from apps.pages.forms import ActionForm, KeyForm


class PurchaseForm(KeyForm):
    by_air = forms.BooleanField(label=_("By air"), required=False)


class RationsForm(ActionForm):
    rations = forms.IntegerField(label=_("Rations"))


class ConsentForm(ActionForm):
    understood = forms.BooleanField(label=_("I understand that this cannot be undone"))
