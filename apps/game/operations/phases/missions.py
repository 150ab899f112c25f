"""New contracts, and the week's conservation programme."""

from apps.conservation import operations as programmes
from apps.conservation.queries import zoos_to_pay
from apps.contracts.operations import offer_contracts
from apps.contracts.queries import zoos_due_offers
from apps.game.operations.phases.base import Tick, by_zoo

CONTRACTS = by_zoo(lambda tick: zoos_due_offers(tick.content, tick.number), offer_contracts)
PRIZES = by_zoo(lambda tick: zoos_to_pay(), programmes.pay_for_programmes)


def follow_programme(tick: Tick) -> None:
    programmes.follow_programme(tick.content, tick.secret, tick.number)
