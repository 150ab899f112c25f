from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import gettext_noop
from apps.zoo.rules.messages import JournalCode, LedgerCode


class ProgrammeRefusal(RefusalCode):
    NO_PROGRAMME = gettext_noop("The next programme is about to begin.")
    NOT_IN_PROGRAMME = gettext_noop("This week's programme does not ask for {name} ({species}).")
    SHARE_DONE = gettext_noop("You have reached this week's last tier. The rest is up to others.")


class ProgrammeEvent(JournalCode):
    SET_FREE = gettext_noop("{name} ({species}) was released into the wild. Points: {points}.")
    TIER_REACHED = gettext_noop("You reached tier {count} of the programme. Prestige: +{points}.")
    PROGRAMME_PAID = gettext_noop(
        "The programme of week {week} is over. The world reached tier {count}. Prestige: +{points}."
    )
    PROGRAMME_OVER = gettext_noop(
        "The programme of week {week} is over, and a new one begins. Thank you for your releases."
    )


class ProgrammeReason(LedgerCode):
    PROGRAMME = gettext_noop("Conservation programmes")
