"""What limits a zoo now, with the remedy that is worth most first."""

from functools import partial

from apps.adviser.rules import business, buying, keeping
from apps.adviser.rules.case import Advice, Case
from apps.adviser.rules.trials import StepKind
from apps.core.rules.refusals import Refusal
from apps.trade.rules.messages import TradeRefusal
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.rules import lodging

# Remedies are compared by what they leave after so many game days.
HORIZON_DAYS = 60
# A remedy that costs something is not worth reading about for a smaller share of the takings.
_TRIFLE = 0.002

# Each tries its remedies for one limit.
_ENQUIRIES = (
    keeping.waiting,
    keeping.stuck_in_a_truck,
    keeping.apart,
    keeping.ground,
    keeping.nursery,
    business.ticket_office,
    business.gift_shops,
    business.campaigns,
    business.food,
    buying.mates,
    buying.collection,
    buying.research,
)


def advise(case: Case) -> list[Advice]:
    """An animal in danger comes before any gain."""
    worth, found = partial(_worth, case), []
    for enquiry in _ENQUIRIES:
        if useful := [advice for advice in enquiry(case) if advice and _matters(case, advice)]:
            found.append(max(useful, key=worth))
    found.sort(key=worth, reverse=True)
    return [urgent, *found] if (urgent := keeping.danger(case)) else found


def ticks_to_afford(case: Case, advice: Advice) -> float | None:
    """None if the zoo makes no profit to save."""
    missing, profit = advice.price - case.estate.zoo.coins, case.as_it_is.profit
    if missing <= 0:
        return 0
    return missing / profit * TICKS_A_DAY if profit > 0 else None


def hold_on(case: Case, advice: Advice) -> Refusal | None:
    """What it has to wait for, money aside."""
    needs_a_truck = any(step.do == StepKind.BUY_FROM_LAB for step in advice.steps)
    busy = needs_a_truck and not lodging.idle_trucks(case.estate, case.content)
    return Refusal(TradeRefusal.TRUCK_BUSY) if busy else None


def _matters(case: Case, advice: Advice) -> bool:
    return advice.gain >= max(1, _TRIFLE * case.as_it_is.takings if advice.price else 0)


def _worth(case: Case, advice: Advice) -> float:
    """The days spent saving up earn nothing."""
    wait = ticks_to_afford(case, advice)
    days = 0 if wait is None else max(0, HORIZON_DAYS - wait / TICKS_A_DAY)
    if advice.ticks is not None:
        days = min(days, advice.ticks / TICKS_A_DAY)
    return advice.gain * days - advice.price
