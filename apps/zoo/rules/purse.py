"""The one way to move money, research points and prestige: each change leaves a ledger line."""

from typing import Any

from apps.core.rules.numbers import MAX_AMOUNT
from apps.core.rules.refusals import Refusal
from apps.zoo.rules.messages import LedgerCode, ZooReason, ZooRefusal
from apps.zoo.rules.state import Booking, Currency, Estate


def require_whole(amount: int, least: int, most: int) -> None:
    if not isinstance(amount, int) or not least <= amount <= most:
        raise Refusal(ZooRefusal.BAD_AMOUNT, least=least, most=most)


def require_coins(estate: Estate, coins: int) -> None:
    if estate.zoo.coins < coins:
        raise Refusal(ZooRefusal.NOT_ENOUGH_COINS, coins=coins)


def require_research(estate: Estate, points: int) -> None:
    if estate.zoo.research < points:
        raise Refusal(ZooRefusal.NOT_ENOUGH_RESEARCH, points=points)


def pay(estate: Estate, coins: int, reason: LedgerCode, **detail: Any) -> None:
    receive(estate, -coins, reason, **detail)


def receive(estate: Estate, coins: int, reason: LedgerCode, **detail: Any) -> None:
    require_coins(estate, -coins)
    estate.zoo.coins += coins
    _book(estate, reason, Currency.COINS, coins, detail)


def change_research(estate: Estate, points: int, reason: LedgerCode) -> None:
    require_research(estate, -points)
    estate.zoo.research += points
    _book(estate, reason, Currency.RESEARCH, points, {})


def change_prestige(estate: Estate, points: int, reason: LedgerCode) -> None:
    """To reward a zoo, use `prestige.rules.ranks.honour`, which also announces a new rank."""
    estate.zoo.prestige += points
    _book(estate, reason, Currency.PRESTIGE, points, {})


def grant(estate: Estate, coins: int, research: int) -> None:
    zoo = estate.zoo
    for held, amount in ((zoo.coins, coins), (zoo.research, research)):
        require_whole(amount, -MAX_AMOUNT, MAX_AMOUNT)
        if amount > 0 and held + amount > MAX_AMOUNT:
            raise Refusal(ZooRefusal.PURSE_FULL)
        if held + amount < 0:
            raise Refusal(ZooRefusal.CANNOT_TAKE, coins=zoo.coins, points=zoo.research)
    receive(estate, coins, ZooReason.GRANT)
    change_research(estate, research, ZooReason.GRANT)


def book_the_day(estate: Estate) -> None:
    """Hourly income is in the purse at once, and in the ledger as one line a day."""
    zoo = estate.zoo
    _book(estate, ZooReason.TICKETS, Currency.COINS, zoo.unbooked_tickets, {})
    _book(estate, ZooReason.GIFT_SHOPS, Currency.COINS, zoo.unbooked_gifts, {})
    _book(estate, ZooReason.RESEARCH, Currency.RESEARCH, zoo.unbooked_research, {})
    _book(estate, ZooReason.PARKING, Currency.COINS, zoo.unbooked_parking, {})
    zoo.takings_total += zoo.unbooked_tickets + zoo.unbooked_gifts + zoo.unbooked_parking
    zoo.unbooked_tickets = zoo.unbooked_gifts = zoo.unbooked_parking = zoo.unbooked_research = 0


def _book(
    estate: Estate, reason: LedgerCode, currency: Currency, amount: int, detail: dict[str, Any]
) -> None:
    if amount:
        estate.bookings.append(Booking(reason, currency, amount, detail))
