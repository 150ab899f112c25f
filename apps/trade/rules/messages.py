from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import Message, gettext_noop
from apps.zoo.rules.messages import JournalCode, LedgerCode


class TradeRefusal(RefusalCode):
    OFFER_GONE = gettext_noop("The lab no longer offers this.")
    ALREADY_BOUGHT = gettext_noop("This rare offer is one to a zoo, and you have had yours.")
    SPECIES_LOCKED = gettext_noop("Research must first unlock species of level {level}.")
    TOO_MANY_TO_FETCH = gettext_noop(
        "At least {most} of your animals are waiting for a truck. Bring some home first."
    )
    TRUCK_BUSY = gettext_noop("Every truck is busy.")
    NO_HELIPORT = gettext_noop("Unlock the heliport first.")
    HELIPORT_OWNED = gettext_noop("You already have a heliport.")
    NOT_ON_THE_ROAD = gettext_noop("{name} is not on the road.")


class TradeEvent(JournalCode):
    BOUGHT_FROM_LAB = gettext_noop("You bought {name} ({species}) from {site} for {coins}.")
    SOLD_TO_LAB = gettext_noop("You sold {name} ({species}) to a lab for {coins}.")
    SOLD_BY_ORDER = gettext_noop("Your keepers sold {name} ({species}) to a lab for {coins}.")
    HELIPORT_OPENED = gettext_noop("Your heliport is open.")
    DELIVERY_COMPLETE = gettext_noop("{name} ({species}) has arrived.")
    DELIVERY_WAITS = gettext_noop(
        "{name} ({species}) has arrived, and waits safely in a truck until there is room."
    )


class PriceName(Message):
    """Which price `BAD_PRICE` is about."""

    OPENING = gettext_noop("an opening price")
    BUY_NOW = gettext_noop("a buy-now price")
    RESERVE = gettext_noop("a reserve")
    MAXIMUM = gettext_noop("a maximum")


class LotRefusal(RefusalCode):
    NO_SALE_SLOT = gettext_noop("Every sale slot is taken.")
    BAD_PRICE = gettext_noop("Give {price} from {least_coins} to {most_coins}, in whole Dollawrs.")
    BAD_LENGTH = gettext_noop("A lot lasts one of these numbers of ticks: {lengths}.")
    OUT_OF_TIME = gettext_noop("{name} has no time left for an auction.")
    UNKNOWN_SPECIES = gettext_noop("There is no such species.")
    MARKET_FROZEN = gettext_noop("Auctions are frozen for now. Lots and bids lose no time.")
    OWN_LOT = gettext_noop("You cannot bid on your own lot.")
    LOT_CLOSED = gettext_noop("This lot is closed.")
    LOT_STILL_OPEN = gettext_noop("This lot takes bids for another {ticks}.")
    AT_CEILING = gettext_noop("Bidding has reached the highest price allowed.")
    NO_BUY_NOW = gettext_noop("This lot has no buy-now price.")
    BID_STANDS = gettext_noop("A lot cannot be withdrawn while a bid stands on it.")
    TOO_LATE_TO_KEEP = gettext_noop("A bid already stands on {name}: it is too late to keep it.")
    BID_BINDS = gettext_noop("You may take your bid back in {ticks}, if the seller is silent.")
    SELLER_GAINS_TOO_MUCH = gettext_noop(
        "The highest price allowed is {most_coins}. Above it, the seller would exceed their limit "
        "on gains from players."
    )
    BUYER_GAINS_TOO_MUCH = gettext_noop(
        "The lowest price allowed is {least_coins}. Below it, the buyer would exceed their limit "
        "on gains from players."
    )


class LotEvent(JournalCode):
    LOT_OPENED = gettext_noop("You put {name} ({species}) up for auction at {coins}.")
    LOT_UNSOLD = gettext_noop("Nobody bid for {name} ({species}). Take it back or list it again.")
    OUTBID = gettext_noop("You were outbid for {name} ({species}). Your money is back.")
    ANSWER_AWAITED = gettext_noop(
        "{name} ({species}) drew a bid of {coins}. Silence will accept it after {ticks}."
    )
    LOT_SOLD = gettext_noop("You sold {name} ({species}) at auction for {coins}.")
    LOT_WON = gettext_noop("You won {name} ({species}) for {coins}. A truck will fetch it.")
    BID_REFUSED = gettext_noop("Your bid for {name} ({species}) was refused. Your money is back.")
    BID_RETRACTED = gettext_noop("The bidder for {name} ({species}) grew tired of waiting.")
    LOT_CANCELLED = gettext_noop("The lot of {name} ({species}) was cancelled. Your money is back.")
    BID_CANCELLED = gettext_noop("The bidder for {name} ({species}) is gone, so the lot has ended.")
    PRICE_LIMITED = gettext_noop(
        "The limit on gains between players set the price of {name} ({species}) at {coins}."
    )
    SALE_OVER_LIMIT = gettext_noop(
        "The sale of {name} ({species}) would have exceeded the limit on gains between players. "
        "The bidder has their money back, and the seller keeps the animal."
    )


class TradeReason(LedgerCode):
    ESCROW_HELD = gettext_noop("Bids held in escrow")
    ESCROW_RELEASED = gettext_noop("Escrow released")
    LOT_PURCHASE = gettext_noop("Purchases at auction")
    LOT_SALE = gettext_noop("Sales at auction")
    LOT_FEE = gettext_noop("Auction fees")
    LAB_PURCHASE = gettext_noop("Purchases from labs")
    LAB_SALE = gettext_noop("Sales to labs")
    TOLL = gettext_noop("Tolls")
    FLIGHT = gettext_noop("Instant trips")
    HELIPORT = gettext_noop("Heliport")
