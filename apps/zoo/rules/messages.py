"""What the zoo tells its player. `wording.messages` formats each parameter by its name."""

from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import Message, gettext_noop


class JournalCode(Message):
    """Journal lines. Each app lists its own; a stored code is never renamed."""


class LedgerCode(Message):
    """Ledger lines. Each app lists its own; a stored code is never renamed."""


class ZooRefusal(RefusalCode):
    NOT_ENOUGH_COINS = gettext_noop("Not enough Dollawrs: this costs {coins}.")
    NOT_ENOUGH_RESEARCH = gettext_noop("Not enough research: this takes {points} points.")
    COSTS_MORE = gettext_noop("This costs {coins}, which is over your limit.")
    PAYS_LESS = gettext_noop("This pays {coins}, which is under your limit.")
    TAKES_MORE_RESEARCH = gettext_noop("This takes {points} points, which is over your limit.")
    PURSE_FULL = gettext_noop("That is more than a zoo can hold.")
    CANNOT_TAKE = gettext_noop("The zoo only has {coins} and {points} research points.")
    BAD_AMOUNT = gettext_noop("Give a whole number from {least} to {most}.")
    BAD_ZOO_NAME = gettext_noop("A zoo's name has 1 to {most} visible characters.")
    ALREADY_FOUNDED = gettext_noop("You already have a zoo.")
    OUTSIDE_ZOO = gettext_noop("That does not fit inside your land.")
    CELL_OCCUPIED = gettext_noop("That place is taken.")
    ZOO_FULL_SIZE = gettext_noop("Your zoo has all the land that it may have.")
    NOT_FOR_SALE = gettext_noop("Choose a cell that touches your land, within {most} × {most}.")
    NOT_BRED_HERE = gettext_noop("{name} was not born in your zoo.")
    NEEDS_PRESTIGE = gettext_noop("{decoration} comes with a prestige of {points}.")
    NOT_WON_YET = gettext_noop("{decoration} is a prize for a contract or a programme.")
    SIZES_DIFFER = gettext_noop("Only two things of the same size can swap places.")
    NOT_ON_THE_GROUND = gettext_noop("{name} is not on the ground.")
    BAD_HABITAT_NAME = gettext_noop("A habitat's name has at most {most} visible characters.")
    UNKNOWN_DECORATION = gettext_noop("There is no such decoration.")
    DECORATION_LOCKED = gettext_noop("Unlock “{decoration}” first, for {points} research points.")
    ALREADY_UNLOCKED = gettext_noop("“{decoration}” is already unlocked.")
    WRONG_GROUND = gettext_noop("“{decoration}” cannot stand on this biome ({biome}).")
    UNKNOWN_BUILDING = gettext_noop("There is no such building.")
    UNKNOWN_BIOME = gettext_noop("There is no such biome.")
    MAX_LEVEL = gettext_noop("This building is at its highest level.")
    LAST_BUILDING = gettext_noop("A zoo cannot do without its last “{building}”.")
    BUILDING_REQUIRED = gettext_noop("Build a “{building}” first.")
    BEYOND_REACH = gettext_noop("Upgrade the “{building}” to change an area this wide.")
    BAD_TEMPERATURE = gettext_noop("Choose a multiple of {step} °C from {least} to {most} °C.")
    NOTHING_TO_CHANGE = gettext_noop("That would change nothing.")
    STILL_GROWING = gettext_noop("{name} is still growing: ready in {ticks}.")
    STILL_SETTLING = gettext_noop("{name} is still settling in: ready in {ticks}.")
    IN_TRUCK = gettext_noop("{name} is still in the truck.")
    IN_SALE_SLOT = gettext_noop("{name} is in a sale slot and must be taken back first.")
    NOT_IN_SALE_SLOT = gettext_noop("{name} is not in a sale slot.")
    ON_A_LOT = gettext_noop("{name} is up for auction.")
    AWAITS_TRUCK = gettext_noop("{name} is waiting for one of your trucks to be free.")
    ALL_SALE_SLOTS = gettext_noop("Your zoo has all the sale slots that it may have.")
    NURSERY_FULL = gettext_noop("The nursery is full.")
    RECEPTION_FULL = gettext_noop("The reception is full.")
    NO_PAIR = gettext_noop("{name} has no partner.")
    UNSUITED = gettext_noop("{name} cannot pair with {mate}. {obstacle}")
    EXPECTING = gettext_noop("{name} cannot change partners while a baby is waiting to be born.")
    BAD_ANIMAL_NAME = gettext_noop("An animal's name has 1 to {most} visible characters.")
    ALREADY_TESTED = gettext_noop("{name} has already been tested.")
    NOBODY_HUNGRY = gettext_noop("No animal has missed its ration.")
    SHELTER_NOT_NEEDED = gettext_noop(
        "The shelter only helps a zoo with no animals and less than {coins}."
    )
    MAP_COMPLETE = gettext_noop("You have explored all that can be explored.")
    SHELTER_EMPTY = gettext_noop("The shelter will have another pair in {ticks}.")


