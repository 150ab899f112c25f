"""The draft's coats in pictures, for a coat's form and for a species'."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.content.admin.links import add_url, url_of
from apps.content.rules.catalogue import build
from apps.genetics.rules import content as rules
from apps.genetics.rules.likeness import look_alikes
from apps.genetics.rules.painting import painted, replaceable
from apps.sprites.admin import sound_boxes
from apps.sprites.rules.boxes import Box
from apps.sprites.rules.drawing import frame, portrait
from apps.zoo.models import Coat, Species

_FACING_US, _LARGE, _MEDIUM, _THUMBNAIL = 1, 120, 80, 48
_SPECIES_SHOWN = 8


class Outfit(NamedTuple):
    name: str
    boxes: Sequence[Box]
    row: Coat | None = None


class Look(NamedTuple):
    name: str
    picture: SafeString
    url: str = ""


@dataclass(frozen=True)
class Preview:
    """`small` are about as large as in a zoo. `colours` are offered for replacing."""

    large: list[Look] = field(default_factory=list)
    small: list[Look] = field(default_factory=list)
    colours: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


class Wardrobes:
    """The draft's coats that are on offer, but for the one whose id is `without`."""

    def __init__(self, without: int | None = None) -> None:
        rows = Coat.objects.filter(retired=False).exclude(pk=without or 0).select_related("species")
        self._coats = [(row, spec_of(row)) for row in rows.order_by("rank", "key")]

    def of(self, species: Species) -> list[Outfit]:
        """From the most dominant, which is the common coat."""
        boxes = boxes_of(species)
        fitting = ((row, coat) for row, coat in self._coats if coat.fits(species.key))
        rare = [Outfit(str(row), painted(boxes, coat), row) for row, coat in fitting]
        return [Outfit(pgettext("coat", "Common"), boxes), *rare]


def spec_of(row: Coat) -> rules.Coat:
    return build(rules.Coat, row.as_row())


def boxes_of(species: Species) -> list[Box]:
    return sound_boxes(species.sprite.boxes)


def thumbnail(row: Coat) -> str:
    """A general coat is shown on the first species that has it."""
    others = Species.objects.exclude(key__in=[line["species"] for line in row.left_out])
    species = row.species or others.select_related("sprite").order_by("key").first()
    return _picture(painted(boxes_of(species), spec_of(row)), _THUMBNAIL) if species else ""


def coats_of_species(species: Species) -> str:
    looks = [
        Look(name, _picture(boxes, _MEDIUM), url_of(row) if row else "")
        for name, boxes, row in Wardrobes().of(species)
    ]
    context = {"looks": looks, "add_url": f"{add_url(Coat)}?species={species.pk}"}
    return render_to_string("studio/species_coats.html", context)


def preview(row: Coat) -> Preview:
    """`row` is as it was typed, and is not compared with what was saved of it."""
    coat, wardrobes = spec_of(row), Wardrobes(without=row.pk)
    if row.species:
        return _on_its_species(row.species, coat, wardrobes)
    offered = (
        Species.objects.filter(retired=False).select_related("sprite").order_by("level", "key")
    )
    fitting = [species for species in offered if coat.fits(species.key)]
    looks = {species: wardrobes.of(species) for species in fitting}
    common = {species: looks[species][0].boxes for species in fitting}
    coated = {species: painted(common[species], coat) for species in fitting}
    shown = _spread(fitting)
    shared = Counter(colour for each in fitting for colour in replaceable(common[each]))
    return Preview(
        [Look(str(each), _picture(coated[each], _MEDIUM)) for each in shown],
        [Look(str(each), _as_in_a_zoo(coated[each])) for each in shown],
        [colour for colour, count in shared.most_common() if count > 1],
        _remarks(alike for each in fitting for alike in _alike(each, coated[each], looks[each])),
    )


def _on_its_species(species: Species, coat: rules.Coat, wardrobes: Wardrobes) -> Preview:
    outfits = wardrobes.of(species)
    boxes = outfits[0].boxes
    coated = painted(boxes, coat)
    others = [Look(each.name, _as_in_a_zoo(each.boxes)) for each in outfits]
    return Preview(
        [Look("", _picture(coated, _LARGE, direction)) for direction in (1, 0, 3)],
        [*others, Look(_("This coat"), _as_in_a_zoo(coated))],
        replaceable(boxes),
        _remarks(_alike(species, coated, outfits)),
    )


def _alike(species: Species, coated: Sequence[Box], outfits: list[Outfit]) -> list[str]:
    return [
        f"{species} · {name}"
        for name, boxes, _row in outfits
        if any(look_alikes({"this": coated, "that": boxes}))
    ]


def _remarks(alike: Iterable[str]) -> list[str]:
    if not (names := list(alike)):
        return []
    listed = ", ".join(names[:_SPECIES_SHOWN]) + ("…" if names[_SPECIES_SHOWN:] else "")
    return [_("Hard to tell from: {coats}").format(coats=listed)]


def _spread(species: list[Species]) -> list[Species]:
    count = min(len(species), _SPECIES_SHOWN)
    return [species[index * len(species) // count] for index in range(count)]


def _picture(boxes: Sequence[Box], size: int, direction: int = _FACING_US) -> SafeString:
    return mark_safe(portrait(boxes, direction, size))


def _as_in_a_zoo(boxes: Sequence[Box]) -> SafeString:
    return _picture(boxes, round(frame(boxes, _FACING_US).width))
