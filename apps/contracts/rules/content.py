"""Kinds of contract and their answers, as published. The models say what each number means."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from apps.content.rules.catalogue import Catalogue, Spec, Tuning
from apps.content.rules.problems import Problem
from apps.core.rules.text import Text, gettext_noop


class Patron(StrEnum):
    MAYOR = "mayor"
    TECHNICIAN = "technician"


class Task(StrEnum):
    DECIDE = "decide"
    SUPPLY = "supply"
    SUPPLY_STARS = "supply_stars"
    SUPPLY_COAT = "supply_coat"
    BIRTHS = "births"
    GENE_TESTS = "gene_tests"
    WELFARE = "welfare"
    INSPECTION = "inspection"
    HERD = "herd"
    NEW_SPECIES = "new_species"
    COMPANIONS = "companions"
    VISITORS = "visitors"
    CAMPAIGN = "campaign"
    FOOD_AID = "food_aid"
    RESEARCH = "research"
    EXPEDITION = "expedition"


TAKES_AN_ANIMAL = (Task.SUPPLY, Task.SUPPLY_STARS, Task.SUPPLY_COAT)


class Gift(StrEnum):
    NONE = "none"
    SEIZED = "seized"
    BLOODLINE = "bloodline"


@dataclass(frozen=True, kw_only=True)
class ContractKind(Spec):
    """`description` is the patron's letter."""

    table = "contracts"

    name: Text
    description: Text
    patron: str
    task: str
    amount: int
    weight: int
    level: int

    def faults(self) -> Iterator[tuple[str, str]]:
        if self.task == Task.CAMPAIGN and self.patron != Patron.MAYOR:
            yield "patron", gettext_noop("Only a mayor can ask for a campaign.")


@dataclass(frozen=True, kw_only=True)
class Answer(Spec):
    table = "contract_answers"

    contract: str
    name: Text
    prestige: int
    relation: int = 0
    takings_ticks: int = 0
    research_ticks: int = 0
    decoration: str | None = None
    gift: str = Gift.NONE
    reply: Text
    sequel: str | None = None


@dataclass(frozen=True, kw_only=True)
class ContractTuning(Tuning):
    table = "contract_tuning"

    first_ticks: int
    ticks_between: int
    offers: int
    open_ticks: int
    spare_ticks: int
    budget_ticks: int
    least_chance: float
    level_bonus: float
    consolation: int


def answers_to(content: Catalogue, kind: str) -> list[Answer]:
    return [answer for answer in content.offered(Answer) if answer.contract == kind]


def check_answers(content: Catalogue) -> Iterator[Problem]:
    for kind in content.offered(ContractKind):
        answers = answers_to(content, kind.key)
        if all(answer.takings_ticks < 0 for answer in answers):
            message = gettext_noop("A contract needs an answer that costs nothing.")
            yield Problem(kind.table, kind.key, "task", message)
        for answer in answers:
            if answer.relation and kind.patron != Patron.MAYOR:
                message = gettext_noop("Only a mayor can give relation.")
                yield Problem(answer.table, answer.key, "relation", message)
            if answer.sequel and content.get(ContractKind, answer.sequel).patron != kind.patron:
                message = gettext_noop("A sequel must come from the same kind of patron.")
                yield Problem(answer.table, answer.key, "sequel", message)
