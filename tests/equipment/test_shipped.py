"""The ranger's share of the content that ships."""

import pytest
from django.conf import settings

from apps.content.operations import read_packs
from apps.content.rules.catalogue import Catalogue
from apps.equipment.rules.content import Affix, Armour, Consumable, Effect, Slot, Stat, Weapon
from apps.equipment.rules.items import affixes_for
from apps.expeditions.rules.content import Enemy, ZoneKind

CONTENT = Catalogue(read_packs(settings.STARTER_CONTENT))
BASES = [*CONTENT.offered(Weapon), *CONTENT.offered(Armour)]
AFFIXES, ENEMIES, ZONES = (CONTENT.offered(spec) for spec in (Affix, Enemy, ZoneKind))


@pytest.mark.parametrize(
    ("spec", "least"),
    [(Weapon, 16), (Armour, 24), (Consumable, 8), (Affix, 30), (Enemy, 16), (ZoneKind, 8)],
)
def test_counts(spec, least):
    assert len(CONTENT.offered(spec)) >= least


def test_every_slot_stat_and_effect_is_covered():
    assert {each.slot for each in CONTENT.offered(Armour)} == set(Slot) - {Slot.WEAPON}
    assert {each.effect_type for each in AFFIXES} == set(Effect)
    assert {each.stat for each in AFFIXES} - {""} == set(Stat)


def test_every_base_can_have_two_affixes_and_every_affix_has_a_base():
    assert all(len(affixes_for(CONTENT, base)) >= 2 for base in BASES)
    assert {affix for base in BASES for affix in affixes_for(CONTENT, base)} == set(AFFIXES)


def test_french_prefixes_have_their_plurals():
    for affix in (each for each in AFFIXES if each.placement == "prefix"):
        assert (affix.plural_fragment or affix.fragment.fr).endswith(("s", "x")), affix.key
        assert (affix.feminine_plural_fragment or affix.plural_fragment).endswith("es"), affix.key


def test_every_enemy_is_met_with_a_sprite_of_its_own_and_drops():
    met = {line.enemy for zone in ZONES for line in zone.enemies} | {zone.boss for zone in ZONES}

    assert met - {None} == {enemy.key for enemy in ENEMIES}
    assert len({enemy.sprite for enemy in ENEMIES if enemy.drop_table}) == len(ENEMIES)


def test_every_thing_is_dropped_or_sold():
    lines = [line for enemy in ENEMIES for line in enemy.drop_table if line.chance]
    lines += [line for zone in ZONES for line in zone.shop_pool]

    assert {line.resolve(CONTENT) for line in lines} == {*BASES, *CONTENT.offered(Consumable)}
