"""What a draft may publish, but probably does not mean."""

from collections.abc import Iterator

from apps.content.rules.catalogue import Catalogue
from apps.content.rules.packs import Tables
from apps.content.rules.problems import Problem
from apps.core.rules.text import gettext_noop
from apps.equipment.rules.content import Affix, Armour, Consumable, Weapon
from apps.expeditions.rules.content import Enemy, ZoneKind
from apps.sprites.rules.boxes import Sprite
from apps.sprites.rules.vox.fitting import footprint_under
from apps.studio.rules.coat_warnings import coat_warnings
from apps.studio.rules.curves import curve_warnings
from apps.studio.rules.mission_warnings import mission_warnings
from apps.studio.rules.supply import rescued_species, species_in_labs
from apps.zoo.rules.content import Species
from apps.zoo.rules.habitats.content import DecorationKind, Role, needs_of
from apps.zoo.rules.tuning import StartTuning


def warnings_in(tables: Tables) -> list[Problem]:
    """The tables must be free of errors."""
    content = Catalogue(tables)
    return [
        *_unsupplied_species(content),
        *curve_warnings(content),
        *_oversized_sprites(content),
        *_idle_enrichment(content),
        *coat_warnings(content),
        *mission_warnings(content),
        *_idle_affixes(content),
        *_unreachable(content),
        *_missing_translations(tables),
    ]


def _unsupplied_species(content: Catalogue) -> Iterator[Problem]:
    supplied = {content.one(StartTuning).species} | species_in_labs(content)
    supplied |= rescued_species(content)
    for species in content.offered(Species):
        if species.key not in supplied:
            message = gettext_noop("No lab offers it and no zone rescues it.")
            yield Problem(species.table, species.key, "key", message)


def _oversized_sprites(content: Catalogue) -> Iterator[Problem]:
    for species in content.offered(Species):
        drawn = footprint_under(content.get(Sprite, species.sprite).boxes)
        if max(drawn) > max(species.width, species.depth):
            message = gettext_noop("It covers {value} cells, which is more than the species takes.")
            size = {"value": f"{drawn.width} × {drawn.depth}"}
            yield Problem(species.table, species.key, "sprite", message, size)


def _idle_enrichment(content: Catalogue) -> Iterator[Problem]:
    every = content.offered(Species)
    for kind in content.offered(DecorationKind):
        admirers = [each for each in every if kind.key in needs_of(content, each.key).liked]
        if kind.role == Role.ENRICHMENT and not admirers:
            yield Problem(kind.table, kind.key, "role", gettext_noop("No species likes it."))
        for species in admirers:
            if not any(species.habitat(biome).survival for biome in kind.biomes):
                message = gettext_noop("“{value}” likes it, but lives on none of these biomes.")
                yield Problem(kind.table, kind.key, "grounds", message, {"value": species.key})


def _idle_affixes(content: Catalogue) -> Iterator[Problem]:
    bases: list[Weapon | Armour] = [*content.offered(Weapon), *content.offered(Armour)]
    for affix in content.offered(Affix):
        if not any(affix.fits(base) for base in bases):
            message = gettext_noop("It fits no weapon and no armour.")
            yield Problem(affix.table, affix.key, "key", message)


def _unreachable(content: Catalogue) -> Iterator[Problem]:
    zones = content.table(ZoneKind).values()
    met = {each.enemy for zone in zones for each in zone.enemies if each.weight}
    met |= {zone.boss for zone in zones if zone.boss}
    lines = [line for zone in zones for line in zone.shop_pool]
    for enemy in content.offered(Enemy):
        lines += [drop for drop in enemy.drop_table if drop.chance]
        if enemy.key not in met:
            yield Problem(enemy.table, enemy.key, "key", gettext_noop("It appears in no zone."))
    found = {line.resolve(content) for line in lines}
    for thing in (*content.offered(Weapon), *content.offered(Armour), *content.offered(Consumable)):
        if thing not in found:
            message = gettext_noop("No enemy drops it and no shop sells it.")
            yield Problem(thing.table, thing.key, "key", message)


def _missing_translations(tables: Tables) -> Iterator[Problem]:
    for table, rows in tables.items():
        for row in rows:
            for english in (
                name for name in row if name.endswith("_en") and not row.get("retired")
            ):
                french = f"{english.removesuffix('_en')}_fr"
                if bool(row[english]) != bool(row[french]):
                    message = gettext_noop("The translation is missing.")
                    yield Problem(table, row["key"], french if row[english] else english, message)
