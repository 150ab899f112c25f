from apps.social.models.clubs import BoardPost, Club, ClubInvitation, JoinRequest, Member
from apps.social.models.conduct import Mute, RateUse
from apps.social.models.content import SocialTuning
from apps.social.models.friends import Block, Friendship

__all__ = [
    "Block",
    "BoardPost",
    "Club",
    "ClubInvitation",
    "Friendship",
    "JoinRequest",
    "Member",
    "Mute",
    "RateUse",
    "SocialTuning",
]
