"""Which changed rows the runs say nothing about."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from apps.content.registry import content_models
from apps.content.rules.catalogue import ONLY_KEY
from apps.content.rules.changes import Change
from apps.simulation.comparison import Side
from apps.simulation.survey import PRICES_PAID

# The tables whose use a run notes.
NEVER_USED = {
    "affixes": gettext_noop("It was never rolled."),
    "armours": gettext_noop("It was never dropped or stocked."),
    "building_levels": gettext_noop("No building reached this level."),
    "buildings": gettext_noop("No zoo had one."),
    "campaigns": gettext_noop("No zoo ran it."),
    "city_events": gettext_noop("It never came."),
    "consumables": gettext_noop("It was never dropped or stocked."),
    "contract_answers": gettext_noop("No zoo chose it."),
    "contracts": gettext_noop("No zoo was offered one."),
    "dangers": gettext_noop("No zoo was warned of it, and no animal died of it."),
    "decorations": gettext_noop("No zoo had one."),
    "difficulties": gettext_noop("No ranger went there."),
    "enemies": gettext_noop("No ranger met it."),
    "lab_offers": gettext_noop("No zoo bought it."),
    "labs": gettext_noop("No zoo bought from one."),
    "programmes": gettext_noop("Its week did not come."),
    "skills": gettext_noop("Nobody used it."),
    "species": gettext_noop("No zoo ever owned one."),
    "species_needs": gettext_noop("No zoo ever owned one."),
    "statuses": gettext_noop("Nobody suffered from it."),
    "strategies": gettext_noop("No bot followed it."),
    "weapon_types": gettext_noop("No such weapon was dropped or stocked."),
    "weapons": gettext_noop("It was never dropped or stocked."),
    "zones": gettext_noop("No ranger went there."),
    PRICES_PAID: gettext_noop("No zoo paid this price."),
}


class Remark(NamedTuple):
    table: str
    key: str
    why: str


class Exercise(NamedTuple):
    never: list[Remark]
    unknown: list[Remark]


def exercise_of(changes: Iterable[Change], sides: Sequence[Side]) -> Exercise:
    found = Exercise([], [])
    for change in changes:
        table, key = change.id
        name, noted_in = str(content_models()[table]._meta.verbose_name), _noted_in(change)
        if key == ONLY_KEY and noted_in not in NEVER_USED:
            why = _("These settings were in force, but a run cannot tell which of them mattered.")
            found.unknown.append(Remark(name, key, why))
        elif noted_in not in NEVER_USED:
            found.unknown.append(Remark(name, key, _("Runs do not note the use of this table.")))
        elif not _used(sides[-1], noted_in, key):
            why = _(NEVER_USED[noted_in])
            if _used(sides[0], noted_in, key):
                why += " " + _("It did come into play with the live content.")
            found.never.append(Remark(name, key, why))
        elif table == "consumables" and change.fields != ["value"]:
            why = _("Rangers use consumables only in hard fights, and runs do not note which.")
            found.never.append(Remark(name, key, why))
    return found


def _noted_in(change: Change) -> str:
    is_price = change.table == "building_levels" and change.fields == ["price"]
    return PRICES_PAID if is_price else change.table


def _used(side: Side, table: str, key: str) -> bool:
    return any(key in run["used"].get(table, ()) for run in side.runs)
