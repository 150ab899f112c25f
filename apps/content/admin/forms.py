from typing import Any

from django import forms
from django.db import models

from apps.content.admin.conflicts import MergingForm


class LinesField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """Browsers send CRLF, which would make an untouched text a change to publish."""
        return (super().to_python(value) or "").replace("\r\n", "\n")


FIELD_OVERRIDES: dict[type["models.Field[Any, Any]"], Any] = {
    models.TextField: {"form_class": LinesField}
}


class ContentForm(MergingForm):
    """Offers a retired row only where it is already chosen."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            if isinstance(field, forms.ModelChoiceField) and field.queryset is not None:
                chosen = models.Q(pk=self.instance.serializable_value(name))
                field.queryset = field.queryset.filter(models.Q(retired=False) | chosen)

    def add_error(self, field: str | None, error: Any) -> None:
        """A list edits only some fields, and the row's fault may be in another."""
        if field is None and hasattr(error, "error_dict"):
            for name, faults in error.error_dict.items():
                super().add_error(name if name in self.fields else None, faults)
        else:
            super().add_error(field, error)


class ListedForm(ContentForm):
    is_in_a_list = True
