"""The scene graph, which says where each model stands at each frame."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from apps.core.rules.text import gettext_noop
from apps.sprites.rules.vox.chunks import Chunk, VoxRefused

T = TypeVar("T")

_ROOT, _AXES = 0, (0, 1, 2)
_MOST_ENTRIES = 10_000
_FURTHEST = 2**31


class Placement(NamedTuple):
    """Each axis of the result is one of the original's, perhaps reversed, then shifted."""

    axes: tuple[int, ...] = _AXES
    signs: tuple[int, ...] = (1, 1, 1)
    shift: tuple[int, ...] = (0, 0, 0)

    def of(self, point: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sign * point[axis] + by for axis, sign, by in zip(*self, strict=True))

    def around(self, inner: "Placement") -> "Placement":
        return Placement(
            tuple(inner.axes[axis] for axis in self.axes),
            tuple(self.signs[row] * inner.signs[self.axes[row]] for row in _AXES),
            self.of(inner.shift),
        )


class Instance(NamedTuple):
    model: int
    name: str
    placement: Placement
    hidden: bool


@dataclass
class _Node:
    """`placements` and `models` are by the frame from which each holds."""

    name: str
    hidden: bool
    layer: int | None = None
    children: list[int] = field(default_factory=list)
    placements: dict[int, Placement] = field(default_factory=dict)
    models: dict[int, int] = field(default_factory=dict)


class Scene:
    CHUNKS = "nTRN", "nGRP", "nSHP", "LAYR"

    def __init__(self) -> None:
        self._nodes: dict[int, _Node] = {}
        self._hidden_layers: set[int] = set()
        self._entries = 0

    def read(self, chunk: Chunk) -> None:
        number, attributes = chunk.number(), chunk.attributes()
        node = _Node(attributes.get("_name", ""), attributes.get("_hidden") == "1")
        if chunk.name == "LAYR":
            self._hidden_layers.update([number] if node.hidden else [])
            return
        self._nodes[number] = node
        try:
            if chunk.name == "nTRN":
                child, _reserved, node.layer = chunk.number(), chunk.number(), chunk.number()
                frames = [chunk.attributes() for _ in range(chunk.count())]
                node.children = [child]
                node.placements = {int(each.get("_f", 0)): _placement(each) for each in frames}
            elif chunk.name == "nGRP":
                node.children = [chunk.number() for _ in range(chunk.count())]
            else:
                shown = [(chunk.number(), chunk.attributes()) for _ in range(chunk.count())]
                node.models = {int(each.get("_f", 0)): model for model, each in shown}
        except ValueError:
            raise chunk.damaged() from None
        self._entries += len(node.children) + len(node.placements) + len(node.models)
        if self._entries > _MOST_ENTRIES:
            message = gettext_noop(
                "The scene has too many parts or frames. Export the model alone."
            )
            raise VoxRefused(message)

    @property
    def frames(self) -> list[int]:
        """Those at which something changes."""
        return sorted({at for n in self._nodes.values() for at in (*n.placements, *n.models)})

    def at(self, frame: int) -> list[Instance]:
        return [
            Instance(_at(node.models, frame), name, placement, hidden)
            for node, name, placement, hidden in self._shapes(frame)
        ]

    def first_uses(self) -> dict[int, Instance]:
        """By model, whatever the frame that shows it."""
        uses: dict[int, Instance] = {}
        for node, name, placement, hidden in self._shapes(0):
            for model in node.models.values():
                uses.setdefault(model, Instance(model, name, placement, hidden))
        return uses

    def _shapes(self, frame: int) -> Iterator[tuple[_Node, str, Placement, bool]]:
        waiting = [(_ROOT, "", Placement(), False)] if self._nodes else []
        met: set[int] = set()
        while waiting:
            number, name, placement, hidden = waiting.pop()
            node = self._nodes.get(number)
            # Copies of an object may share a still shape. Anything else met twice is a loop.
            if node is None or (number in met and (node.children or len(node.models) > 1)):
                raise broken_scene()
            met.add(number)
            name = node.name or name
            hidden = hidden or node.hidden or node.layer in self._hidden_layers
            if node.placements:
                placement = placement.around(_at(node.placements, frame))
            if node.models:
                yield node, name, placement, hidden
            waiting += [(child, name, placement, hidden) for child in reversed(node.children)]


def broken_scene() -> VoxRefused:
    return VoxRefused(gettext_noop("The file is damaged: its scene lacks a part, or has a loop."))


def _at(by_frame: dict[int, T], frame: int) -> T:
    return by_frame[max((start for start in by_frame if start <= frame), default=min(by_frame))]


def _placement(attributes: dict[str, str]) -> Placement:
    """A rotation has two bits for the axis of each of the first two rows, then three signs."""
    x, y, z = map(int, attributes.get("_t", "0 0 0").split())
    if max(map(abs, (x, y, z))) > _FURTHEST:
        raise ValueError
    bits = int(attributes.get("_r", 0b0100))
    first, second = bits & 3, bits >> 2 & 3
    [third] = set(_AXES) - {first, second}
    signs = tuple(-1 if bits >> (4 + row) & 1 else 1 for row in _AXES)
    return Placement((first, second, third), signs, (x, y, z))
