from apps.core.rules.text import Message, gettext_noop
from apps.zoo.rules.messages import JournalCode


class StandingOrderEvent(JournalCode):
    PLACED_BY_ORDER = gettext_noop("Your keepers found a safe cell for {name} ({species}).")
    FOOD_BY_ORDER = gettext_noop(
        "Your keepers bought food in {site} for {coins}. Rations: {rations}."
    )


class Hitch(Message):
    """Why an animal that is ready is not placed."""

    HERD_COMPLETE = gettext_noop("Its herd is as large as you asked.")
    RESEARCH_TOO_LOW = gettext_noop("Your research centre is below its level.")
    FOOD_STORE_FULL = gettext_noop("The food store cannot feed one more animal.")
    FOOD_TOO_DEAR = gettext_noop("The zoo could not pay for its rations.")
    TOO_FEW_VISITORS = gettext_noop("Too few visitors come in for one more animal to be seen.")
    NO_SAFE_CELL = gettext_noop("No free cell has the right ground, company and no predator.")
    TOO_CROWDED = gettext_noop("One more animal would crowd the others, and the zoo would lose.")
