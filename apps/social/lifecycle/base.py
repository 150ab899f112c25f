from apps.lifecycle.answers import Keep, LeaveOut, NoRows
from apps.lifecycle.tables import ZooTables


class PlayerTables(ZooTables):
    """They name a zoo but belong to its player, who keeps them whatever becomes of the zoo."""

    founding = NoRows()
    starting_over = importing = Keep("They are the player's.")
    takeover = Keep("Bots have none.")
    exporting = LeaveOut("They name other players of this world.")
