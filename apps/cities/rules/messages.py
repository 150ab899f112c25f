from apps.cities.rules.content import CityEvent
from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import gettext_noop
from apps.zoo.rules.messages import JournalCode, LedgerCode


class CityRefusal(RefusalCode):
    CITY_IN_RUINS = gettext_noop("This city lies in ruins.")
    CITY_TOO_FAR = gettext_noop("This city is too far away to send you visitors.")
    UNKNOWN_CAMPAIGN = gettext_noop("There is no such campaign.")
    UNKNOWN_EVENT = gettext_noop("There is no such event.")
    CAMPAIGN_RUNNING = gettext_noop("A campaign at least as strong runs here for another {ticks}.")
    STOCK_FULL = gettext_noop("Your food store has room for {count} more rations.")


class CityNews(JournalCode):
    # The sentence is the designer's: see `apps.wording.messages`.
    CITY_EVENT = gettext_noop("{news}")
    CITY_STRIKE = gettext_noop("{site}: {news}")
    CITY_REBUILT = gettext_noop("A new city, {site}, has risen from the ruins.")
    CITY_TWINNED = gettext_noop("Your zoo is twinned with {site}, for good.")
    CAMPAIGN_STARTED = gettext_noop("Your campaign ({campaign}) has started in {site}.")

    @classmethod
    def of(cls, event: CityEvent) -> "CityNews":
        return cls.CITY_STRIKE if event.is_bad_news else cls.CITY_EVENT


class CityReason(LedgerCode):
    CAMPAIGN = gettext_noop("Campaigns")
    FOOD_MARKET = gettext_noop("Food from markets")
