from apps.core.rules.refusals import Why
from apps.core.rules.text import Message, gettext_noop
from apps.zoo.rules.messages import Event, Reason


class GameWhy(Why):
    OBJECTIVE_NOT_OPEN = gettext_noop("This objective is already claimed, or no longer offered.")
    OBJECTIVE_NOT_MET = gettext_noop("This objective is not met yet.")
    STARTED_OVER_RECENTLY = gettext_noop("You can start over again in {ticks}.")
    BIDS_STANDING = gettext_noop("Wait until the lots that you lead are settled.")
    ZOO_SET_ASIDE = gettext_noop("An operator must repair your zoo first. Try again later.")
    ALREADY_DISCOVERED = gettext_noop("The graveyard has already given you its secret.")


class Hold(Why):
    """What an objective waits for."""

    SAVING = gettext_noop("You need {coins} more.")
    VISITORS_COMING = gettext_noop("Visitors come each game hour.")
    BIRTH_DUE = gettext_noop("A baby is due in {ticks}.")
    LOT_RUNNING = gettext_noop("Your lot is taking bids.")
    BID_LEADING = gettext_noop("Your bid leads. Wait for the lot to close.")
    RELATION_GROWING = gettext_noop("Each visitor from a city brings you closer to it.")


class Detour(Message):
    """Why an objective sends the player elsewhere first."""

    FOOD_STORE_FULL = gettext_noop("Your food store cannot feed one more animal.")
    LAND_FULL = gettext_noop("Every cell is taken.")
    RESEARCH_TOO_LOW = gettext_noop("The other species take more research.")
    ONLY_RESCUES = gettext_noop("No lab sells the other species.")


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
