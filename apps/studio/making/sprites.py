"""What the admin and `import_sprite` both do with a .vox file."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache

from django.db import transaction
from django.utils.translation import gettext as _

from apps.content.operations import lock_draft, write_draft
from apps.content.rules.packs import Row
from apps.sprites.admin import sound_boxes
from apps.sprites.models import Sprite
from apps.sprites.rules.boxes import MOST_BOXES, Box
from apps.sprites.rules.vox.chunks import VoxRefused
from apps.sprites.rules.vox.files import VoxFile
from apps.sprites.rules.vox.fitting import Footprint, footprint_under
from apps.sprites.rules.vox.merging import Carving, carved
from apps.wording.formats import figure
from apps.zoo.models import Species


# A preview asks again at each turn or change of size, and a large model takes seconds.
@lru_cache(maxsize=4)
def carving_of(data: bytes, number: int, whole_scene: bool) -> Carving:
    file = VoxFile(data)
    return carved(file.scene(number) if whole_scene else file.model(number))


def reason_for(refused: VoxRefused) -> str:
    return _(refused.message).format(**refused.params)


def summary_of(carving: Carving) -> str:
    read = carving.read
    return _("Voxels: {voxels}, in {sides}. Colours: {colours}. Boxes: {boxes}.").format(
        voxels=figure(read.voxels),
        sides=_sides(read.sides),
        colours=read.colours,
        boxes=len(carving.boxes),
    )


def remarks_on(carving: Carving) -> list[str]:
    if not carving.is_simplified:
        return []
    sentence = _(
        "A sprite holds {most} boxes, so the model was simplified to {sides} voxels. "
        "Colours kept: {colours}."
    )
    kept = carving.kept
    return [sentence.format(most=MOST_BOXES, sides=_sides(kept.sides), colours=kept.colours)]


def footprint_of(sprite: Sprite) -> Footprint:
    """That of a species that has it, or else the cells that it covers."""
    species = Species.objects.filter(sprite=sprite).first()
    if species:
        return Footprint(species.width, species.depth)
    return footprint_under(sound_boxes(sprite.boxes))


def sprite_row(key: str, boxes: Sequence[Box]) -> Row:
    return {"key": key, "retired": False, "turns": True, "boxes": list(map(asdict, boxes))}


@transaction.atomic
def save_sprite(key: str, boxes: Sequence[Box], author_id: int | None = None) -> Sprite:
    """A sprite that has this key takes the boxes, and keeps the rest."""
    lock_draft()
    old = Sprite.objects.filter(key=key).first()
    row = sprite_row(key, boxes) | ({"turns": old.turns, "retired": old.retired} if old else {})
    write_draft({Sprite.spec.table: [row]}, author_id)
    return Sprite.objects.get(key=key)


def _sides(sides: Sequence[int]) -> str:
    return " \u00d7 ".join(map(str, sides))
