"""Many rows on one page, some of which may have been deleted since it was drawn."""

import re
from collections.abc import Collection
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.forms.formsets import DEFAULT_MAX_NUM
from django.http import QueryDict
from django.utils.translation import gettext as _

from apps.content.models import ContentRow


class PostedRows:
    """The rows of a formset, as they were sent. Django expects the stored ones to come first."""

    def __init__(self, data: QueryDict, prefix: str, ids: Collection[int]) -> None:
        self.data, self.prefix = data, prefix
        stored, total = self._count("INITIAL_FORMS"), self._count("TOTAL_FORMS")
        known = set(map(str, ids))
        self.present = [n for n in range(stored) if data.get(f"{prefix}-{n}-id") in known]
        self.gone = [n for n in range(stored) if n not in self.present]
        self.new = list(range(stored, total))

    def rearranged(self, as_new: list[int], links: Collection[str] = ()) -> QueryDict:
        """Without the rows that are gone, but for `as_new`. New rows lose their `links`."""
        order = [*self.present, *as_new, *self.new]
        places = {str(old): place for place, old in enumerate(order)}
        pattern = re.compile(rf"(initial-)?{re.escape(self.prefix)}-(\d+)-(.+)")
        data = QueryDict(mutable=True)
        for name, values in self.data.lists():
            if not (match := pattern.fullmatch(name)):
                data.setlist(name, values)
                continue
            initial, place, field = match[1] or "", places.get(match[2]), match[3]
            if place is None or (place >= len(self.present) and (initial or field in links)):
                continue
            data.setlist(f"{initial}{self.prefix}-{place}-{field}", values)
        data[f"{self.prefix}-INITIAL_FORMS"] = str(len(self.present))
        data[f"{self.prefix}-TOTAL_FORMS"] = str(len(order))
        return data

    def _count(self, name: str) -> int:
        try:
            return min(int(self.data.get(f"{self.prefix}-{name}", "")), DEFAULT_MAX_NUM)
        except ValueError:
            return 0


class ContentFormSet(forms.BaseInlineFormSet[Any, Any, Any]):
    """A row that was deleted meanwhile is shown again as a new one."""

    key_from: list[str]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._revived: list[int] = []
        if not self.is_bound:
            return
        data: Any = self.data
        rows = PostedRows(data, str(self.prefix), [row.pk for row in self.get_queryset()])
        if rows.gone or (rows.new and self.instance.pk is None):
            self._revived = [n for n in rows.gone if f"{self.prefix}-{n}-DELETE" not in data]
            self.data = rows.rearranged(self._revived, links=["id", self.fk.name])

    def add_fields(self, form: forms.ModelForm[ContentRow], index: int | None) -> None:
        super().add_fields(form, index)
        if form.instance.published and (delete := form.fields.get("DELETE")):
            delete.disabled = True

    def clean(self) -> None:
        super().clean()
        if self._revived:
            raise ValidationError(
                _(
                    "Someone deleted or discarded rows of this table while you were editing. They "
                    "are shown last: save again to add them back, or remove them."
                )
            )
        for form in self.initial_forms if self.can_delete else ():
            if form.instance.published and form.add_prefix("DELETE") in self.data:
                raise ValidationError(_("This row is published. Retire it instead."))

    def save_new(self, form: forms.ModelForm[ContentRow], commit: bool = True) -> ContentRow:
        row: ContentRow = super().save_new(form, commit=False)
        row.key = row.free_key(self.key_from)
        if commit:
            row.save()
        return row
