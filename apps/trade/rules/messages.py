from apps.core.rules.refusals import Why
from apps.core.rules.text import gettext_noop
from apps.zoo.rules.messages import Event, Reason


class TradeWhy(Why):
    OFFER_GONE = gettext_noop("The lab no longer offers this.")
    ALREADY_BOUGHT = gettext_noop("This rare offer is one to a zoo, and you have had yours.")
    SPECIES_LOCKED = gettext_noop("Research must first unlock species of level {level}.")
    TRUCK_BUSY = gettext_noop("Every truck is busy.")
    NO_HELIPORT = gettext_noop("Unlock the heliport first.")
    HELIPORT_OWNED = gettext_noop("You already have a heliport.")
    NOT_ON_THE_ROAD = gettext_noop("{name} is not on the road.")


class TradeEvent(Event):
    BOUGHT_FROM_LAB = gettext_noop("You bought {name} ({species}) from {site} for {coins}.")
    SOLD_TO_LAB = gettext_noop("You sold {name} ({species}) to a lab for {coins}.")
    HELIPORT_OPENED = gettext_noop("Your heliport is open.")
    DELIVERY_COMPLETE = gettext_noop("The truck has brought {name} ({species}).")
    DELIVERY_WAITS = gettext_noop(
        "The truck has brought {name} ({species}), who waits safely inside until there is room."
    )


class TradeReason(Reason):
    LAB_PURCHASE = gettext_noop("Purchases from labs")
    LAB_SALE = gettext_noop("Sales to labs")
    TOLL = gettext_noop("Tolls")
    FLIGHT = gettext_noop("Instant trips")
    HELIPORT = gettext_noop("Heliport")
