from apps.actions.context import PlayerContext
from apps.api.endpoints import Action, Reading
from apps.api.serializers.links import InvitationLink
from apps.social.operations.links import renew_link
from apps.social.queries.links import LinkStatus, link_status


class ReadInvitationLink(Reading):
    """Your link. Whoever signs up by it is founded in your view, and asks to be your friend."""

    gives = InvitationLink

    def read(self, player: PlayerContext) -> LinkStatus:
        return link_status(player.zoo, player.content)


class RenewInvitationLink(Action):
    """The old link stops working at once. The places that it used stay used."""

    operation = renew_link
    gives = InvitationLink
