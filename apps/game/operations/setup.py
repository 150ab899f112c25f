"""Making a database ready to play, and keeping it so after an upgrade."""

from collections.abc import Iterable

from django.apps import apps
from django.conf import settings
from django.contrib.auth.models import Permission
from django.contrib.contenttypes.models import ContentType
from django.db import models, transaction

from apps.accounts.operations import Role, define_role
from apps.conservation.operations import follow_programme
from apps.conservation.queries import latest_programme
from apps.content.models import Release
from apps.content.operations import add_starter_rows, correct_starter_value, read_packs
from apps.content.queries import live_content
from apps.content.registry import content_models
from apps.content.rules.packs import Tables
from apps.content.starter import note_starter
from apps.game.operations.founding import open_sites, surroundings_km
from apps.game.operations.tick import rewind_tick
from apps.world.models import World
from apps.world.operations.sites import chart, create_world
from apps.world.rules.geometry import Spot
from apps.world.rules.sites import regions_around
from apps.zoo.models import Zoo

# A row, a column, and the value that an earlier version's starter content gave it.
_SHIPPED_BY_MISTAKE = [(("equipment_tuning", "default"), "prefixes_first_in_french", True)]


@transaction.atomic
def set_up(
    seed: int | None = None, starter: Tables | None = None, repeatable: bool = True
) -> World:
    """A world for real players must not be `repeatable`: they could work its seed out."""
    world = create_world(seed, repeatable)
    starter = starter or read_packs(settings.STARTER_CONTENT)
    add_starter_rows(starter)
    for row_id, column, wrong in _SHIPPED_BY_MISTAKE:
        correct_starter_value(row_id, column, wrong, starter)
    note_starter(starter)
    define_roles()
    _fill_in_sites()
    rewind_tick()
    if latest_programme() is None:
        follow_programme(live_content(), world.secret, world.tick)
    return world


def define_roles() -> None:
    content: list[type[models.Model]] = [*content_models().values(), Release]
    live_state = [
        model
        for model in apps.get_models()
        if model.__module__.startswith("apps.") and model not in content
    ]
    define_role(Role.DESIGNER, _permissions(content))
    viewing = _permissions(live_state).filter(codename__startswith="view_")
    define_role(Role.OPERATOR, viewing | Permission.objects.filter(codename="operate"))


def _permissions(of: Iterable[type[models.Model]]) -> models.QuerySet[Permission]:
    return Permission.objects.filter(
        content_type__in=ContentType.objects.get_for_models(*of, for_concrete_models=False).values()
    )


def _fill_in_sites() -> None:
    """Give zoos the kinds of site that did not exist when they were founded."""
    content = live_content()
    views = (
        (Spot(x, y), surroundings_km(content, level))
        for x, y, level in Zoo.objects.order_by("pk").values_list("site__x", "site__y", "map_level")
    )
    for spot, radius in {tuple(regions_around(*view)): view for view in views}.values():
        open_sites(content, chart(content, spot, radius))
