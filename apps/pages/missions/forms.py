from django import forms
from django.utils.translation import gettext_lazy as _

from apps.pages.forms import KeyForm


class AnswerForm(KeyForm):
    animal = forms.IntegerField(label=_("Animal"), required=False)
