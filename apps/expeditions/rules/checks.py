"""What must hold across the expeditions' tables before they are published."""

from collections.abc import Iterator

from apps.content.rules.catalogue import Catalogue
from apps.content.rules.problems import Problem
from apps.core.rules.text import gettext_noop
from apps.equipment.rules.content import RangerTuning
from apps.expeditions.rules.content import Difficulty, ZoneKind
from apps.expeditions.rules.zones import encounters


def zones_can_be_made(content: Catalogue) -> Iterator[Problem]:
    for spec in (ZoneKind, Difficulty):
        if not content.offered(spec):
            yield Problem(spec.table, "", "retired", gettext_noop("Keep at least one row."))
    # Zones on the map keep their kind and difficulty, even retired ones.
    easiest = min((each.rank for each in content.table(Difficulty).values()), default=1)
    for kind in content.table(ZoneKind).values():
        if not encounters(content, kind, easiest):
            message = gettext_noop("The easiest difficulty needs an enemy with a weight above 0.")
            yield Problem(kind.table, kind.key, "enemies", message)


def stamina_suffices(content: Catalogue) -> Iterator[Problem]:
    for difficulty in content.table(Difficulty).values():
        if difficulty.stamina > content.one(RangerTuning).most_stamina:
            message = gettext_noop("No ranger ever has this much stamina.")
            yield Problem(difficulty.table, difficulty.key, "stamina", message)
