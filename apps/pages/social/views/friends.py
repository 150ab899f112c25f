from typing import Any

from django import forms
from django.core.paginator import Paginator
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from apps.accounts.models import User
from apps.pages.context import PageContext
from apps.pages.decorators import Done, action, screen
from apps.pages.forms import ActionForm
from apps.pages.questions import Question
from apps.pages.social.presenters.friends import contact
from apps.pages.social.presenters.players import keeper_of, player_card
from apps.pages.social.presenters.public_link import link_panel
from apps.social.operations import friends as friendship
from apps.social.queries.friends import friendships_of, relations_to
from apps.social.queries.search import search_players
from apps.social.queries.ties import player_at
from apps.social.rules.content import SocialTuning
from apps.social.rules.friends import Relation

FRIENDS_A_PAGE = 25


class SearchForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Name of a player or a zoo"),
        max_length=User.NAME_LENGTH,
        required=False,
        widget=forms.SearchInput(attrs={"autocomplete": "off", "autocapitalize": "none"}),
    )


class FriendForm(ActionForm):
    name = forms.CharField(label=gettext_lazy("Player name"), max_length=User.NAME_LENGTH)


@screen("social/friends.html")
def friends(request: HttpRequest, player: PageContext) -> dict[str, Any]:
    zoo_id, search = player.zoo.pk, SearchForm(request.GET, label_suffix="")
    text = search.cleaned_data["name"] if search.is_valid() else ""
    found, ties = search_players(zoo_id, text), friendships_of(zoo_id)
    relations = relations_to(zoo_id, [zoo.pk for zoo in found.zoos]) if found.zoos else {}
    page = Paginator(ties.friends, FRIENDS_A_PAGE).get_page(request.GET.get("page"))
    return {
        "search": search,
        "searched": text,
        "found": [contact(player, zoo, relations[zoo.pk]) for zoo in found.zoos],
        "more": found.more,
        "received": [contact(player, zoo, Relation.RECEIVED) for zoo in ties.received],
        "sent": [contact(player, zoo, Relation.SENT) for zoo in ties.sent],
        "page": page,
        "friends": [player_card(player.content, zoo) for zoo in page],
        "most": player.content.one(SocialTuning).most_friends,
        "link": link_panel(request, player),
    }


@action(FriendForm)
def ask_friend(zoo_id: int, name: str) -> Done:
    other, relation = friendship.ask(zoo_id, name)
    if relation == Relation.FRIENDS:
        return Done(_("You and {player} are friends.").format(player=other.owner))
    return Done(_("Request sent to {player}.").format(player=other.owner))


@action()
def accept_friend(zoo_id: int, site_id: int) -> Done:
    other = friendship.accept(zoo_id, site_id)
    return Done(_("You and {player} are friends.").format(player=other.owner))


@action()
def decline_friend(zoo_id: int, site_id: int) -> Done:
    friendship.decline(zoo_id, site_id)
    return Done(_("Request declined."))


@action()
def cancel_friend_request(zoo_id: int, site_id: int) -> Done:
    friendship.cancel(zoo_id, site_id)
    return Done(_("Request cancelled."))


def _parting(player: PageContext, site_id: int) -> Question:
    other = player_at(player.zoo.pk, site_id)
    return Question(
        _("Remove {player} from your friends?").format(player=other.owner),
        [_("They are not told. To be friends again, you must both agree.")],
        _("Yes, end the friendship"),
        keeper_of(player.content, other),
        final=False,
    )


@action(ask=_parting)
def unfriend(zoo_id: int, site_id: int) -> Done:
    friendship.unfriend(zoo_id, site_id)
    return Done(_("You are no longer friends."))
