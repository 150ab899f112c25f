"""Writing MagicaVoxel files. A model is a palette index at each (x, y, z)."""

import struct
from itertools import product

from django.core.files.uploadedfile import SimpleUploadedFile

PALETTE = ["#8a5a2b", "#f0e0c0", "#101010", "#d02020"]
BROWN, CREAM, BLACK, RED = range(1, 5)


def numbers(*values):
    return struct.pack(f"<{len(values)}i", *values)


def chunk(name, content=b"", children=b""):
    return name.encode() + numbers(len(content), len(children)) + content + children


def attributes(**values):
    texts = [str(text).encode() for pair in values.items() for text in pair]
    return numbers(len(values)) + b"".join(numbers(len(text)) + text for text in texts)


def model(voxels, size=None):
    size = size or [max(axis) + 1 for axis in zip(*voxels, strict=True)]
    listed = b"".join(bytes([*spot, colour]) for spot, colour in voxels.items())
    return chunk("SIZE", numbers(*size)) + chunk("XYZI", numbers(len(voxels)) + listed)


def palette(colours=PALETTE):
    return chunk("RGBA", b"".join(bytes.fromhex(f"{c[1:]}ff") for c in colours).ljust(1024, b"\0"))


def transform(node, child, *frames, layer=0, **own):
    listed = b"".join(attributes(**frame) for frame in frames or [{}])
    counts = numbers(child, -1, layer, len(frames) or 1)
    return chunk("nTRN", numbers(node) + attributes(**own) + counts + listed)


def group(node, *children):
    return chunk("nGRP", numbers(node) + attributes() + numbers(len(children), *children))


def shape(node, *models):
    """With several models, one for each frame."""
    listed = b"".join(numbers(each) + attributes(_f=frame) for frame, each in enumerate(models))
    return chunk("nSHP", numbers(node) + attributes() + numbers(len(models)) + listed)


def vox_of(*chunks):
    return b"VOX " + numbers(150) + chunk("MAIN", children=b"".join(chunks))


def vox(*models):
    return vox_of(*map(model, models), palette())


def upload(data, name="tapir.vox"):
    return SimpleUploadedFile(name, data)


def block(xs, ys, zs, colour=BROWN):
    return dict.fromkeys(product(xs, ys, zs), colour)


def tapir():
    """15 by 5 by 10, with its head and its red nose towards -x. Its coat needs many boxes."""
    body = block(range(3, 15), range(5), range(3, 8))
    body |= {spot: CREAM for spot in body if sum(spot) % 2}
    legs = block((4, 13), (0, 4), range(3))
    head = block(range(1, 4), range(1, 4), range(7, 10))
    return body | legs | head | block([2], (1, 3), [9], BLACK) | {(0, 2, 8): RED}


def speckled(side):
    """A cube in which no two neighbours have one colour."""
    return {spot: 1 + sum(spot) % 4 for spot in product(range(side), repeat=3)}
