from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from apps.pages.forms import ActionForm, KeyForm
from apps.wording.formats import figure


class PurchaseForm(KeyForm):
    by_air = forms.BooleanField(label=_("By air"), required=False)


class RationsForm(ActionForm):
    rations = forms.IntegerField(label=_("Rations"))

    @property
    def goods(self) -> str:
        rations = self.cleaned_data["rations"]
        words = ngettext("This buys {number} ration.", "This buys {number} rations.", rations)
        return words.format(number=figure(rations))


class ConsentForm(ActionForm):
    understood = forms.BooleanField(label=_("I understand that this cannot be undone"))
