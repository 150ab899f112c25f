from apps.core.rules.refusals import RefusalCode
from apps.core.rules.text import Message, gettext_noop


class ClubRefusal(RefusalCode):
    BAD_CLUB_NAME = gettext_noop("A club's name has 1 to {most} visible characters.")
    CLUB_NAME_TAKEN = gettext_noop("There is already a club called {name}, or nearly.")
    BAD_BADGE = gettext_noop("Choose an emblem and colours among those on offer.")
    NO_CLUB = gettext_noop("You are not in a club.")
    IN_A_CLUB = gettext_noop("You are already in a club. Leave it first.")
    PLAYER_IN_A_CLUB = gettext_noop("{player} is already in a club.")
    NOBODY_TO_INVITE = gettext_noop("No player has that name.")
    CLUB_FULL = gettext_noop("This club is full: it can have {most} zoos.")
    OFFICERS_ONLY = gettext_noop("Only the club's officers can do this.")
    LEADER_ONLY = gettext_noop("Only the club's leader can do this.")
    NOT_BELOW_YOU = gettext_noop("You can only do this to a member of a lower rank.")
    ALREADY_INVITED = gettext_noop("{player} is already invited.")
    INVITATION_GONE = gettext_noop("This invitation has lapsed or was withdrawn.")
    REQUEST_GONE = gettext_noop("This request to join has lapsed or was withdrawn.")
    TOO_MANY_INVITED = gettext_noop("Your club has {most} invitations out. Withdraw one first.")
    MUCH_INVITED = gettext_noop("{player} has too many invitations to answer.")
    MUCH_ASKED = gettext_noop("This club has too many requests to answer. Try again later.")


class ClubNews(Message):
    CLUB_INVITED = gettext_noop("{player} invites you to join {club}.")
    CLUB_ASKED = gettext_noop("{player} asks to join {club}.")
    CLUB_ADMITTED = gettext_noop("You are now a member of {club}.")
    CLUB_TURNED_DOWN = gettext_noop("{club} has declined your request to join.")
    CLUB_JOINED = gettext_noop("{player} has joined {club}.")
    CLUB_PROMOTED = gettext_noop("You are now an officer of {club}.")
    CLUB_DEMOTED = gettext_noop("You are no longer an officer of {club}.")
    CLUB_HANDED_OVER = gettext_noop("You now lead {club}.")
    CLUB_PASSED_ON = gettext_noop("While you were away, another member took the lead of {club}.")
    CLUB_REMOVED = gettext_noop("You were removed from {club}.")
    CLUB_DISBANDED = gettext_noop("{club} was disbanded.")
    CLUB_POSTED = gettext_noop("{player} wrote on the board of {club}.")
