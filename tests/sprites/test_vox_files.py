from collections import Counter
from random import Random

import pytest

from apps.sprites.rules.vox.chunks import MOST_BYTES, VoxRefused
from apps.sprites.rules.vox.files import VoxFile
from apps.sprites.rules.vox.fitting import Footprint, fitted
from apps.sprites.rules.vox.merging import carved
from tests.support.vox import (
    PALETTE,
    attributes,
    block,
    chunk,
    group,
    model,
    numbers,
    palette,
    shape,
    transform,
    vox,
    vox_of,
)

A, B, C, D = PALETTE
DOT = {(0, 0, 0): 1}
# A corner, and one voxel along each axis.
AXES = {(0, 0, 0): 1, (1, 0, 0): 2, (0, 1, 0): 3, (0, 0, 1): 4}
# Rows (0 -1 0), (1 0 0), (0 0 1).
QUARTER_TURN = 17


def two_parts(*second_frames, shown=(1,), **second):
    """A bar of three voxels round the origin, and a dot."""
    return [
        model(block(range(3), [0], [0])),
        model({(0, 0, 0): 2}),
        model({(0, 0, 0): 3}),
        palette(),
        transform(0, 1),
        group(1, 2, 4),
        transform(2, 3, _name="body"),
        shape(3, 0),
        transform(4, 5, *second_frames, **second),
        shape(5, *shown),
    ]


def test_y_is_reversed_since_the_games_axes_are_left_handed():
    assert VoxFile(vox(AXES)).model() == {(0, 1, 0): A, (1, 1, 0): B, (0, 0, 0): C, (0, 1, 1): D}


@pytest.mark.parametrize(
    ("index", "colour"),
    [
        (1, "#ffffff"),
        (2, "#ffffcc"),
        (7, "#ffccff"),
        (37, "#ccffff"),
        (215, "#000033"),
        (216, "#ee0000"),
        (226, "#00ee00"),
        (245, "#000011"),
        (248, "#bbbbbb"),
        (255, "#111111"),
    ],
)
def test_a_file_with_no_palette_has_the_formats_own(index, colour):
    assert VoxFile(vox_of(model({(0, 0, 0): index}))).model() == {(0, 0, 0): colour}


def test_unknown_chunks_are_skipped_with_their_children_and_so_is_what_follows_the_root():
    unknown = chunk("rOBJ", b"?????", children=model(AXES))
    data = vox_of(unknown, model(DOT), chunk("MATL", b"1"), palette(), chunk("IMAP", bytes(256)))

    file = VoxFile(data + b"\n")

    assert (file.names, file.model()) == ([""], {(0, 0, 0): A})


def test_each_model_can_be_chosen_and_only_the_chosen_one_must_be_small():
    file = VoxFile(vox_of(chunk("PACK", numbers(2)), model(DOT, (99, 1, 1)), model(AXES)))

    assert (len(file.model(2)), file.scene_frames) == (4, 0)
    with pytest.raises(VoxRefused, match="There is no model 3: the file has 2"):
        file.model(3)


def test_a_side_of_64_is_read():
    assert len(VoxFile(vox(block(range(64), [0], [0]))).model()) == 64


def test_a_model_is_turned_as_the_scene_turns_it():
    scene = transform(0, 1, {"_r": QUARTER_TURN, "_t": "7 8 9"}), shape(1, 0)

    turned = VoxFile(vox_of(model(AXES), palette(), *scene)).model()

    # x goes to y, y goes to -x, and then y is reversed.
    assert turned == {(1, 1, 0): A, (1, 0, 0): B, (0, 1, 0): C, (1, 1, 1): D}


def test_the_scene_puts_each_part_in_its_place():
    file = VoxFile(vox_of(*two_parts({"_t": "1 0 1"}, _name="head\0")))

    assert (file.names, file.scene_frames) == (["body", "head", ""], 1)
    assert file.scene() == {(0, 0, 0): A, (1, 0, 0): A, (2, 0, 0): A, (2, 0, 1): B}


def test_a_groups_turn_carries_its_parts_round_with_it():
    parts = two_parts({"_t": "1 0 1"})
    parts[4] = transform(0, 1, {"_r": QUARTER_TURN})

    turned = VoxFile(vox_of(*parts)).scene()

    assert turned == {(0, 2, 0): A, (0, 1, 0): A, (0, 0, 0): A, (0, 0, 1): B}


