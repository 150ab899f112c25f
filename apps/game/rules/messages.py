from apps.core.rules.refusals import Why
from apps.core.rules.text import gettext_noop
from apps.zoo.rules.messages import Event, Reason


class GameWhy(Why):
    NOT_CURRENT_OBJECTIVE = gettext_noop("That is not your current objective.")
    OBJECTIVE_NOT_MET = gettext_noop("This objective is not met yet.")
    NO_ZOO = gettext_noop("This account has no zoo.")


class GameEvent(Event):
    OBJECTIVE_MET = gettext_noop("Objective met: {objective}. Reward: {coins}.")


class GameReason(Reason):
    OBJECTIVE = gettext_noop("Objectives")
