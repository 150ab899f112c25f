from apps.core.rules.refusals import NotFound
from apps.social.models import PublicLink
from apps.zoo.models import Zoo


def public_link_of(zoo_id: int) -> PublicLink | None:
    return PublicLink.objects.filter(zoo=zoo_id).first()


def public_zoo(key: str) -> Zoo:
    """A link does not answer while its player is shut out of the game."""
    links = PublicLink.objects.filter(zoo__owner__is_active=True, zoo__owner__suspended_for="")
    if link := links.select_related("zoo__site").filter(key=key).first():
        return link.zoo
    raise NotFound
