import json
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from apps.content.admin import ContentAdmin
from apps.content.rows_field import draft_lookup
from apps.core.repeating import repeatable
from apps.sprites.models import Avatar, Sprite, Theme
from apps.sprites.rules.boxes import CELL_UNITS, DIRECTIONS, Box
from apps.sprites.rules.drawing import portrait

_BOXES = Sprite._meta.get_field("boxes")
_ONE_CELL = Box(-CELL_UNITS / 2, -CELL_UNITS / 2, -0.5, CELL_UNITS, CELL_UNITS, 0.5, "#a9cf8a")
_THUMBNAIL, _PREVIEW = 48, 160


def thumbnail(sprite: Sprite) -> SafeString:
    return picture_of_boxes(sprite.boxes, _THUMBNAIL)


def picture_of_boxes(rows: Any, size: int = _PREVIEW // 2) -> SafeString:
    return mark_safe(portrait(sound_boxes(rows), size=size))


@admin.display(description=_("sprite"))
def sprite_column(row: Any) -> SafeString:
    """For the list of any model that has a `sprite`."""
    return thumbnail(row.sprite)


admin.site.register(Avatar, ContentAdmin, columns=[sprite_column])


@admin.register(Theme)
class ThemeAdmin(ContentAdmin):
    formfield_overrides = {models.CharField: {"widget": forms.ColorInput}}


@admin.register(Sprite)
class SpriteAdmin(ContentAdmin):
    columns = ["picture", "turns"]
    list_filter = ["turns"]
    fieldsets = [(_("Shape"), {"fields": ["turns", "boxes"]})]
    change_form_template = "studio/sprite_form.html"

    @admin.display(description=_("picture"))
    def picture(self, sprite: Sprite) -> SafeString:
        return thumbnail(sprite)

    def get_urls(self) -> list[URLPattern]:
        guard = self.admin_site.admin_view
        return [
            path("preview/", guard(require_POST(self.preview_view)), name="sprites_sprite_preview"),
            path("picture/", guard(self.picture_view), name="sprites_sprite_picture"),
            *super().get_urls(),
        ]

    def picture_view(self, request: HttpRequest) -> HttpResponse:
        """The draft of the sprite whose `key` is in the query."""
        self._require_viewer(request)
        sprite = get_object_or_404(Sprite, key=request.GET.get("key", "").replace("\0", ""))
        return HttpResponse(thumbnail(sprite), content_type="image/svg+xml")

    @repeatable()
    def preview_view(self, request: HttpRequest) -> HttpResponse:
        """Draws the posted boxes, and says what is wrong with those that it leaves out."""
        self._require_viewer(request)
        try:
            rows = json.loads(request.POST.get("boxes", ""))
        except (ValueError, RecursionError):
            rows = None
        boxes = [_ONE_CELL, *sound_boxes(rows)]
        context = {
            "views": [mark_safe(portrait(boxes, turn, _PREVIEW)) for turn in DIRECTIONS],
            "fault": next(_BOXES.faults(rows, draft_lookup()), None),
        }
        return render(request, "studio/sprite_preview.html", context)

    def _require_viewer(self, request: HttpRequest) -> None:
        if not self.has_view_permission(request):
            raise PermissionDenied


def sound_boxes(rows: Any) -> list[Box]:
    """Only checked numbers and colours are drawn, which is what makes the SVG safe to embed."""
    listed = rows[: _BOXES.most] if isinstance(rows, list) else []
    lookup = draft_lookup()
    return [Box(**row) for row in listed if not any(_BOXES.faults([row], lookup))]
