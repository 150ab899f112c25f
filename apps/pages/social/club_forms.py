from django import forms
from django.utils.translation import gettext_lazy as _

from apps.pages.social.text_forms import WritingForm

# Twice the most that designers can allow, since a browser sends a line break as two characters.
_LONGEST_TEXT = 4000


class ClubForm(WritingForm):
    name = forms.CharField(label=_("Name"), max_length=_LONGEST_TEXT)
    motto = forms.CharField(label=_("Motto"), max_length=_LONGEST_TEXT, required=False)
    emblem = forms.SlugField(label=_("Emblem"))
    colours = forms.SlugField(label=_("Colours"))


class GuestForm(WritingForm):
    name = forms.CharField(label=_("Player name"), max_length=_LONGEST_TEXT)


class PostForm(WritingForm):
    text = forms.CharField(label=_("Your post"), max_length=_LONGEST_TEXT)
