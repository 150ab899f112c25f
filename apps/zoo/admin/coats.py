from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from apps.content.admin import ContentAdmin
from apps.core.repeating import repeatable
from apps.zoo.admin import coat_pictures
from apps.zoo.models import Coat

_COLOURS = ("dark", "light", "eyes")
# A first coat that can be seen and saved, and is rarer than the general ones.
_NEW = {"dark": "#2c3e8c", "light": "#b9cdf0", "rank": 40, "appeal": 2, "price": 5}


class PreviewForm(forms.Form):
    """The fields that change a coat's look, each checked as its model's field checks it."""

    row = forms.IntegerField(required=False, min_value=1, max_value=2**31)

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        names = ["species", "left_out", *_COLOURS, "tint", "swaps"]
        self.fields |= forms.fields_for_model(Coat, names)
        for name in (*_COLOURS, "tint"):
            self.fields[name].validators += Coat._meta.get_field(name).validators  # type: ignore[union-attr]

    def coat(self) -> Coat:
        values = dict(self.cleaned_data)
        return Coat(pk=values.pop("row"), **_NEW | values)


@admin.register(Coat)
class CoatAdmin(ContentAdmin):
    columns = ["picture", "species", "weight", "price"]
    list_filter = ["species"]
    list_select_related = ["species__sprite"]
    fieldsets = [
        (_("Who has it"), {"fields": ["species", "left_out"]}),
        (_("Colours"), {"fields": ["dark", "light", "tint", "eyes", "swaps"]}),
        (_("Rarity and worth"), {"fields": ["rank", "weight", "appeal", "price"]}),
    ]
    change_form_template = "studio/coat_form.html"

    @admin.display(description=_("picture"))
    def picture(self, coat: Coat) -> str:
        return coat_pictures.thumbnail(coat)

    def formfield_for_dbfield(
        self, db_field: "models.Field[Any, Any]", request: HttpRequest, **kwargs: Any
    ) -> Any:
        widget = {"widget": forms.ColorInput} if db_field.name in _COLOURS else {}
        return super().formfield_for_dbfield(db_field, request, **kwargs | widget)

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return _NEW | super().get_changeform_initial_data(request)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.preview_view))
        return [path("preview/", view, name="zoo_coat_preview"), *super().get_urls()]

    @repeatable()
    def preview_view(self, request: HttpRequest) -> HttpResponse:
        """Draws the posted colours, or says what is wrong with them."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        form = PreviewForm(request.POST)
        if form.is_valid():
            preview = coat_pictures.preview(form.coat())
        else:
            faults = [f"{capfirst(each.label)} · {each.errors[0]}" for each in form if each.errors]
            preview = coat_pictures.Preview(remarks=faults)
        return render(request, "studio/coat_preview.html", {"preview": preview})
