from django import forms
from django_jsonform.widgets import JSONFormWidget


class RowsWidget(JSONFormWidget):  # type: ignore[misc]
    """The library's editor as a table, without its inline style and with its words translated."""

    template_name = "studio/rows.html"

    @property
    def media(self) -> forms.Media:
        ours = forms.Media(css={"all": ["studio/rows.css"]}, js=["studio/rows.js"])
        library: forms.Media = super().media
        return library + ours
