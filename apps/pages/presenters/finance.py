"""Where the money came from, and where it went."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from django.utils.translation import gettext as _

from apps.game.wording import local, say
from apps.pages import queries
from apps.pages.presenters.parts import ago
from apps.pages.presenters.play import Play
from apps.pages.queries import Turnover
from apps.world.rules.calendar import TICKS_A_DAY, date_at
from apps.zoo.models import LedgerLine
from apps.zoo.models.records import DAYS_IN_DETAIL
from apps.zoo.rules import feeding, routine
from apps.zoo.rules.content import BuildingKind, Species
from apps.zoo.rules.messages import Reason, ZooReason

_LINES_SHOWN = 20

K = TypeVar("K", int, str)


@dataclass(frozen=True)
class Row:
    label: str
    earned: int
    spent: int

    @property
    def net(self) -> int:
        return self.earned - self.spent


@dataclass(frozen=True)
class Table:
    rows: list[Row]

    @property
    def total(self) -> Row:
        earned, spent = sum(row.earned for row in self.rows), sum(row.spent for row in self.rows)
        return Row(_("Total"), earned, spent)

    @property
    def largest(self) -> int:
        return max((max(row.earned, row.spent) for row in self.rows), default=1)


@dataclass(frozen=True)
class Entry:
    label: str
    detail: str
    when: str
    amount: int


@dataclass(frozen=True)
class Accounts:
    days: int
    day_ticks: int
    takings: float
    food: int
    upkeep: int
    unbooked: int
    parking_today: int
    closes_in: int
    by_reason: Table
    by_day: Table
    latest: list[Entry]

    @property
    def profit(self) -> float:
        return self.takings - self.food - self.upkeep


def accounts(play: Play) -> Accounts:
    estate, content, zoo = play.estate, play.content, play.estate.zoo
    today = date_at(content, play.tick).day
    unbooked = {
        ZooReason.TICKETS: zoo.unbooked_tickets,
        ZooReason.GIFT_SHOPS: zoo.unbooked_gifts,
        ZooReason.PARKING: zoo.unbooked_parking,
    }
    turnover = [
        *queries.turnover_since(zoo.id, today - DAYS_IN_DETAIL + 1),
        *(Turnover(today, reason.name, coins, 0) for reason, coins in unbooked.items() if coins),
    ]
    reasons = _summed(turnover, lambda each: each.code, lambda code: say(Reason.with_code(code)))
    days = _summed(turnover, lambda each: today - each.day, _day_label)
    return Accounts(
        DAYS_IN_DETAIL,
        TICKS_A_DAY,
        takings=zoo.hourly_takings * TICKS_A_DAY,
        food=feeding.price_of(estate, content, feeding.rations_a_day(estate, content)),
        upkeep=routine.daily_upkeep(estate, content),
        unbooked=sum(unbooked.values()),
        parking_today=zoo.unbooked_parking,
        closes_in=routine.ticks_to_day_close(zoo),
        by_reason=Table(sorted(reasons, key=lambda row: -row.net)),
        by_day=Table(days),
        latest=[_entry(play, line) for line in queries.ledger_of(zoo.id)[:_LINES_SHOWN]],
    )


def _summed(
    turnover: Sequence[Turnover], key: Callable[[Turnover], K], label: Callable[[K], str]
) -> list[Row]:
    return [
        Row(
            label(group),
            earned=sum(each.earned for each in turnover if key(each) == group),
            spent=sum(each.spent for each in turnover if key(each) == group),
        )
        for group in sorted(set(map(key, turnover)))
    ]


def _day_label(days_ago: int) -> str:
    return ago(days_ago * TICKS_A_DAY) if days_ago > 0 else _("Today")


def _entry(play: Play, line: LedgerLine) -> Entry:
    detail = ""
    if line.params.get(LedgerLine.ROLLED_UP):
        detail = _("Total until then")
    elif key := line.params.get("species"):
        detail = local(play.content.get(Species, key).name)
    elif key := line.params.get("building"):
        detail = local(play.content.get(BuildingKind, key).name)
    return Entry(say(Reason.with_code(line.code)), detail, ago(play.tick - line.tick), line.amount)
