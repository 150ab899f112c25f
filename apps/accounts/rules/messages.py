from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import gettext_noop


class AccountRefusal(RefusalCode):
    NAME_TAKEN = gettext_noop("The name “{name}” is taken, or reads like one that is.")
    BAD_NAME = gettext_noop("A name has 1 to 150 letters, digits or @ . + - _ and no space.")
    KEY_REUSED = gettext_noop("This request's key was already used for another request.")
    ACCOUNT_DELETED = gettext_noop("This account has been deleted.")
    DEAD_LINK = gettext_noop("This link no longer works, or is for another account.")
    MAIL_IS_DOWN = gettext_noop("No e-mail can be sent just now. Try again in a few minutes.")
    WRONG_PASSWORD = gettext_noop("That is not your password.")
    WEAK_PASSWORD = gettext_noop("Choose another password. {faults}")
