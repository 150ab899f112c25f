from apps.core.rules.refusals import Refusal, RefusalCode
from apps.core.rules.text import gettext_noop
from apps.social.models import PublicLink
from apps.social.models.public_links import new_key
from apps.social.queries.public_links import public_link_of
from apps.zoo.operations.store import acting


class PublicLinkRefusal(RefusalCode):
    NO_PUBLIC_LINK = gettext_noop("Your public link is off.")


def open_link(zoo_id: int) -> PublicLink:
    """One that is already on keeps its address."""
    with acting(zoo_id):
        return PublicLink.objects.get_or_create(zoo_id=zoo_id)[0]


def renew_link(zoo_id: int) -> PublicLink:
    with acting(zoo_id):
        link = public_link_of(zoo_id)
        if link is None:
            raise Refusal(PublicLinkRefusal.NO_PUBLIC_LINK)
        link.key = new_key()
        link.save()
        return link


def close_link(zoo_id: int) -> None:
    with acting(zoo_id):
        PublicLink.objects.filter(zoo=zoo_id).delete()
