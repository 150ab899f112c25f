import secrets

from apps.core.rules.refusals import Refusal, RefusalCode
from apps.core.rules.text import gettext_noop
from apps.social.models import PublicLink
from apps.social.queries.public_links import public_link_of
from apps.zoo.operations.store import acting

_KEY_BYTES = 16


class PublicLinkRefusal(RefusalCode):
    NO_PUBLIC_LINK = gettext_noop("Your public link is off.")


def open_link(zoo_id: int) -> PublicLink:
    """One that is already on keeps its address."""
    with acting(zoo_id):
        return public_link_of(zoo_id) or PublicLink.objects.create(zoo_id=zoo_id, key=_new_key())


def renew_link(zoo_id: int) -> PublicLink:
    with acting(zoo_id):
        link = public_link_of(zoo_id)
        if link is None:
            raise Refusal(PublicLinkRefusal.NO_PUBLIC_LINK)
        link.key = _new_key()
        link.save()
        return link


def close_link(zoo_id: int) -> None:
    with acting(zoo_id):
        PublicLink.objects.filter(zoo=zoo_id).delete()


def _new_key() -> str:
    return secrets.token_hex(_KEY_BYTES)
