"""The forms that carry what a player writes to others."""

from django import forms
from django.utils.translation import gettext_lazy as _

from apps.core.rules.numbers import MAX_AMOUNT
from apps.pages.forms import ActionForm
from apps.social.models.reports import Subject


class WritingForm(ActionForm):
    @property
    def typed(self) -> dict[str, str]:
        """Whole, so that a refused text comes back as it was written."""
        return {name: self.data.get(name, "") for name in self.fields}


class MessageForm(WritingForm):
    text = forms.CharField(label=_("Message"))


class ReadingForm(ActionForm):
    up_to = forms.IntegerField(label=_("Form"), min_value=0, max_value=MAX_AMOUNT)


class SigningForm(WritingForm):
    stamp = forms.SlugField(label=_("Stamp"))
    text = forms.CharField(label=_("Message"), required=False)


class ReportForm(WritingForm):
    subject = forms.ChoiceField(label=_("Form"), choices=Subject)
    number = forms.IntegerField(label=_("Form"), min_value=0, max_value=MAX_AMOUNT)
    note = forms.CharField(label=_("Message"), required=False)
