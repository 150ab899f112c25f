"""A sprite from a .vox file, and a species in one form. Each has a preview that saves nothing."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from apps.content.admin.links import row_url, url_of
from apps.content.admin.site import draft_of
from apps.content.operations import lock_draft, write_draft
from apps.content.queries import Draft
from apps.content.validation import describe
from apps.core.repeating import repeatable
from apps.sprites.models import Sprite
from apps.studio.making import previews
from apps.studio.making.art_forms import ArtForm, SpriteForm
from apps.studio.making.species_form import SpeciesForm
from apps.studio.making.sprites import footprint_of, remarks_on, save_sprite
from apps.studio.views.base import designers_only, studio_page
from apps.zoo.models import Species

_PREVIEW = "studio/making/preview.html"


@designers_only
def import_sprite(request: HttpRequest) -> HttpResponse:
    replacing = _replacing(request)
    if request.method != "POST":
        initial = {"footprint": str(footprint_of(replacing))} if replacing else {}
        return _sprite_page(request, SpriteForm(replacing=replacing, initial=initial))
    form = SpriteForm(request.POST, request.FILES, replacing=replacing)
    with transaction.atomic():
        lock_draft()
        if form.is_valid():
            sprite = save_sprite(form.cleaned_data["key"], form.boxes, request.user.pk)
            _say_saved(request, str(sprite), form, [])
            return redirect(url_of(sprite))
    form.keep_file()
    return _sprite_page(request, form)


@designers_only
@repeatable()
@require_POST
def preview_sprite(request: HttpRequest) -> HttpResponse:
    replacing = _replacing(request)
    form = SpriteForm(request.POST, request.FILES, replacing=replacing)
    wearer = Species.objects.filter(sprite=replacing).first() if replacing else None
    return render(request, _PREVIEW, previews.art_preview(form, previews.coats_of(wearer)))


@designers_only
def new_species(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        initial = {"sprite": request.GET.get("sprite")}
        return _species_page(request, SpeciesForm(draft=draft_of(request), initial=initial))
    with transaction.atomic():
        lock_draft()
        form = SpeciesForm(request.POST, request.FILES, draft=draft_of(request))
        if form.can_be_saved() and (species := form.species):
            write_draft(species.tables(), request.user.pk)
            name = str(Species.objects.get(key=species.key))
            _say_saved(request, name, form, [describe(each) for each in species.warnings()])
            return redirect(row_url(Species, species.key))
    form.keep_file()
    return _species_page(request, form)


@designers_only
@repeatable()
@require_POST
def preview_species(request: HttpRequest) -> HttpResponse:
    form = SpeciesForm(request.POST, request.FILES, draft=Draft())
    return render(request, _PREVIEW, previews.species_preview(form))


def _replacing(request: HttpRequest) -> Sprite | None:
    key = request.GET.get("replace", "").replace("\0", "")
    return get_object_or_404(Sprite, key=key) if key else None


def _say_saved(request: HttpRequest, name: str, form: ArtForm, warnings: list[str]) -> None:
    sentence = _("“{name}” is in the draft. Players will see it once it is published.")
    messages.success(request, sentence.format(name=name))
    for warning in [*(remarks_on(form.carving) if form.carving else []), *warnings]:
        messages.warning(request, warning)


def _sprite_page(request: HttpRequest, form: SpriteForm) -> HttpResponse:
    preview = f"{reverse('studio_sprite_preview')}?{request.GET.urlencode()}"
    return _page(request, _("Sprite from MagicaVoxel"), form, ["file", "key"], preview=preview)


def _species_page(request: HttpRequest, form: SpeciesForm) -> HttpResponse:
    return _page(
        request,
        _("New species"),
        form,
        ["name_en", "name_fr", "file", "sprite", "level", "biome", "predator"],
        preview=reverse("studio_species_preview"),
        optional=[form[name] for name in form.OPTIONAL],
        unfolded=any(form[name].errors or form[name].value() for name in form.OPTIONAL),
    )


def _page(
    request: HttpRequest, title: str, form: ArtForm, first: list[str], **more: Any
) -> HttpResponse:
    return studio_page(
        request,
        "studio/making/form.html",
        title,
        form=form,
        first=[form[name] for name in first],
        fitting=[form[name] for name in form.FITTING],
        **more,
    )
