"""The lock on a player's zoo guards their invitation link."""

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import why_not
from apps.social.operations.friends import ask
from apps.social.operations.telling import tell
from apps.social.queries.links import LinkStatus, link_of, link_status, link_with, require_a_place
from apps.social.rules.links import LinkNews
from apps.world.operations.sites import locked_world
from apps.zoo.models import Zoo
from apps.zoo.operations.store import Store, acting
from apps.zoo.queries import zoo_with_site


def renew_link(zoo_id: int) -> LinkStatus:
    """The old link stops working. The places that it used stay used."""
    with acting(zoo_id) as (_, edit):
        link = link_of(zoo_with_site(zoo_id))
        link.renewals += 1
        link.save()
        return link_status(link.zoo, edit.content)


def take_a_place(code: str, content: Catalogue) -> Zoo:
    """Returns the inviter's zoo. Call it in the transaction that founds the newcomer's.

    That zoo is locked before the world, as it is when its player enlarges their map.
    """
    Store().lock([link_with(code).pk])
    locked_world()
    link = link_with(code)
    require_a_place(link, content)
    link.brought += 1
    link.save()
    return link.zoo


def introduce(newcomer: Zoo, inviter: Zoo) -> None:
    """A request that is refused does not undo the sign-up."""
    tell(newcomer, inviter, LinkNews.JOINED_BY_LINK)
    why_not(ask, newcomer.pk, str(inviter.owner))
