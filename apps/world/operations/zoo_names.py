"""A zoo's name is its site's, and no two zoos take names that read alike."""

from itertools import chain, count

from django.db import IntegrityError, transaction

from apps.core.rules.names import name_key, rival_keys
from apps.core.rules.refusals import Refusal
from apps.world.models import Site
from apps.world.rules.messages import WorldRefusal


def name_zoo(site: Site, name: str) -> None:
    """The only way to give a zoo its name."""
    # Namesakes from 0.1.0 may keep the name that they have.
    if site.name_key and name == site.name:
        return
    if is_taken(name, by_other_than=site):
        raise Refusal(WorldRefusal.ZOO_NAME_TAKEN, name=name)
    try:
        with transaction.atomic():
            Site.objects.filter(pk=site.pk).update(name=name, name_key=name_key(name), namesake=0)
    except IntegrityError:
        raise Refusal(WorldRefusal.ZOO_NAME_TAKEN, name=name) from None
    site.refresh_from_db()


def is_taken(name: str, by_other_than: Site | None = None) -> bool:
    holders = Site.objects.filter(name_key__in=rival_keys(name))
    return (holders.exclude(pk=by_other_than.pk) if by_other_than else holders).exists()


def free_name(*wishes: str, first_number: int = 2, site: Site | None = None) -> str:
    """The first of these that no other site has, or else the first with a number after it."""
    numbered = (_numbered(wishes[0], number) for number in count(first_number))
    return next(name for name in chain(wishes, numbered) if not is_taken(name, site))


def _numbered(name: str, number: int) -> str:
    ending = f" {number}"
    return name[: Site.NAME_LENGTH - len(ending)].rstrip() + ending
