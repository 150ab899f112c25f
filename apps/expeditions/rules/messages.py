from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import Message, gettext_noop
from apps.zoo.rules.messages import JournalCode, LedgerCode


class ExpeditionRefusal(RefusalCode):
    ALREADY_AWAY = gettext_noop("Your ranger is already on an expedition.")
    ROUND_PLAYED = gettext_noop(
        "That round has already been played. Here is the fight as it is now."
    )
    NOT_FIGHTING = gettext_noop("There is no fight under way.")
    NOT_BETWEEN_FIGHTS = gettext_noop("Your ranger is not between two fights.")
    BAD_TARGET = gettext_noop("Choose an enemy that is still standing.")
    UNKNOWN_ORDER = gettext_noop("Your ranger does not know how to do that.")
    NOT_ENOUGH_ENERGY = gettext_noop("Not enough energy: this takes {count} EG.")


class ExpeditionEvent(JournalCode):
    EXPEDITION_WON = gettext_noop("Your ranger has cleared a zone: {zone}.")
    EXPEDITION_LOST = gettext_noop("Your ranger was beaten ({zone}), and rests for {ticks}.")
    BOUNTY_LOST = gettext_noop("Your ranger lost the {coins} won on that expedition.")
    RANGER_LEVELLED = gettext_noop("Your ranger reached level {level}.")
    RESCUED = gettext_noop("Your ranger rescued {name} ({species}). A truck will fetch it.")


class ExpeditionReason(LedgerCode):
    BOUNTY = gettext_noop("Expeditions")


class BattleLogCode(Message):
    """What happened in a round. `actor` and `target` are shown by the fighter's name."""

    ATTACKS = gettext_noop("{actor} attacks.")
    USES_SKILL = gettext_noop("{actor} uses {skill}.")
    USES_ITEM = gettext_noop("{actor} uses: {consumable}.")
    HEAVY_BLOW = gettext_noop("{actor} deals a heavy blow!")
    PARRIED = gettext_noop("The guard holds, and {target} staggers.")
    BROKEN = gettext_noop("{target} staggers: the heavy blow is broken.")
    COUNTERS = gettext_noop("{actor} strikes back!")
    GUARDS = gettext_noop("{actor} stands guard.")
    HIT = gettext_noop("{target} loses {count} HP.")
    CRITICAL_HIT = gettext_noop("Critical hit! {target} loses {count} HP.")
    WEAK_SPOT = gettext_noop("A weak spot! {target} loses {count} HP.")
    DODGES = gettext_noop("{target} dodges.")
    AFFLICTED = gettext_noop("{target} now suffers from: {status}.")
    SUFFERS = gettext_noop("{status}: {target} loses {count} HP.")
    LOSES_TURN = gettext_noop("{status}: {target} loses a turn.")
    HEALS = gettext_noop("{target} regains {count} HP.")
    RECOVERS = gettext_noop("{target} regains {count} EG.")
    CURED = gettext_noop("{target} feels well again.")
    FALLS = gettext_noop("{target} is out of the fight.")
    FLEES = gettext_noop("{actor} gets away.")
    CORNERED = gettext_noop("{actor} cannot get away.")
    STALEMATE = gettext_noop("Night falls, and both sides withdraw.")
