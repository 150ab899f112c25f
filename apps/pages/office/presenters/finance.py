"""Where the money came from, and where it went."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from django.utils.translation import gettext as _

from apps.adviser.queries import surroundings_of
from apps.adviser.rules.forecast import Forecast, forecast_as_it_is
from apps.pages.context import PageContext
from apps.pages.parts import ago
from apps.stats.queries.ledger import Turnover, day_ends, ledger_of, turnover_after
from apps.wording.formats import local
from apps.wording.messages import say
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.models import LedgerLine
from apps.zoo.models.records import DAYS_IN_DETAIL
from apps.zoo.rules import routine
from apps.zoo.rules.content import BuildingKind, Species
from apps.zoo.rules.messages import LedgerCode, ZooReason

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


def accounts(player: PageContext) -> Accounts:
    zoo = player.estate.zoo
    unbooked = {
        ZooReason.TICKETS: zoo.unbooked_tickets,
        ZooReason.GIFT_SHOPS: zoo.unbooked_gifts,
        ZooReason.PARKING: zoo.unbooked_parking,
    }
    ends = day_ends(zoo.id, DAYS_IN_DETAIL)
    from_the_founding = len(ends) < DAYS_IN_DETAIL and not (ends and ends[-1].rolled_up)
    turnover = [
        *turnover_after(zoo.id, 0 if from_the_founding else ends[-1].line_id, ends),
        *(Turnover(0, reason.name, coins, 0) for reason, coins in unbooked.items() if coins),
    ]
    labels = [_("Today"), *(ago(player.tick - end.tick) for end in ends)]
    reasons = _summed(
        turnover, lambda each: each.code, lambda code: say(LedgerCode.with_code(code))
    )
    return Accounts(
        DAYS_IN_DETAIL,
        TICKS_A_DAY,
        forecast_as_it_is(
            player.estate, player.content, surroundings_of(player.zoo, player.catchment)
        ),
        unbooked=sum(unbooked.values()),
        parking_today=zoo.unbooked_parking,
        closes_in=routine.ticks_to_day_close(zoo),
        purse=zoo.coins,
        by_reason=Table(sorted(reasons, key=lambda row: -row.net)),
        by_day=Table(_summed(turnover, lambda each: each.days_ago, labels.__getitem__)),
        latest=[_entry(player, line) for line in ledger_of(zoo.id)[:_LINES_SHOWN]],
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


def _entry(player: PageContext, line: LedgerLine) -> Entry:
    detail = ""
    if line.params.get(LedgerLine.ROLLED_UP):
        detail = _("Total until then")
    elif key := line.params.get("species"):
        detail = local(player.content.get(Species, key).name)
    elif key := line.params.get("building"):
        detail = local(player.content.get(BuildingKind, key).name)
    return Entry(
        say(LedgerCode.with_code(line.code)), detail, ago(player.tick - line.tick), line.amount
    )