class ZooEvent(JournalCode):
    FOUNDED = gettext_noop("Your zoo opened its gates.")
    SHELTER_PAIR = gettext_noop("The shelter entrusted you with a pair ({species}).")
    BUILT = gettext_noop("You built: {building}.")
    UPGRADED = gettext_noop("{building} reached level {level}.")
    DEMOLISHED = gettext_noop("You demolished: {building}.")
    BORN = gettext_noop("{name} ({species}) was born, and is in the nursery.")
    BORN_FOR_SALE = gettext_noop(
        "{name} ({species}) was born. The nursery is full, so the baby is in a sale slot."
    )
    RARE_BIRTH = gettext_noop("{name} ({species}) was born with a rare coat: {coat}!")
    RARE_BIRTH_FOR_SALE = gettext_noop(
        "{name} ({species}) was born with a rare coat: {coat}! "
        "The nursery is full, so the baby is in a sale slot."
    )
    BEST_BIRTH = gettext_noop("{name} ({species}) was born with {stars} stars, your best so far!")
    BIRTH_WAITS = gettext_noop("{name} ({species}) is expecting, but there is no room for a baby.")
    GROWN = gettext_noop("{name} ({species}) has grown up and can be placed.")
    SETTLED = gettext_noop("{name} ({species}) has settled in and can be placed.")
    IN_DANGER = gettext_noop("{name} ({species}) is in danger: {cause}.")
    DIED = gettext_noop("{name} ({species}) died: {cause}.")
    UNLOCKED = gettext_noop("Species of level {level} are unlocked.")
    DECORATION_UNLOCKED = gettext_noop("You unlocked a decoration: {decoration}.")
    WORLD_VISIBILITY_UPDATED = gettext_noop("The fog has drawn back to {km} km.")
    HOLIDAY_STARTED = gettext_noop("The zoo went on holiday. Its clock is stopped.")
    HOLIDAY_ENDED = gettext_noop("The zoo is open again.")


# Each birth writes exactly one of `BIRTHS`. The notable ones carry its `tag`, `coat` and `stars`.
NOTABLE_BIRTHS = ZooEvent.RARE_BIRTH, ZooEvent.RARE_BIRTH_FOR_SALE, ZooEvent.BEST_BIRTH
BIRTHS = ZooEvent.BORN, ZooEvent.BORN_FOR_SALE, *NOTABLE_BIRTHS


class ZooReason(LedgerCode):
    FOUNDING = gettext_noop("Starting purse")
    GRANT = gettext_noop("Adjustment by an operator")
    TICKETS = gettext_noop("Tickets")
    GIFT_SHOPS = gettext_noop("Gift shops")
    PARKING = gettext_noop("Parking")
    RESEARCH = gettext_noop("Research")
    GENE_TEST = gettext_noop("Gene tests")
    EXPLORATION = gettext_noop("Exploration")
    FOOD = gettext_noop("Food")
    UPKEEP = gettext_noop("Upkeep")
    BUILDING = gettext_noop("Building work")
    DEMOLITION = gettext_noop("Demolition refund")
    LAND = gettext_noop("Land")
    SALE_SLOT = gettext_noop("Sale slots")
    LANDSCAPING = gettext_noop("Landscaping")
    DECORATIONS = gettext_noop("Decorations")
