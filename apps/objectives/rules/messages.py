from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import Message, gettext_noop
from apps.zoo.rules.messages import JournalCode, LedgerCode


class Hold(RefusalCode):
    """What an objective waits for."""

    SAVING = gettext_noop("You need {coins} more.")
    VISITORS_COMING = gettext_noop("Visitors come each game hour.")
    BIRTH_DUE = gettext_noop("A baby is due in {ticks}.")
    LOT_RUNNING = gettext_noop("Your lot is taking bids.")
    BID_LEADING = gettext_noop("Your bid leads. Wait for the lot to close.")
    RELATION_GROWING = gettext_noop("Each visitor from a city brings you closer to it.")
    BASICS_FIRST = gettext_noop("It comes after your first objectives.")
    RESEARCH_FIRST = gettext_noop("It comes with research level {level}.")
    MATES_AT_LABS = gettext_noop("Below research level {level}, labs sell the mates that you need.")
    NEEDS_REARRANGING = gettext_noop("This takes a new layout: each habitat says what it lacks.")
    NO_KNOWN_CARRIER = gettext_noop("It takes luck: test the animals that you rescue or buy.")
    TWO_CARRIERS = gettext_noop("You know of no two carriers that could breed together.")
    CARRIERS_APART = gettext_noop("You have two carriers. They need places side by side.")
    CARRIERS_PAIRED = gettext_noop("Your carriers are paired: each birth is a chance.")
    BETTER_PARENTS = gettext_noop("Each birth is a chance, and better parents raise it.")
    LETTERS_COMING = gettext_noop("The next letters come in {ticks}.")
    NONE_TO_RELEASE = gettext_noop(
        "First raise an animal of a species that the programme asks for."
    )


class Detour(Message):
    """Why an objective sends the player elsewhere first."""

    FOOD_STORE_FULL = gettext_noop("Your food store cannot feed one more animal.")
    LAND_FULL = gettext_noop("Every cell is taken.")
    RESEARCH_TOO_LOW = gettext_noop("The other species take more research.")
    ONLY_RESCUES = gettext_noop("No lab sells the other species.")
    HABITAT_TOO_SMALL = gettext_noop("The habitat needs more room.")
    NEW_HABITAT = gettext_noop("You need one more habitat.")
    NO_ROOM_FOR_IT = gettext_noop("No free cell on a walkway would suit it.")


class ObjectiveRefusal(RefusalCode):
    OBJECTIVE_NOT_OPEN = gettext_noop("This objective is already claimed, or no longer offered.")
    OBJECTIVE_NOT_MET = gettext_noop("This objective is not met yet.")


class ObjectiveEvent(JournalCode):
    OBJECTIVE_MET = gettext_noop("Objective met: {objective}. Reward: {coins}.")


class ObjectiveReason(LedgerCode):
    OBJECTIVE = gettext_noop("Objectives")
