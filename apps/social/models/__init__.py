from apps.social.models.clubs import Club, Member
from apps.social.models.conduct import Mute, RateUse
from apps.social.models.content import SocialTuning
from apps.social.models.friends import Block, Friendship

__all__ = ["Block", "Club", "Friendship", "Member", "Mute", "RateUse", "SocialTuning"]
