"""Two designers, one row: the second to save is told, and loses nothing that they typed.

Each field is sent with the value that it had when the form was opened (Django's
`show_hidden_initial`), which tells this designer's changes from the other's.
"""

import json
from contextlib import suppress
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from apps.content.rows_field import RowsFormField
from apps.content.rules.merging import merge_lines


class MergingForm(forms.ModelForm[Any]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            sent = not self.is_bound or self.add_initial_prefix(name) in self.data
            field.show_hidden_initial = bool(self.instance.pk) and sent

    def clean(self) -> dict[str, Any] | None:
        cleaned = super().clean()
        mine = set(self.changed_data)
        theirs = [name for name in self.fields if self._was_saved_meanwhile(name)]
        if theirs:
            self.data = self.data.copy()  # type: ignore[attr-defined]
        for name in theirs:
            self._merge(name, contested=name in mine)
        if theirs and mine:
            labels = ", ".join(str(self[name].label) for name in theirs)
            sentence = _(
                "Someone else saved this row while you were editing it ({fields}). The form now "
                "has their changes and yours: check it, then save again."
            )
            self.add_error(None, sentence.format(fields=labels))
        return cleaned

    def _was_saved_meanwhile(self, name: str) -> bool:
        field = self.fields[name]
        if not field.show_hidden_initial:
            return False
        opened_with = self.data[self.add_initial_prefix(name)]
        return field.has_changed(self[name].initial, opened_with)

    def _merge(self, name: str, contested: bool) -> None:
        field, stored = self.fields[name], self[name].initial
        text = "" if (value := field.prepare_value(stored)) is None else str(value)
        data: Any = self.data
        opened_with = data[self.add_initial_prefix(name)]
        data[self.add_initial_prefix(name)] = text
        if not contested:
            data[self.add_prefix(name)] = text
            self.cleaned_data[name] = getattr(self.instance, name)
        elif field.has_changed(stored, self[name].data):
            if isinstance(field, RowsFormField):
                self._merge_table(name, field, opened_with)
            else:
                self._show_theirs(name, [getattr(self.instance, name)])

    def _merge_table(self, name: str, field: RowsFormField, opened_with: str) -> None:
        theirs, merged = self[name].initial, None
        if name in self.cleaned_data:
            with suppress(ValidationError):
                opened = field.clean(opened_with)
                merged = merge_lines(opened, self.cleaned_data[name], theirs)
        if merged is None:
            self._show_theirs(name, field.source.in_words(theirs) or ["—"])
        else:
            data: Any = self.data
            data[self.add_prefix(name)] = json.dumps(merged)

    def _show_theirs(self, name: str, values: list[Any]) -> None:
        told = [_("They saved: {value}").format(value=each) for each in values]
        warning = _("You both changed this. Saving again keeps only what is shown below.")
        self.add_error(name, ValidationError([*told, warning]))
