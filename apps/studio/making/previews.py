"""What the two forms show of a figure, and of a species' numbers, before anything is saved."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from django.db.models import F
from django.db.models.functions import Abs
from django.utils.formats import localize
from django.utils.safestring import mark_safe
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.content.rules.catalogue import Spec
from apps.content.validation import sentence_of
from apps.genetics.rules.content import Coat
from apps.genetics.rules.painting import painted
from apps.sprites.admin import sound_boxes
from apps.sprites.rules.boxes import CELL_UNITS, Box
from apps.sprites.rules.drawing import portrait, to_scale
from apps.sprites.rules.vox.fitting import Footprint
from apps.studio.making.art_forms import ArtForm
from apps.studio.making.species import NewSpecies
from apps.studio.making.species_form import SpeciesForm
from apps.studio.making.sprites import remarks_on, summary_of
from apps.studio.rules.curves import CURVED
from apps.trade.rules.content import LabKind
from apps.wording.formats import figure, local, money
from apps.world.rules.content import Biome
from apps.zoo import models
from apps.zoo.admin.coat_pictures import Look, spec_of
from apps.zoo.models import Species
from apps.zoo.rules import content as rules
from apps.zoo.rules.habitats.content import DecorationKind

_GRASS, _MARK = "#a9cf8a", "#f2c200"
_VIEW, _COAT, _FACING_US, _ZOOM = 150, 80, 1, 3
_SLAB = 0.5


class Line(NamedTuple):
    label: str
    value: str
    peers: str = ""


def coats_of(species: Species | None) -> list[Coat]:
    """In the draft. With no species, the general ones."""
    rows = models.Coat.objects.filter(retired=False).select_related("species").order_by("rank")
    return [coat for coat in map(spec_of, rows) if coat.fits(species.key if species else "")]


def art_preview(form: ArtForm, coats: Iterable[Coat]) -> dict[str, Any]:
    faults = [
        f"{capfirst(form[name].label)} · {message}"
        for name, errors in form.errors.as_data().items()
        for error in errors
        for message in error.messages
        if error.code != "required"
    ]
    context: dict[str, Any] = {"faults": faults, "models": form.models, "remarks": []}
    if form.carving:
        context |= {"summary": summary_of(form.carving), "remarks": remarks_on(form.carving)}
    if not (boxes := form.boxes):
        return context
    on_its_cells = [*_ground(form.cells), _front_mark(form.cells), *boxes]
    outfits = [(pgettext("coat", "Common"), boxes)]
    outfits += [(local(coat.name), painted(boxes, coat)) for coat in coats]
    return context | {
        "views": [mark_safe(portrait(on_its_cells, turn, _VIEW)) for turn in (1, 0, 3, 2)],
        "coats": [Look(name, mark_safe(portrait(it, _FACING_US, _COAT))) for name, it in outfits],
        "pair": _beside(form),
    }


def _beside(form: ArtForm) -> Look | None:
    """Both at one scale."""
    offered = Species.objects.filter(retired=False).select_related("sprite")
    gap = Abs(F("width") - form.cells.width) + Abs(F("depth") - form.cells.depth)
    other = form.cleaned_data.get("beside") or offered.order_by(gap, "-level", "key").first()
    if other is None:
        return None
    cells = Footprint(other.width, other.depth)
    # Seen from the front, this is straight to the right.
    apart = (sum(form.cells) + sum(cells)) * CELL_UNITS / 4 + 1
    moved = [
        replace(box, x=box.x - apart, y=box.y - apart)
        for box in (*_ground(cells), *sound_boxes(other.sprite.boxes))
    ]
    both = [*_ground(form.cells), *form.boxes, *moved]
    return Look(str(other), mark_safe(to_scale(both, _FACING_US, _ZOOM)))


def _ground(cells: Footprint) -> list[Box]:
    left, back = (-side * CELL_UNITS / 2 for side in cells)
    side = CELL_UNITS - _SLAB
    return [
        Box(left + x * CELL_UNITS, back + y * CELL_UNITS, -_SLAB, side, side, _SLAB, _GRASS)
        for x in range(cells.width)
        for y in range(cells.depth)
    ]


def _front_mark(cells: Footprint) -> Box:
    return Box(cells.width * CELL_UNITS / 2, -3, -_SLAB, 3, 6, _SLAB, _MARK)


def species_preview(form: SpeciesForm) -> dict[str, Any]:
    form.is_valid()
    if (species := form.species) is None:
        return art_preview(form, coats_of(None))
    context = art_preview(form, [*species.coats.general, *species.coats.borrowed])
    context["remarks"] += [
        f"{capfirst(form[each.field].label)} · {sentence_of(each)}" for each in species.remarks()
    ]
    return context | {
        "lines": [*_numbers(form, species), *_lists(species), *_offers(species)],
        "left_out": [local(coat.name) for coat in species.coats.left_out],
        "suggested": {
            form[name].auto_id: _number(species.suggested[name])
            for name in form.OPTIONAL
            if type(species.suggested.get(name)) in (int, float)
        },
    }


def _numbers(form: SpeciesForm, species: NewSpecies) -> Iterator[Line]:
    row, needs = species.row, species.needs
    for name in CURVED:
        of_peers = [getattr(each, name) for each in species.peers.all if each.level == row["level"]]
        peers = _range(min(of_peers), max(of_peers)) if of_peers else ""
        yield Line(str(form[name].label), _number(row[name]), peers)
    temperatures = _("{range} °C, best at {ideal} °C").format(
        range=_range(row["coldest"], row["hottest"]), ideal=_number(row["ideal_temperature"])
    )
    yield Line(_("temperature"), temperatures)
    yield Line(_("room"), _number(needs["room"]))
    yield Line(_("group"), _range(needs["smallest_group"], needs["largest_group"]))


def _lists(species: NewSpecies) -> Iterator[Line]:
    def names(spec: type[Spec], rows: list[dict[str, str]], column: str) -> str:
        named: list[Any] = [species.content.get(spec, row[column]) for row in rows]
        return ", ".join(local(each.name) for each in named) or "—"

    yield Line(_("biomes"), names(Biome, species.row["habitats"], "biome"))
    yield Line(_("likes"), names(DecorationKind, species.needs["likes"], "decoration"))
    yield Line(_("companions"), names(rules.Species, species.needs["companions"], "species"))


def _offers(species: NewSpecies) -> Iterator[Line]:
    for offer in species.offers:
        terms = _("{lab}, as a rare offer of weight {weight}, for {price}")
        if offer["always"]:
            terms = _("{lab}, at all times, for {price}")
        yield Line(
            _("lab offer of a baby") if offer["baby"] else _("lab offer"),
            terms.format(
                lab=local(species.content.get(LabKind, offer["lab"]).name),
                weight=figure(offer["weight"]),
                price=money(species.row["price"] * offer["price_factor"]),
            ),
        )


def _number(value: float) -> str:
    return figure(value) if value == round(value) else str(localize(value))


def _range(least: float, most: float) -> str:
    if least == most:
        return _number(least)
    return _("{least} to {most}").format(least=_number(least), most=_number(most))
