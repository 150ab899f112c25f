from django.urls import reverse
from django.utils.translation import gettext as _

from apps.pages.decorators import Done, action
from apps.pages.social import club_questions as questions
from apps.pages.social.club_forms import ClubForm, GuestForm, PostForm
from apps.social.operations.clubs import board, founding, joining, ranks


@action(ClubForm)
def found_club(zoo_id: int, **described: str) -> Done:
    club = founding.found_club(zoo_id, **described)
    said = _("{club} is founded. Invite its first members.").format(club=club.name)
    return Done(said, reverse("club_members"))


@action(ClubForm)
def edit_club(zoo_id: int, **described: str) -> Done:
    founding.edit_club(zoo_id, **described)
    return Done(_("The club is saved."))


@action(ask=questions.disbanding)
def disband_club(zoo_id: int) -> Done:
    founding.disband_club(zoo_id)
    return Done(_("The club is disbanded."), reverse("clubs"))


@action(GuestForm)
def invite_to_club(zoo_id: int, name: str) -> Done:
    if joining.invite(zoo_id, name):
        return Done(_("{player} had asked to join, and is now a member.").format(player=name))
    return Done(_("{player} is invited.").format(player=name))


@action()
def withdraw_club_invitation(zoo_id: int, invitation_id: int) -> Done:
    joining.withdraw_invitation(zoo_id, invitation_id)
    return Done(_("The invitation is withdrawn."))


@action()
def accept_club(zoo_id: int, club_id: int) -> Done:
    joining.accept_invitation(zoo_id, club_id)
    return _welcome()


@action()
def decline_club(zoo_id: int, club_id: int) -> Done:
    joining.decline_invitation(zoo_id, club_id)
    return Done(_("The invitation is declined."))


@action()
def ask_to_join(zoo_id: int, club_id: int) -> Done:
    if joining.ask_to_join(zoo_id, club_id):
        return _welcome()
    return Done(_("You have asked to join. An officer will answer."))


@action()
def withdraw_club_request(zoo_id: int, club_id: int) -> Done:
    joining.withdraw_request(zoo_id, club_id)
    return Done(_("Your request to join is withdrawn."))


@action()
def admit(zoo_id: int, request_id: int) -> Done:
    joining.admit(zoo_id, request_id)
    return Done(_("The club has a new member."))


@action()
def turn_down(zoo_id: int, request_id: int) -> Done:
    joining.turn_down(zoo_id, request_id)
    return Done(_("Request declined."))


@action()
def promote(zoo_id: int, member_id: int) -> Done:
    ranks.promote(zoo_id, member_id)
    return Done(_("The club has a new officer."))


@action()
def demote(zoo_id: int, member_id: int) -> Done:
    ranks.demote(zoo_id, member_id)
    return Done(_("They are no longer an officer."))


@action(ask=questions.handing_over)
def hand_over(zoo_id: int, member_id: int) -> Done:
    ranks.hand_over(zoo_id, member_id)
    return Done(_("The club has a new leader."))


@action(ask=questions.removing)
def remove_member(zoo_id: int, member_id: int) -> Done:
    ranks.remove_member(zoo_id, member_id)
    return Done(_("They are no longer in the club."))


@action(ask=questions.leaving)
def leave_club(zoo_id: int) -> Done:
    ranks.leave_club(zoo_id)
    return Done(_("You have left the club."), reverse("clubs"))


@action(PostForm)
def write_post(zoo_id: int, text: str) -> Done:
    board.write_post(zoo_id, text)
    return Done(_("Your post is on the board."), reverse("club"))


@action(ask=questions.removing_post)
def remove_post(zoo_id: int, post_id: int) -> Done:
    board.remove_post(zoo_id, post_id)
    return Done(_("The post is removed."))


def _welcome() -> Done:
    return Done(_("Welcome to the club!"), reverse("club"))
