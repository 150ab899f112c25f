from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import Message, gettext_noop
from apps.zoo.rules.messages import JournalCode, LedgerCode


class AdPrice(Message):
    """Which price `BAD_PRICE` is about."""

    OFFERED = gettext_noop("a price")


class AdRefusal(RefusalCode):
    TOO_MANY_ADS = gettext_noop("You have as many open ads as a zoo may: {most}. Cancel one first.")
    NO_SUCH_COAT = gettext_noop("This species ({species}) has no such coat.")
    BAD_STARS = gettext_noop("Ask for {least} to {most} stars.")
    MATE_OF_ANOTHER_SPECIES = gettext_noop("{name} ({species}) needs a mate of its own species.")
    OWN_AD = gettext_noop("You cannot fill your own ad.")
    AD_CLOSED = gettext_noop("This ad is closed.")
    NOT_WANTED = gettext_noop("{name} is not what this ad asks for.")
    SECOND_HAND = gettext_noop("You bought {name} from another zoo, and this ad takes no resale.")
    NO_MATE_FOR_IT = gettext_noop(
        "This ad wants a mate, and {name} comes from that zoo or is too close to its animal."
    )
    POSTER_SWAMPED = gettext_noop("That zoo has too many animals to fetch. Try again later.")


class AdEvent(JournalCode):
    AD_POSTED = gettext_noop("You posted a wanted ad ({species}) for {coins}.")
    AD_FILLED = gettext_noop(
        "Your ad is filled: {name} ({species}) is yours for {coins}. A truck will fetch it."
    )
    AD_EXPIRED = gettext_noop("Nobody filled your ad ({species}). Your {coins} is back.")
    SOLD_TO_AN_AD = gettext_noop("You filled a wanted ad with {name} ({species}) for {coins}.")


class AdReason(LedgerCode):
    AD_HELD = gettext_noop("Wanted ads held in escrow")
    AD_PURCHASE = gettext_noop("Purchases by wanted ad")
    AD_SALE = gettext_noop("Sales to wanted ads")
    AD_FEE = gettext_noop("Fees on wanted ads")
