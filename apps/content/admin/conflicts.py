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

from apps.content.queries import discard_that_reset
from apps.content.rows_field import RowsFormField
from apps.content.rules.merging import merge_lines


class MergingForm(forms.ModelForm[Any]):
    # A list saves only the rows that were changed in it, and claims nothing of the others.
    is_in_a_list = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            sent = not self.is_bound or self.add_initial_prefix(name) in self.data
            field.show_hidden_initial = bool(self.instance.pk) and sent

    def clean(self) -> dict[str, Any] | None:
        cleaned = super().clean()
        if self.instance.pk is None and self.add_initial_prefix("key") in self.data:
            sentence = _(
                "Someone deleted or discarded this row while you were editing it. Save again to "
                "add it back."
            )
            self.add_error(None, sentence)
        elif self.instance.published and self._changes_what_publishing_fixed():
            sentence = _(
                "This row was published while you were editing it, so it keeps its key and cannot "
                "be held back. Save again to keep your other changes."
            )
            self.add_error(None, sentence)
        self._meet_changes_made_meanwhile()
        return cleaned

    def _changes_what_publishing_fixed(self) -> bool:
        if self.add_initial_prefix("key") not in self.data:
            return False
        return self.data.get("key") != self.instance.key or "not_ready" in self.data

    def _meet_changes_made_meanwhile(self) -> None:
        mine = set(self.changed_data)
        moved = [name for name in self.fields if self._was_saved_meanwhile(name)]
        if not moved or (self.is_in_a_list and not mine):
            return
        unlike = [n for n in moved if self.fields[n].has_changed(self[n].initial, self[n].data)]
        discard = discard_that_reset(self.instance)
        self.data = self.data.copy()  # type: ignore[attr-defined]
        for name in moved:
            if discard:
                self._take_as_opened(name)
            else:
                self._merge(name, contested=name in mine)
        if not unlike:
            return
        labels = ", ".join(str(self[name].label) for name in unlike)
        if discard:
            sentence = _(
                "{name} discarded the draft while this form was open, which undid: {fields}. The "
                "form still has these values: save again to put them back."
            ).format(name=discard.author or _("Someone"), fields=labels)
        else:
            sentence = _(
                "Someone else saved this row while you were editing it ({fields}). The form now "
                "has their changes and yours: check it, then save again."
            ).format(fields=labels)
        self.add_error(None, sentence)

    def _take_as_opened(self, name: str) -> str:
        """The next save is compared with what is stored now, which this returns as text."""
        value = self.fields[name].prepare_value(self[name].initial)
        data: Any = self.data
        data[self.add_initial_prefix(name)] = text = "" if value is None else str(value)
        return text

    def _was_saved_meanwhile(self, name: str) -> bool:
        field = self.fields[name]
        if not field.show_hidden_initial:
            return False
        opened_with = self.data[self.add_initial_prefix(name)]
        return field.has_changed(self[name].initial, opened_with)

    def _merge(self, name: str, contested: bool) -> None:
        field, stored = self.fields[name], self[name].initial
        data: Any = self.data
        opened_with = data[self.add_initial_prefix(name)]
        text = self._take_as_opened(name)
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
