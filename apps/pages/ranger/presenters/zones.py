"""A zone before setting out: what it takes, who waits there and what can be saved."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.equipment.rules.ranger import Kit
from apps.expeditions.rules import journey, zones
from apps.expeditions.rules.content import Enemy, HardZone
from apps.expeditions.rules.loot import (
    possible_rescues,
    rescue_level,
    rescue_odds,
)
from apps.expeditions.wording import chance
from apps.pages.context import Action, PageContext
from apps.pages.drawing import art
from apps.pages.ranger.presenters.palette import Tag, biome_tag, element_tag
from apps.pages.ranger.questions import departure
from apps.wording.formats import local
from apps.zoo.rules.content import Species


@dataclass(frozen=True)
class ZoneCard:
    area: zones.Area
    km: float
    url: str
    portrait: art.Portrait
    biome: Tag | None
    too_hard: bool
    set_out: Action
    hard: HardZone | None


@dataclass(frozen=True)
class Sighting:
    name: str
    portrait: art.Portrait
    note: str = ""
    known: bool = True
    weakness: Tag | None = None


def zone_card(
    player: PageContext, kit: Kit, last: journey.Journey | None, area: zones.Area, km: float
) -> ZoneCard:
    plan = player.attempt(journey.plan_departure, kit, last, area)
    return ZoneCard(
        area,
        km,
        reverse("zone", args=[area.site_id]),
        art.portrait(player.content, area.kind.sprite),
        biome=biome_tag(player.content, area.kind.biomes[0].biome) if area.kind.biomes else None,
        too_hard=kit.ranger.level < area.difficulty.advised_level,
        set_out=player.action(
            reverse("set_out", args=[area.site_id]), plan, confirmed=departure(area).digest
        ),
        hard=zones.hard_zone_of(player.content, area.difficulty),
    )


def best_first(cards: Iterable[ZoneCard]) -> list[ZoneCard]:
    """The hardest that are advised for the ranger; after the easiest, those that are to come."""
    return sorted(cards, key=lambda c: c.area.difficulty.rank * (1 if c.too_hard else -1))


def enemies_of(player: PageContext, kit: Kit, area: zones.Area) -> Iterator[Sighting]:
    content, boss = player.content, zones.boss_of(player.content, area)
    band = zones.encounters(content, area.kind, area.difficulty.rank)
    keys = dict.fromkeys([*(each.enemy for each in band), *([boss.key] if boss else [])])
    for enemy in (content.get(Enemy, key) for key in keys):
        met = enemy.key in kit.ranger.met.get(Enemy.table, ())
        yield Sighting(
            local(enemy.name) if met else _("Not met yet"),
            art.portrait(content, enemy.sprite, art.FACING_US),
            _("Boss") if enemy == boss else "",
            met,
            element_tag(content, enemy.weakness) if met else None,
        )


def rescues_of(player: PageContext, area: zones.Area) -> Iterator[Sighting]:
    content, zoo = player.content, player.estate.zoo
    odds = rescue_odds(content, area, rescue_level(zoo))
    top_level = max(species.level for species in content.table(Species).values())
    for line in dict.fromkeys(possible_rescues(content, area, top_level)):
        species = content.get(Species, line.species)
        note = _("Research level {level}").format(level=species.level)
        if line in odds:
            note = _("Chance: {odds}").format(odds=chance(odds[line]))
        picture = art.species_portrait(content, species.key)
        yield Sighting(local(species.name), picture, note, line in odds)
