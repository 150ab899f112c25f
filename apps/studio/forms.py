"""What a designer says of a release: its note, and its time."""

from datetime import datetime
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from apps.studio.scheduling import FURTHEST


class NoteForm(forms.Form):
    note = forms.CharField(label=gettext_lazy("Note"), max_length=300, required=False)
    announce = forms.BooleanField(
        label=gettext_lazy("Put the note in players' journals"), required=False
    )
    note_fr = forms.CharField(
        label=gettext_lazy("The note in French"),
        help_text=gettext_lazy(
            "For the journals of French players. Empty: they get the same note."
        ),
        max_length=300,
        required=False,
    )

    def clean(self) -> None:
        if self.cleaned_data.get("announce") and self.cleaned_data.get("note") == "":
            self.add_error("note", _("Write the note that players will read."))


class TimeForm(forms.Form):
    use_required_attribute = False

    at = forms.DateTimeField(
        label=gettext_lazy("Publish at (UTC)"),
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        now = date_format(timezone.now(), "DATETIME_FORMAT")
        self.fields["at"].help_text = _("It is now {time} in UTC.").format(time=now)

    def clean_at(self) -> datetime:
        at: datetime = self.cleaned_data["at"]
        if not timezone.now() < at <= timezone.now() + FURTHEST:
            raise forms.ValidationError(_("Choose a time to come, within a year."))
        return at
