from apps.core.rules.refusals import Why
from apps.core.rules.text import gettext_noop
from apps.zoo.rules.messages import Event, Reason


class TradeWhy(Why):
    OFFER_GONE = gettext_noop("The lab no longer offers this.")
    ALREADY_BOUGHT = gettext_noop("This rare offer is one to a zoo, and you have had yours.")
    SPECIES_LOCKED = gettext_noop("Research must first unlock species of level {level}.")
    TRUCK_BUSY = gettext_noop("Every truck is busy.")


class TradeEvent(Event):
    BOUGHT_FROM_LAB = gettext_noop("You bought {name} ({species}) from {site} for {coins}.")
    SOLD_TO_LAB = gettext_noop("You sold {name} ({species}) to a lab for {coins}.")
    DELIVERY_COMPLETE = gettext_noop("The truck has brought {name} ({species}).")
    DELIVERY_WAITS = gettext_noop(
        "The truck has brought {name} ({species}), who waits safely inside until there is room."
    )


class TradeReason(Reason):
    LAB_PURCHASE = gettext_noop("Purchases from labs")
    LAB_SALE = gettext_noop("Sales to labs")
