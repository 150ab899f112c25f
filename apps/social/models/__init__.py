from apps.social.models.club_content import BadgeColours, ClubTuning, Emblem
from apps.social.models.clubs import BoardPost, Club, ClubInvitation, JoinRequest, Member
from apps.social.models.conduct import Mute, RateUse
from apps.social.models.content import SocialTuning
from apps.social.models.friends import Block, Friendship
from apps.social.models.guestbooks import GuestbookEntry, Stamp
from apps.social.models.links import InvitationLink
from apps.social.models.messages import PrivateMessage
from apps.social.models.public_links import PublicLink
from apps.social.models.reports import Report

__all__ = [
    "BadgeColours",
    "Block",
    "BoardPost",
    "Club",
    "ClubInvitation",
    "ClubTuning",
    "Emblem",
    "Friendship",
    "GuestbookEntry",
    "InvitationLink",
    "JoinRequest",
    "Member",
    "Mute",
    "PrivateMessage",
    "PublicLink",
    "RateUse",
    "Report",
    "SocialTuning",
    "Stamp",
]
