"""Every species, piece of equipment and enemy: those met in full, the rest as silhouettes."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from apps.content.rules.catalogue import Catalogue
from apps.equipment.rules.content import Armour, Consumable, Weapon
from apps.equipment.rules.ranger import Kit
from apps.expeditions.rules.content import Enemy, Skill
from apps.expeditions.wording import chance
from apps.pages.drawing import art
from apps.pages.needs import habitat_needs
from apps.pages.parts import Fact, degrees
from apps.pages.ranger.presenters import gear
from apps.pages.ranger.presenters.palette import Tag, element_tag, rarity_tag
from apps.wording.formats import local, money
from apps.world.rules.content import Biome
from apps.zoo.rules.content import Species

Subject = Species | Weapon | Armour | Consumable | Enemy


@dataclass(frozen=True)
class Chapter:
    key: str
    label: str
    hint: str
    known: list[Subject]
    unknown: list[Subject]

    @property
    def total(self) -> int:
        return len(self.known) + len(self.unknown)


@dataclass(frozen=True)
class Entry:
    name: str
    description: str
    portrait: art.Portrait
    tags: list[Tag] = field(default_factory=list)
    stats: list[gear.StatLine] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    effects: str = ""


def chapters(content: Catalogue, kit: Kit, species_kept: Collection[str]) -> Iterator[Chapter]:
    found = _("Win them in a fight, or see them at a vendor's.")
    headings: list[tuple[type[Subject], str, str]] = [
        (Species, _("Species"), _("Buy, breed or rescue an animal to add its species.")),
        (Weapon, _("Weapons"), found),
        (Armour, _("Armour"), found),
        (Consumable, _("Items"), found),
        (Enemy, _("Enemies"), _("Meet them on expeditions. Harder zones multiply their stats.")),
    ]
    for spec, label, hint in headings:
        met = species_kept if spec is Species else kit.ranger.met.get(spec.table, ())
        rows: list[Subject] = list(content.table(spec).values())
        rows.sort(key=_rank)
        known = [row for row in rows if row.key in met]
        unknown = [row for row in rows if row.key not in met and not row.retired]
        yield Chapter(spec.table, label, hint, known, unknown)


def picture_of(content: Catalogue, row: Subject) -> art.Portrait:
    return art.portrait(content, row.sprite, art.FACING_US)


def entry_of(content: Catalogue, kit: Kit, row: Subject) -> Entry:
    basics = local(row.name), local(row.description), picture_of(content, row)
    if isinstance(row, Species):
        tags = [Tag(_("Level {level}").format(level=row.level))]
        tags += [Tag(_("Predator"))] if row.predator else []
        return Entry(*basics, tags, facts=list(_species_facts(content, row)))
    if isinstance(row, Enemy):
        facts = list(_enemy_facts(content, kit, row))
        element = element_tag(content, row.element)
        return Entry(*basics, [element] if element else [], gear.stat_lines(row.stats), facts)
    rarity, facts = rarity_tag(content, row.rarity), [Fact(_("Price"), money(row.value))]
    if isinstance(row, Consumable):
        effects = " ".join(gear.supply_effects(content, row))
        return Entry(*basics, [rarity], facts=facts, effects=effects)
    tags = [rarity, *gear.base_tags(content, row)]
    return Entry(*basics, tags, gear.stat_lines(row.stats), facts)


def _rank(row: Subject) -> int:
    if isinstance(row, Species):
        return row.level
    return row.experience if isinstance(row, Enemy) else row.value


def _species_facts(content: Catalogue, species: Species) -> Iterator[Fact]:
    if species.habitats:
        home = max(species.habitats, key=lambda habitat: (habitat.breeding, habitat.survival))
        yield Fact(_("Best biome"), local(content.get(Biome, home.biome).name))
    yield Fact(_("Ideal temperature"), degrees(species.ideal_temperature))
    yield Fact(_("Cells"), f"{species.width} × {species.depth}")
    yield from habitat_needs(content, species)


def _enemy_facts(content: Catalogue, kit: Kit, enemy: Enemy) -> Iterator[Fact]:
    if weakness := element_tag(content, enemy.weakness):
        yield Fact(_("Weakness"), weakness.label)
    if enemy.skill:
        yield Fact(_("Skill"), local(content.get(Skill, enemy.skill).name))
    for drop in enemy.drop_table:
        if drop.chance and not (thing := drop.resolve(content)).retired:
            met = thing.key in kit.ranger.met.get(thing.table, ())
            label = _("Drops: {thing}").format(thing=local(thing.name) if met else "?")
            yield Fact(label, chance(drop.chance / 100))
