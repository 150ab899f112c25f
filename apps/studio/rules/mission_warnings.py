"""Contracts that would never come, and prizes that would give nothing."""

from collections.abc import Iterator

from apps.conservation.rules.content import ProgrammeTuning, WrittenProgramme
from apps.content.rules.catalogue import Catalogue, Spec
from apps.content.rules.problems import Problem
from apps.contracts.rules.content import Answer, ContractKind
from apps.core.rules.text import gettext_noop
from apps.zoo.rules.habitats.content import DecorationKind


def mission_warnings(content: Catalogue) -> Iterator[Problem]:
    sequels = {answer.sequel for answer in content.offered(Answer)}
    for kind in content.offered(ContractKind):
        if not kind.weight and kind.key not in sequels:
            message = gettext_noop("It is no answer's sequel, so with 0 it never comes.")
            yield Problem(kind.table, kind.key, "weight", message)
    for row, field, key in _prizes(content):
        decoration = content.get(DecorationKind, key)
        if not (decoration.is_won or decoration.research_points):
            message = gettext_noop("Every zoo has “{value}” from the start.")
            yield Problem(row.table, row.key, field, message, {"value": key})


def _prizes(content: Catalogue) -> Iterator[tuple[Spec, str, str]]:
    rows: list[Answer | WrittenProgramme]
    rows = [*content.offered(Answer), *content.offered(WrittenProgramme)]
    yield from ((row, "decoration", row.decoration) for row in rows if row.decoration)
    tuning = content.one(ProgrammeTuning)
    yield from ((tuning, "prizes", prize.decoration) for prize in tuning.prizes)
