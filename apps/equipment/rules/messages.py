from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import gettext_noop


class EquipmentRefusal(RefusalCode):
    ITEM_WORN = gettext_noop("Take it off first.")
    ITEM_NOT_WORN = gettext_noop("Your ranger is not wearing this.")
    BAG_FULL = gettext_noop("Your ranger's bag is full.")
    STACK_FULL = gettext_noop("Your ranger can carry {most} of those, and has {count}.")
    NOT_ENOUGH_SUPPLIES = gettext_noop("You only have {count} of those.")
    NOT_ENOUGH_STAMINA = gettext_noop("Your ranger will have the stamina for this in {ticks}.")
    RANGER_RESTING = gettext_noop("Your ranger is resting for another {ticks}.")
