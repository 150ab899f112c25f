"""What limits a zoo now, with the remedy that is worth most first."""

from functools import partial

from apps.adviser.rules import bloodlines, business, buying, keeping, laying_out
from apps.adviser.rules.case import HORIZON_DAYS, Advice, Case, Limit
from apps.adviser.rules.trials import StepKind
from apps.core.rules.refusals import Refusal, why_not
from apps.trade.rules.messages import TradeRefusal
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.rules import lodging, purse

# A remedy is not worth reading about for a smaller share of the takings, unless it is a free chore.
_TRIFLE = 0.002
_CHORES = (Limit.NOT_PLACED, Limit.APART, Limit.POOR_GROUND, Limit.DEAR_FOOD, Limit.BETTER_MATE)

# Each tries its remedies for one limit.
_ENQUIRIES = (
    keeping.waiting,
    keeping.stuck_in_a_truck,
    keeping.apart,
    keeping.ground,
    keeping.nursery,
    bloodlines.better_mate,
    bloodlines.inbred_pair,
    bloodlines.finer_animal,
    business.ticket_office,
    business.gift_shops,
    business.campaigns,
    business.food,
    buying.mates,
    buying.collection,
    buying.research,
    laying_out.enrichment,
    laying_out.room,
    laying_out.rehousing,
    laying_out.walk,
    laying_out.gift_shop,
    laying_out.gate,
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
    if busy:
        return Refusal(TradeRefusal.TRUCK_BUSY)
    return why_not(purse.require_research, case.estate, advice.points)


def _matters(case: Case, advice: Advice) -> bool:
    # Only the next generation gains, so it is enough that nothing is lost.
    if advice.limit == Limit.KIN_PAIRED:
        return advice.gain > -1 and not advice.price
    free_chore = advice.limit in _CHORES and not advice.price
    return advice.gain >= max(1, 0 if free_chore else _TRIFLE * case.as_it_is.takings)


def _worth(case: Case, advice: Advice) -> float:
    """The days spent saving up earn nothing."""
    zoo, wait = case.estate.zoo, ticks_to_afford(case, advice)
    researching = (advice.points - zoo.research) / max(1, zoo.research_rate)
    days = 0 if wait is None else max(0, HORIZON_DAYS - max(wait, researching) / TICKS_A_DAY)
    if advice.ticks is not None:
        days = min(days, advice.ticks / TICKS_A_DAY)
    return advice.gain * days - advice.price