def test_each_frame_has_its_own_models_and_places():
    frames = {"_t": "1 0 1"}, {"_t": "-1 0 1", "_f": 5}
    file = VoxFile(vox_of(*two_parts(*frames, shown=(1, 2))))

    heads = [[each for each in file.scene(n).items() if each[1] != A] for n in (1, 2, 3)]

    assert heads == [[((2, 0, 1), B)], [((2, 0, 1), C)], [((0, 0, 1), C)]]


@pytest.mark.parametrize("hiding", [{"_hidden": 1}, {"layer": 3}])
def test_what_is_hidden_is_no_part_of_the_scene(hiding):
    layer = chunk("LAYR", numbers(3) + attributes(_hidden=1) + numbers(-1))

    assert VoxFile(vox_of(*two_parts(**hiding), layer)).scene_frames == 0


def test_a_scene_is_measured_as_a_whole():
    with pytest.raises(VoxRefused, match=r"measures 72 . 1 . 1 voxels"):
        VoxFile(vox_of(*two_parts({"_t": "70 0 0"}))).scene()


def test_a_scene_of_many_copies_is_refused_before_it_is_assembled():
    cube = model(block(range(20), range(20), range(20)))

    with pytest.raises(VoxRefused, match="The scene has more than 524288 voxels"):
        VoxFile(vox_of(cube, group(0, *[1] * 5000), shape(1, 0))).scene()


REFUSED = {
    "is empty": b"",
    "not a MagicaVoxel file": b"\x89PNG" + bytes(99),
    "limited to 8 MB": vox(DOT).ljust(MOST_BYTES + 1),
    "ends in the middle": vox(DOT)[:-1],
    "a MAIN chunk": b"VOX " + numbers(150) + model(DOT),
    "holds no model": vox_of(palette()),
    "models is missing": vox_of(chunk("PACK", numbers(2)), model(DOT)),
    "a XYZI chunk": vox_of(chunk("SIZE", numbers(1, 1, 1)), chunk("XYZI", numbers(2**31 - 1))),
    "a SIZE chunk": vox_of(chunk("SIZE", numbers(1))),
    "a RGBA chunk": vox_of(model(DOT), chunk("RGBA", bytes(40))),
    "a nTRN chunk": vox_of(model(DOT), transform(0, 1, {"_r": 0}), shape(1, 0)),
    "has no voxels": vox_of(model({}, (4, 4, 4))),
    "outside its model": vox_of(model(AXES, (2, 2, 1))),
    "has no colour": vox({(0, 0, 0): 0}),
    r"1 . 65 . 1 voxels, and the limit is 64": vox({(0, 64, 0): 1}),
    "has a loop": vox_of(model(DOT), transform(0, 1), group(1, 0)),
    "lacks a part": vox_of(model(DOT), transform(0, 1), shape(1, 7)),
    "too many parts": vox_of(model(DOT), group(0, *[1] * 10_000), shape(1, 0)),
    "more than 10000 chunks": vox_of(model(DOT), chunk("NOTE") * 10_000),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_refusal_gives_its_reason(reason):
    with pytest.raises(VoxRefused, match=reason):
        VoxFile(REFUSED[reason]).model()


SOUND = vox_of(*two_parts({"_t": "1 0 1", "_r": QUARTER_TURN}, {"_f": 1}, shown=(1, 2)))


def test_a_file_cut_anywhere_is_refused():
    for length in range(len(SOUND)):
        with pytest.raises(VoxRefused):
            VoxFile(SOUND[:length])


def damaged(rng):
    # Any byte is valid in a palette, so one of the files has none.
    data = bytearray(rng.choice([SOUND, vox_of(*two_parts()[:3], *two_parts()[4:]), vox(AXES)]))
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data))
        number = numbers(rng.choice([0, 1, 2, 5, 65, 256, -1, 2**31 - 1, -(2**31)]))
        elsewhere = data[(start := rng.randrange(len(data))) : start + 12]
        new = rng.choice([rng.randbytes(1), number, elsewhere, b"9", b"-", b" "])
        data[at : at + (len(new) if rng.random() < 0.9 else rng.randrange(9))] = new
    return bytes(data)


def test_random_damage_gives_a_sprite_or_a_clear_refusal():
    rng, outcomes = Random(20), Counter()

    for _ in range(2000):
        try:
            file = VoxFile(damaged(rng))
            frames = map(file.scene, range(1, file.scene_frames + 1))
            for voxels in [file.model(len(file.names)), *frames]:
                assert fitted(carved(voxels), Footprint())
            outcomes["read"] += 1
        except VoxRefused as refused:
            outcomes[refused.message] += 1

    assert outcomes.pop("read") > 250
    assert len(outcomes) >= 8
    assert all(message.endswith(".") for message in outcomes)
