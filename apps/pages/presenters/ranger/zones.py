"""A zone before setting out: what it takes, who waits there and what can be saved."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.equipment.rules.ranger import Kit
from apps.expeditions.rules import journey, zones
from apps.expeditions.rules.content import Enemy
from apps.expeditions.rules.spoils import possible_rescues, rescue_odds
from apps.game.gear_wording import chance
from apps.game.wording import local
from apps.pages.presenters import art
from apps.pages.presenters.play import Action, Play
from apps.pages.presenters.questions.ranger import departure
from apps.pages.presenters.ranger.palette import Tag, biome_tag, element_tag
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


@dataclass(frozen=True)
class Sighting:
    name: str
    portrait: art.Portrait
    note: str = ""
    known: bool = True
    weakness: Tag | None = None


def zone_card(
    play: Play, kit: Kit, last: journey.Journey | None, area: zones.Area, km: float
) -> ZoneCard:
    plan = play.attempt(journey.plan_departure, kit, last, area)
    return ZoneCard(
        area,
        km,
        reverse("zone", args=[area.site_id]),
        art.portrait(play.content, area.kind.sprite),
        biome=biome_tag(play.content, area.kind.biomes[0].biome) if area.kind.biomes else None,
        too_hard=kit.ranger.level < area.difficulty.advised_level,
        set_out=play.action(
            reverse("set_out", args=[area.site_id]), plan, confirmed=departure(area).digest
        ),
    )


def enemies_of(play: Play, kit: Kit, area: zones.Area) -> Iterator[Sighting]:
    content, boss = play.content, zones.boss_of(play.content, area)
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


def rescues_of(play: Play, area: zones.Area) -> Iterator[Sighting]:
    content = play.content
    odds = rescue_odds(content, area, play.estate.zoo.unlocked_level)
    top_level = max(species.level for species in content.table(Species).values())
    for line in dict.fromkeys(possible_rescues(content, area, top_level)):
        species = content.get(Species, line.species)
        note = _("Research level {level}").format(level=species.level)
        if line in odds:
            note = _("Chance: {odds}").format(odds=chance(odds[line]))
        picture = art.species_portrait(content, species.key)
        yield Sighting(local(species.name), picture, note, line in odds)
