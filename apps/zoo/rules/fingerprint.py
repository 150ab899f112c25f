"""One number for all that a survey depends on. While it holds, the last survey does too.

A rule that makes welfare, a placed animal's dangers or a pair's own speed depend on anything more
must add it here. It has no database id, so that two runs of one seed store the same.
"""

from functools import cache
from hashlib import blake2b
from operator import attrgetter
from pathlib import Path

from pydantic_core import to_json

from apps.content.rules.catalogue import Catalogue
from apps.zoo.rules.state import Estate

UNSURVEYED = 0

_CELL = attrgetter("x", "y", "biome", "temperature", "habitat", "habitat_name")
_BUILDING = attrgetter("kind", "x", "y", "level")
_DECORATION = attrgetter("kind", "x", "y")
_ANIMAL = attrgetter(
    *("serial", "species", "x", "y", "width", "depth", "origin", "source"),
    *("coat", "genes", "stars", "missed_ration", "unseen"),
)


def fingerprint(estate: Estate, content: Catalogue) -> int:
    """Content that is not a release has no number to know it by, and is always surveyed."""
    if not content.release:
        return UNSURVEYED
    placed = estate.placed
    serial_of = {animal.id: animal.serial for animal in placed}.get
    grounds = (
        _rules_digest(),
        content.release,
        sorted(map(_CELL, estate.cells.values())),
        list(map(_BUILDING, estate.buildings)),
        list(map(_DECORATION, estate.decorations)),
        [
            (
                _ANIMAL(each),
                sorted(each.dangers),
                each.first_zoo_id == each.zoo_id,
                serial_of(each.first_parent_id or 0),
                serial_of(each.second_parent_id or 0),
                hash((each.inbreeding, each.carried_score, each.vigour)),
            )
            for each in placed
        ],
        # A new pair has no speed yet. A stopped one may part, once its baby is born.
        [
            (serial_of(p.first_id), serial_of(p.second_id), p.speed > 0, p.speed > 0 or p.expecting)
            for p in estate.pairs
        ],
    )
    return int.from_bytes(blake2b(to_json(grounds), digest_size=7).digest())


@cache
def _rules_digest() -> str:
    """Of the source, so that no survey outlasts an upgrade of the rules that it followed."""
    apps = Path(__file__).parents[2]
    files = sorted(
        file for app in ("zoo", "genetics") for file in apps.glob(f"{app}/rules/**/*.py")
    )
    return blake2b(b"".join(file.read_bytes() for file in files), digest_size=8).hexdigest()
