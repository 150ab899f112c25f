from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import gettext_noop
from apps.zoo.rules.messages import JournalCode, LedgerCode


class GameRefusal(RefusalCode):
    STARTED_OVER_RECENTLY = gettext_noop("You can start over again in {ticks}.")
    BIDS_STANDING = gettext_noop("Wait until the lots that you lead are settled.")
    ZOO_SET_ASIDE = gettext_noop("An operator must repair your zoo first. Try again later.")
    ALREADY_DISCOVERED = gettext_noop("The graveyard has already given you its secret.")


class GameEvent(JournalCode):
    STARTED_OVER = gettext_noop("You started over. Your animals were set free.")
    GRAVEYARD_FOUND = gettext_noop(
        "You found the elephant graveyard! It brings you {coins} and {points} research points."
    )
    SAVE_IMPORTED = gettext_noop("An operator replaced your zoo with a saved one.")
    ANNOUNCEMENT = gettext_noop("News: {words}")


class GameReason(LedgerCode):
    STARTING_OVER = gettext_noop("Starting over")
    IMPORTED_SAVE = gettext_noop("Imported save")
    DISCOVERY = gettext_noop("Discoveries")
