from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import Message, gettext_noop
from apps.zoo.rules.messages import JournalCode


class LogbookCode(Message):
    """What an operator did: a line of the logbook, and the confirmation that they read."""

    PAUSED = gettext_noop("Paused the world.")
    RESUMED = gettext_noop("Resumed the world.")
    TICKED = gettext_noop("Ran ticks by hand: {count}.")
    RETRIED = gettext_noop("Handed {row} back to the next tick.")
    FROZE_MARKET = gettext_noop("Froze the market.")
    REOPENED_MARKET = gettext_noop("Reopened the market.")
    STARTED_EVENT = gettext_noop("Started the event {event} in {site}, from the next tick.")
    ANNOUNCED = gettext_noop("Announced: {words}")
    TOOK_NOTICE_DOWN = gettext_noop("Took the announcement down.")
    SIGN_UP_OPEN = gettext_noop("Opened sign-up to all.")
    SIGN_UP_INVITATION = gettext_noop("Limited sign-up to invitations.")
    SIGN_UP_CLOSED = gettext_noop("Closed sign-up.")
    INVITED = gettext_noop("Issued invitation {number}. Places: {places}.")
    REVOKED = gettext_noop("Revoked invitation {number}.")
    SUSPENDED = gettext_noop("Suspended {player}: {reason}")
    REINSTATED = gettext_noop("Reinstated {player}.")
    RENAMED_ZOO = gettext_noop("Renamed the zoo of {player} from “{old}” to “{new}”.")
    CLEARED_SIGNS = gettext_noop("Erased the names of the habitats of {player}: {signs}")
    ERASED_ANIMAL_NAME = gettext_noop("Erased the animal name “{name}”. Zoos told: {count}.")
    MUTED = gettext_noop("Muted {player} for {hours} h: {reason}")
    UNMUTED = gettext_noop("Lifted the mute of {player}.")
    REMOVED_REPORTED = gettext_noop("Removed words quoted in report {number}.")
    UPHELD_REPORT = gettext_noop("Upheld report {number}.")
    DISMISSED_REPORT = gettext_noop("Dismissed report {number}.")
    GRANTED = gettext_noop("Granted {player} {coins} and {points} research points.")
    ISSUED_RESET_LINK = gettext_noop("Issued a link that resets the password of {player}.")
    EDITED_LEGAL_PAGE = gettext_noop("Changed the legal page.")
    CREATED_PLAYER = gettext_noop("Created the player {player}.")
    CREATED_STAFF = gettext_noop("Created the admin account {player}, in the group {role}.")
    IMPORTED_CONTENT = gettext_noop("Imported content from {path}.")
    IMPORTED_SAVE = gettext_noop("Replaced the zoo of {player} with the save {path}.")
    UPGRADED = gettext_noop("Upgraded the game. Migrations: {migrations}. Live release: {release}.")
    BACKED_UP = gettext_noop("Backed the game up to {path}.")
    RESTORED = gettext_noop("Restored the game from {path}.")


class OperatorRefusal(RefusalCode):
    ALREADY_SO = gettext_noop("That is already the case. Nothing was changed.")
    BAD_WORDS = gettext_noop("Give a text of 1 to {most} printable characters.")
    NO_SUCH_ACCOUNT = gettext_noop("No account is named {name}.")
    ACCOUNT_HAS_NO_ZOO = gettext_noop("{name} has no zoo.")
    STAFF_ACCOUNT = gettext_noop(
        "“{name}” is an admin account. Only a command on the server can act on it."
    )
    BAD_HOURS = gettext_noop("A mute lasts from 1 to {most} hours.")
    NO_SUCH_ANIMAL = gettext_noop("No animal is named “{name}”.")
    NAME_OF_THE_GAME = gettext_noop("“{name}” is one of the names that the game gives to animals.")
    REPORT_CLOSED = gettext_noop("This report is already closed. Nothing was changed.")
    NO_SUCH_INVITATION = gettext_noop("No invitation that can still be used has this code.")


class SignUpRefusal(RefusalCode):
    """Why someone is kept out of the game."""

    SIGN_UP_CLOSED = gettext_noop("Sign-up is closed for now.")
    BAD_INVITATION = gettext_noop("This invitation is unknown, used up or out of date.")
    SUSPENDED = gettext_noop("Your account is suspended. The reason given: {reason}")


class OperatorEvent(JournalCode):
    RESET_LINK_ISSUED = gettext_noop("An operator issued a link that resets your password.")
    SIGNS_CLEARED = gettext_noop("An operator erased the names of your habitats.")
    ANIMAL_NAME_ERASED = gettext_noop("An operator replaced the name of one of your animals.")
    ZOO_RENAMED = gettext_noop("An operator renamed your zoo “{name}”.")
