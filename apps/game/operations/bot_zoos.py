"""Bot zoos: they fill in round players, and a ruined one is replaced."""

from collections.abc import Sequence
from itertools import compress
from operator import attrgetter

from django.db import transaction

from apps.bots.models import Bot
from apps.bots.operations import appoint, open_for_business
from apps.bots.rules import deciding
from apps.bots.rules.content import BotTuning
from apps.content.rules.catalogue import Catalogue
from apps.core.reading import plain_rows
from apps.core.rules.randomness import seeded
from apps.game.operations.founding import found_zoo
from apps.game.rules import starting_over
from apps.lifecycle import registry
from apps.lifecycle.steps import ZooChange
from apps.trade.queries.ads import held_by_ads
from apps.trade.queries.lots import lots_led_by
from apps.world.models import Site
from apps.world.operations.sites import locked_world
from apps.world.operations.zoo_names import free_name, name_zoo
from apps.world.rules.content import NamePool, SiteKind, WorldTuning
from apps.world.rules.geometry import Spot
from apps.world.rules.nearby import counts_within
from apps.zoo.models import Zoo
from apps.zoo.operations.hours import RUNNING
from apps.zoo.operations.store import Editing, editing

_NAME_TRIES = 8
_SERIAL = attrgetter("serial")


def missing_neighbours(zoo: Zoo, content: Catalogue) -> int:
    around = Site.objects.within(zoo.site.spot, content.one(WorldTuning).view_km)
    running = Zoo.objects.filter(site__in=around, **RUNNING).exclude(pk=zoo.pk).count()
    return max(0, content.one(BotTuning).neighbours - running)


def short_of_neighbours(homes: Sequence[tuple[int, float, float]], content: Catalogue) -> list[Zoo]:
    """Those of these running zoos that miss some. Each is an id, then a spot."""
    if not homes:
        return []
    running = plain_rows(Zoo.objects.filter(**RUNNING).values_list("site__x", "site__y"))
    view_km = content.one(WorldTuning).view_km
    others = counts_within([spot for _, *spot in homes], running, view_km) - 1
    lonely = [pk for pk, *_ in compress(homes, others < content.one(BotTuning).neighbours)]
    return sorted(Zoo.objects.select_related("site").in_bulk(lonely).values(), key=_SERIAL)


def fill_in_neighbours(zoo: Zoo, content: Catalogue) -> None:
    if missing_neighbours(zoo, content):
        with transaction.atomic():
            # Counted again under the lock: another newcomer may have brought some.
            locked_world()
            for _ in range(missing_neighbours(zoo, content)):
                found_bot_zoo(content, near=zoo.site.spot)


@transaction.atomic
def found_bot_zoo(content: Catalogue, near: Spot | None = None, strategy: str | None = None) -> Bot:
    world = locked_world()
    name = _name(content, world.zoos_founded + 1, world.seed, world.zoos_founded)
    zoo = found_zoo(None, name, near)
    bot = appoint(zoo, content, world.tick, strategy)
    open_for_business(bot, content)
    return bot


def replace_if_ruined(bot: Bot, tick: int) -> None:
    with editing(bot.pk, tick=tick) as edit:
        ruined = deciding.is_ruined(edit.estates[bot.pk], edit.content)
        if ruined and not lots_led_by(bot.pk).exists() and not held_by_ads(bot.pk).ads:
            hand_to_a_new_bot(bot.zoo, edit)


def hand_to_a_new_bot(zoo: Zoo, edit: Editing) -> None:
    """Under the zoo's lock. It takes over the site, with a new name and a starting purse."""
    starting_over.new_owner(edit.content, edit.tick).apply(edit.estates[zoo.pk])
    name_zoo(zoo.site, _name(edit.content, zoo.serial, zoo.seed, edit.tick))
    registry.take_over(ZooChange(zoo.pk, edit))


def _name(content: Catalogue, serial: int, *seed: int | str) -> str:
    """One that no zoo has. If a few tries find none, the zoo's number sets it apart."""
    names = content.get(NamePool, SiteKind.ZOO).names(seeded(*seed, "bot"), _NAME_TRIES)
    return free_name(*names, first_number=serial)
