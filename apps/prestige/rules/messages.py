from apps.core.rules.text import gettext_noop
from apps.zoo.rules.messages import JournalCode, LedgerCode


class PrestigeEvent(JournalCode):
    RANK_REACHED = gettext_noop("Your prestige earns you a new title: {title}.")
    DONATED = gettext_noop("You gave {coins} to fieldwork. Prestige: +{points}.")
    STUDY_PUBLISHED = gettext_noop("You published a study. Prestige: +{points}.")


class PrestigeReason(LedgerCode):
    DONATION = gettext_noop("Donations")
    STUDY = gettext_noop("Studies")
