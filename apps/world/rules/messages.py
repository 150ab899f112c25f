from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import gettext_noop


class WorldRefusal(RefusalCode):
    ZONE_NOT_EXPLORED = gettext_noop("Unexplored zone.")
    UPGRADE_REQUIRED = gettext_noop("Upgrade required.")
    ZOO_NAME_TAKEN = gettext_noop(
        "Another zoo is named “{name}”, or so nearly that they read alike."
    )
    NO_ROOM_NEAR = gettext_noop("There is no room for another zoo there.")
    WORLD_EXISTS = gettext_noop("The world already exists, with seed {seed}.")
