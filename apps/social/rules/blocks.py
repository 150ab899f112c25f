from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import gettext_noop


class BlockRefusal(RefusalCode):
    TOO_MANY_BLOCKS = gettext_noop("You can block {most} players. Unblock one first.")
