"""The bytes of a .vox file. The format is described in the repository ephtracy/voxel-model."""

import struct
from collections.abc import Iterator

from apps.core.rules.text import gettext_noop

MOST_MEGABYTES = 8
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
_MAGIC, _ROOT = b"VOX ", "MAIN"
# MagicaVoxel writes about 300, and four more for each model.
_MOST_CHUNKS = 10_000


class VoxRefused(Exception):
    """A sentence to translate, and its parameters."""

    def __init__(self, message: str, **params: object) -> None:
        super().__init__(message.format(**params))
        self.message, self.params = message, params


class Chunk:
    """Reads its bytes in order, and never past their end."""

    def __init__(self, name: str, data: memoryview) -> None:
        self.name, self._rest = name, data

    def __len__(self) -> int:
        return len(self._rest)

    def damaged(self) -> VoxRefused:
        message = gettext_noop("The file is damaged: a {chunk} chunk cannot be read.")
        return VoxRefused(message, chunk=self.name)

    def take(self, count: int) -> memoryview:
        if not 0 <= count <= len(self):
            raise self.damaged()
        taken, self._rest = self._rest[:count], self._rest[count:]
        return taken

    def number(self) -> int:
        return int.from_bytes(self.take(4), "little", signed=True)

    def count(self) -> int:
        """Of the entries that follow."""
        if not 0 <= (count := self.number()) <= _MOST_CHUNKS:
            raise self.damaged()
        return count

    def text(self) -> str:
        return str(self.take(self.number()), "utf-8", "replace")

    def attributes(self) -> dict[str, str]:
        return {self.text(): self.text() for _ in range(self.count())}


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise too_large()


def too_large() -> VoxRefused:
    return VoxRefused(gettext_noop("A .vox file is limited to {most} MB."), most=MOST_MEGABYTES)


def chunks_of(data: bytes) -> Iterator[Chunk]:
    """The children of the root, of whatever kind."""
    check_size(len(data))
    if not data:
        raise VoxRefused(gettext_noop("The file is empty."))
    if not data.startswith(_MAGIC):
        raise VoxRefused(
            gettext_noop("This is not a MagicaVoxel file: it does not start with VOX.")
        )
    root, rest, _ = _split(memoryview(data)[8:])
    if root.name != _ROOT:
        raise Chunk(_ROOT, rest).damaged()
    for _chunk in range(_MOST_CHUNKS):
        if not rest:
            return
        chunk, _, rest = _split(rest)
        yield chunk
    if rest:
        message = gettext_noop("The file has more than {most} chunks. Export the model alone.")
        raise VoxRefused(message, most=_MOST_CHUNKS)


def _split(data: memoryview) -> tuple[Chunk, memoryview, memoryview]:
    """The first chunk, its children, and what follows them."""
    header = struct.Struct("<4sII")
    if len(data) >= header.size:
        name, own, children = header.unpack_from(data)
        middle = header.size + own
        if (end := middle + children) <= len(data):
            chunk = Chunk(name.decode("ascii", "replace"), data[header.size : middle])
            return chunk, data[middle:end], data[end:]
    raise VoxRefused(gettext_noop("The file is damaged: it ends in the middle of a chunk."))
