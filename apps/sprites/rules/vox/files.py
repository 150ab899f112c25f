"""A .vox file's models, as coloured voxels on the game's axes."""

from collections.abc import Sequence
from typing import NamedTuple

from apps.core.rules.text import gettext_noop
from apps.sprites.rules.vox import palettes
from apps.sprites.rules.vox.chunks import Chunk, VoxRefused, chunks_of
from apps.sprites.rules.vox.scenes import Placement, Scene, broken_scene
from apps.sprites.rules.vox.voxels import Voxels, grounded, sides_of

LONGEST_SIDE = 64
# A scene's parts may overlap, so its sides do not bound the work of assembling it.
_MOST_IN_A_SCENE = 2 * LONGEST_SIDE**3
_VOXEL_BYTES = 4
_LONGEST_NAME = 40


class _Model(NamedTuple):
    size: tuple[int, ...]
    data: memoryview


class VoxFile:
    """Its structure is checked at once, and a model's voxels when they are asked for.

    Models and frames count from 1.
    """

    def __init__(self, data: bytes) -> None:
        self._models: list[_Model] = []
        self._palette, self._scene = palettes.DEFAULT, Scene()
        size, announced = None, 0
        for chunk in chunks_of(data):
            if chunk.name == "PACK":
                announced = chunk.number()
            elif chunk.name == "SIZE":
                if size:
                    raise _missing_model()
                size = chunk.number(), chunk.number(), chunk.number()
            elif chunk.name == "XYZI":
                self._models.append(_read_model(size, chunk))
                size = None
            elif chunk.name == "RGBA":
                self._palette = palettes.read_palette(chunk)
            elif chunk.name in Scene.CHUNKS:
                self._scene.read(chunk)
        if size or announced > len(self._models):
            raise _missing_model()
        if not self._models:
            raise VoxRefused(gettext_noop("The file holds no model."))
        self._uses = self._scene.first_uses()
        if self._uses.keys() - range(len(self._models)):
            raise broken_scene()

    @property
    def names(self) -> list[str]:
        """One for each model, empty if the artist gave none."""
        uses = (self._uses.get(index) for index in range(len(self._models)))
        names = (use.name[:_LONGEST_NAME] if use else "" for use in uses)
        return ["".join(filter(str.isprintable, name)) for name in names]

    @property
    def scene_frames(self) -> int:
        """0 unless its scene puts several models together."""
        shown = [each for each in self._scene.at(0) if not each.hidden]
        return max(len(self._scene.frames), 1) if len(shown) > 1 else 0

    def model(self, number: int = 1) -> Voxels:
        """Turned as the scene has it."""
        if not 1 <= number <= len(self._models):
            message = gettext_noop("There is no model {number}: the file has {count}.")
            raise VoxRefused(message, number=number, count=len(self._models))
        use = self._uses.get(number - 1)
        return _finished(self._placed(number - 1, use.placement if use else Placement()))

    def scene(self, number: int = 1) -> Voxels:
        """All that is not hidden, each part in its place."""
        if not 1 <= number <= self.scene_frames:
            message = gettext_noop("There is no scene of several models at frame {number}.")
            raise VoxRefused(message, number=number)
        frame = (self._scene.frames or [0])[number - 1]
        parts = [each for each in self._scene.at(frame) if not each.hidden]
        if sum(len(self._models[p.model].data) for p in parts) > _MOST_IN_A_SCENE * _VOXEL_BYTES:
            message = gettext_noop("The scene has more than {most} voxels. Choose one model.")
            raise VoxRefused(message, most=_MOST_IN_A_SCENE)
        voxels: Voxels = {}
        for part in parts:
            voxels |= self._placed(part.model, part.placement)
        return _finished(voxels)

    def _placed(self, index: int, placement: Placement) -> Voxels:
        size, data = self._models[index]
        _check_sides(size)
        if data and any(max(data[axis::4]) >= size[axis] for axis in range(3)):
            raise VoxRefused(gettext_noop("The file is damaged: a voxel lies outside its model."))
        if data and not min(data[3::4]):
            raise VoxRefused(gettext_noop("The file is damaged: a voxel has no colour."))
        # A model turns about a corner of its middle voxel, so a reversed axis is off by one.
        corner = placement.of(tuple(-(side // 2) for side in size))
        xs, ys, zs = (
            [start + (at if sign > 0 else -at - 1) for at in data[axis::4]]
            for axis, sign, start in zip(placement.axes, placement.signs, corner, strict=True)
        )
        # MagicaVoxel's axes are right-handed, and the game's are not.
        spots = zip(xs, [-y for y in ys], zs, strict=True)
        return {at: self._palette[colour - 1] for at, colour in zip(spots, data[3::4], strict=True)}


def _read_model(size: tuple[int, ...] | None, chunk: Chunk) -> _Model:
    data = chunk.take(chunk.number() * _VOXEL_BYTES)
    if size is None or min(size) < 0 or len(chunk):
        raise chunk.damaged()
    return _Model(size, data)


def _finished(voxels: Voxels) -> Voxels:
    if not voxels:
        raise VoxRefused(gettext_noop("The model has no voxels."))
    voxels = grounded(voxels)
    _check_sides(sides_of(voxels))
    return voxels


def _check_sides(sides: Sequence[int]) -> None:
    if max(sides) > LONGEST_SIDE:
        message = gettext_noop(
            "The model measures {sides} voxels, and the limit is {most} a side. Shrink it, or "
            "trim the empty space around it."
        )
        raise VoxRefused(message, sides=" \u00d7 ".join(map(str, sides)), most=LONGEST_SIDE)


def _missing_model() -> VoxRefused:
    return VoxRefused(gettext_noop("The file is damaged: one of its models is missing."))
