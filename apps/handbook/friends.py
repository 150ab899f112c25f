"""The help on friends, visits and the public link."""

from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.handbook.topic import Topic
from apps.social.rules.content import SocialTuning
from apps.wording.formats import figure


def friends(content: Catalogue) -> Topic:
    tuning = content.one(SocialTuning)
    lines = [
        _("You can find any player by their name or their zoo's, however far away they are."),
        _("Friendship takes both: one asks, and the other accepts."),
        _("Friends and members of one club visit each other's zoos through the fog."),
        _("You can have {most} friends, and send {rate} requests and stamps an hour.").format(
            most=figure(tuning.most_friends), rate=figure(tuning.requests_an_hour)
        ),
        _("Your invitation link founds up to {count} friends' zoos in sight of yours.").format(
            count=figure(tuning.link_places)
        ),
        _("A public link shows your zoo to people who have no account. It is off at first."),
    ]
    return Topic("friends", _("Friends and visits"), lines)
