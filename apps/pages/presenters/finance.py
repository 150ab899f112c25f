"""Where the money came from, and where it went."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from django.utils.translation import gettext as _

from apps.game.queries.advice import setting_of
from apps.game.rules.advice.forecast import Forecast, forecast_as_it_is
from apps.game.wording import local, say
from apps.pages import queries
from apps.pages.presenters.parts import ago
from apps.pages.presenters.play import Play
from apps.pages.queries import Turnover
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.models import LedgerLine
from apps.zoo.models.records import DAYS_IN_DETAIL
from apps.zoo.rules import routine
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
    forecast: Forecast
    unbooked: int
    parking_today: int
    closes_in: int
    purse: int
    by_reason: Table
    by_day: Table
    latest: list[Entry]

    @property
    def opening_balance(self) -> int:
        return self.purse - self.by_day.total.net


def accounts(play: Play) -> Accounts:
    zoo = play.estate.zoo
    unbooked = {
        ZooReason.TICKETS: zoo.unbooked_tickets,
        ZooReason.GIFT_SHOPS: zoo.unbooked_gifts,
        ZooReason.PARKING: zoo.unbooked_parking,
    }
    ends = queries.day_ends(zoo.id, DAYS_IN_DETAIL)
    from_the_founding = len(ends) < DAYS_IN_DETAIL and not (ends and ends[-1].rolled_up)
    turnover = [
        *queries.turnover_after(zoo.id, 0 if from_the_founding else ends[-1].line_id, ends),
        *(Turnover(0, reason.name, coins, 0) for reason, coins in unbooked.items() if coins),
    ]
    labels = [_("Today"), *(ago(play.tick - end.tick) for end in ends)]
    reasons = _summed(turnover, lambda each: each.code, lambda code: say(Reason.with_code(code)))
    return Accounts(
        DAYS_IN_DETAIL,
        TICKS_A_DAY,
        forecast_as_it_is(play.estate, play.content, setting_of(play.zoo, play.catchment)),
        unbooked=sum(unbooked.values()),
        parking_today=zoo.unbooked_parking,
        closes_in=routine.ticks_to_day_close(zoo),
        purse=zoo.coins,
        by_reason=Table(sorted(reasons, key=lambda row: -row.net)),
        by_day=Table(_summed(turnover, lambda each: each.days_ago, labels.__getitem__)),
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


def _entry(play: Play, line: LedgerLine) -> Entry:
    detail = ""
    if line.params.get(LedgerLine.ROLLED_UP):
        detail = _("Total until then")
    elif key := line.params.get("species"):
        detail = local(play.content.get(Species, key).name)
    elif key := line.params.get("building"):
        detail = local(play.content.get(BuildingKind, key).name)
    return Entry(say(Reason.with_code(line.code)), detail, ago(play.tick - line.tick), line.amount)
