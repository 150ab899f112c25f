"""The buttons that lead from one relation to the next."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.pages.context import Action, PageContext
from apps.pages.social.presenters.players import PlayerCard, player_card
from apps.social.rules.friends import Relation
from apps.zoo.models import Zoo


@dataclass(frozen=True)
class Button:
    action: Action
    label: str
    look: str = "quiet small"


@dataclass(frozen=True)
class Contact:
    card: PlayerCard
    relation: Relation
    buttons: Sequence[Button]


def contact(player: PageContext, other: Zoo, relation: Relation) -> Contact:
    return Contact(player_card(player.content, other), relation, _buttons(player, other, relation))


def _buttons(player: PageContext, other: Zoo, relation: Relation) -> list[Button]:
    def to(route: str) -> Action:
        return player.action(reverse(route, args=[other.site_id]))

    match relation:
        case Relation.NONE:
            ask = player.action(reverse("ask_friend"), name=str(other.owner))
            return [Button(ask, _("Add as a friend"), "small")]
        case Relation.RECEIVED:
            return [
                Button(to("accept_friend"), _("Accept"), "small"),
                Button(to("decline_friend"), _("Decline")),
            ]
        case Relation.SENT:
            return [Button(to("cancel_friend_request"), _("Cancel the request"))]
        case Relation.FRIENDS:
            return [Button(to("unfriend"), _("Remove from friends"))]
        case Relation.YOU:
            return []
