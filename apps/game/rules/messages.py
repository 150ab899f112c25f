from apps.core.rules.refusals import Why
from apps.core.rules.text import gettext_noop
from apps.zoo.rules.messages import Event, Reason


class GameWhy(Why):
    NOT_CURRENT_OBJECTIVE = gettext_noop("That is not your current objective.")
    OBJECTIVE_NOT_MET = gettext_noop("This objective is not met yet.")
    STARTED_OVER_RECENTLY = gettext_noop("You can start over again in {ticks}.")
    BIDS_STANDING = gettext_noop("Wait until the lots that you lead are settled.")
    ALREADY_DISCOVERED = gettext_noop("The graveyard has already given you its secret.")


class GameEvent(Event):
    STARTED_OVER = gettext_noop("You started over. Your animals were set free.")
    GRAVEYARD_FOUND = gettext_noop(
        "You found the elephant graveyard! It brings you {coins} and {points} research points."
    )
    SAVE_IMPORTED = gettext_noop("An operator replaced your zoo with a saved one.")
    ANNOUNCEMENT = gettext_noop("News: {words}")
    OBJECTIVE_MET = gettext_noop("Objective met: {objective}. Reward: {coins}.")
    PLACED_BY_ORDER = gettext_noop("Your keepers found a safe cell for {name} ({species}).")
    FOOD_BY_ORDER = gettext_noop(
        "Your keepers bought food in {site} for {coins}. Rations: {rations}."
    )


class GameReason(Reason):
    OBJECTIVE = gettext_noop("Objectives")
    STARTING_OVER = gettext_noop("Starting over")
    IMPORTED_SAVE = gettext_noop("Imported save")
    DISCOVERY = gettext_noop("Discoveries")
