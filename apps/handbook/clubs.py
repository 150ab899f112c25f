from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.handbook.topic import Topic
from apps.social.rules.club_content import ClubTuning
from apps.social.rules.content import SocialTuning
from apps.wording.formats import figure, real_time


def clubs(content: Catalogue) -> Topic:
    tuning = content.one(ClubTuning)
    lines = [
        _(
            "A club has up to {count} zoos, which share a board, and visit and trade at any "
            "distance. You can be in one at a time."
        ).format(count=figure(content.one(SocialTuning).club_size)),
        _(
            "Found one, accept an invitation, or ask to join. Invitations and requests lapse "
            "after {time}."
        ).format(time=real_time(tuning.invitation_ticks)),
        _(
            "Officers let players in, and remove plain members and posts. The leader also names "
            "the officers, and chooses the name and badge."
        ),
        _(
            "If the leader leaves, or stays away for {time}, a member who still plays takes over: "
            "an officer first, then whoever joined first."
        ).format(time=real_time(tuning.leader_absence_ticks)),
    ]
    return Topic("clubs", _("Clubs"), lines)
