from django.urls import path

from apps.pages.social.views import club_actions as actions
from apps.pages.social.views import clubhouse, clubs

_CLUB = "clubs/<int:club_id>/"
_MEMBER = "club/members/<int:member_id>/"
_REQUEST = "club/requests/<int:request_id>/"

urlpatterns = [
    path("clubs/", clubs.clubs, name="clubs"),
    path("clubs/new/", clubs.new_club, name="new_club"),
    path("clubs/found/", actions.found_club, name="found_club"),
    path(_CLUB, clubs.club_face, name="club_face"),
    path(f"{_CLUB}accept/", actions.accept_club, name="accept_club"),
    path(f"{_CLUB}decline/", actions.decline_club, name="decline_club"),
    path(f"{_CLUB}ask/", actions.ask_to_join, name="ask_to_join"),
    path(f"{_CLUB}withdraw/", actions.withdraw_club_request, name="withdraw_club_request"),
    path("club/", clubhouse.board, name="club"),
    path("club/members/", clubhouse.members, name="club_members"),
    path("club/market/", clubhouse.market, name="club_market"),
    path("club/settings/", clubhouse.settings, name="club_settings"),
    path("club/edit/", actions.edit_club, name="edit_club"),
    path("club/leave/", actions.leave_club, name="leave_club"),
    path("club/disband/", actions.disband_club, name="disband_club"),
    path("club/invite/", actions.invite_to_club, name="invite_to_club"),
    path(
        "club/invitations/<int:invitation_id>/withdraw/",
        actions.withdraw_club_invitation,
        name="withdraw_club_invitation",
    ),
    path(f"{_REQUEST}admit/", actions.admit, name="admit"),
    path(f"{_REQUEST}turn-down/", actions.turn_down, name="turn_down"),
    path(f"{_MEMBER}promote/", actions.promote, name="promote"),
    path(f"{_MEMBER}demote/", actions.demote, name="demote"),
    path(f"{_MEMBER}hand-over/", actions.hand_over, name="hand_over"),
    path(f"{_MEMBER}remove/", actions.remove_member, name="remove_member"),
    path("club/board/write/", actions.write_post, name="write_post"),
    path("club/board/<int:post_id>/remove/", actions.remove_post, name="remove_post"),
]
