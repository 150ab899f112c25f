from dataclasses import replace

import pytest
from django.conf import settings

from apps.content.operations import read_packs, with_defaults
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.text import Text
from apps.equipment.rules.content import Affix, Armour, EquipmentTuning, Weapon
from apps.equipment.rules.naming import name_for
from apps.expeditions.wording import roll_effect
from tests.support.content import fixed_content

CONTENT = fixed_content()
BASES = {**CONTENT.table(Weapon), **CONTENT.table(Armour)}
BASES["gloves"] = replace(BASES["sandals"], name=Text("Gloves", "Gants"), feminine=False)


def name(base, affixes, **order):
    tuning = replace(CONTENT.one(EquipmentTuning), **order)
    text = name_for(tuning, BASES[base], [CONTENT.get(Affix, key) for key in affixes.split()])
    return text.en, text.fr


@pytest.mark.parametrize(
    ("base", "affixes", "english", "french"),
    [
        ("sword", "", "Sword", "Épée"),
        ("sword", "precision fury", "Furious Sword of Precision", "Furieuse Épée de la Précision"),
        ("walking_staff", "fury", "Furious Walking Staff", "Furieux Bâton"),
        ("sandals", "fury", "Furious Sandals", "Furieuses Sandales"),
        ("gloves", "sturdiness", "Sturdy Gloves", "Robustes Gants"),
        ("canvas_vest", "sturdiness", "Sturdy Canvas Vest", "Robuste Veste"),
        ("sword", "fury venom", "Furious Venomous Sword", "Furieuse et Venimeuse Épée"),
        (
            "sandals",
            "precision salamander",
            "Sandals of Precision and the Salamander",
            "Sandales de la Précision et de la Salamandre",
        ),
    ],
)
def test_fragments_agree_and_join(base, affixes, english, french):
    assert name(base, affixes) == (english, french)


def test_the_content_that_ships_puts_french_adjectives_after_the_base():
    shipped = Catalogue(with_defaults(read_packs(settings.STARTER_CONTENT)), release=1)
    affixes = [CONTENT.get(Affix, key) for key in ("precision", "fury")]
    assert name_for(shipped.one(EquipmentTuning), BASES["sword"], affixes) == Text(
        "Furious Sword of Precision", "Épée Furieuse de la Précision"
    )


def test_each_language_has_its_own_order():
    assert name("sword", "fury precision", prefixes_first_in_french=False) == (
        "Furious Sword of Precision",
        "Épée Furieuse de la Précision",
    )
    assert name("sword", "fury venom", prefixes_first_in_english=False) == (
        "Sword Furious Venomous",
        "Furieuse et Venimeuse Épée",
    )


@pytest.mark.parametrize(
    ("effect", "subject", "value", "text"),
    [
        ("stat", "attack", 12, "+12 ATK"),
        ("stat", "speed", -2, "-2 SPD"),
        ("regen_pv", None, 2, "+2 HP a turn"),
        ("regen_eg", None, 1, "+1 EG a turn"),
        ("counter_physical", None, 9, "+9% physical counter"),
        ("counter_magical", None, 9, "+9% magical counter"),
        ("critical_rate", None, 5, "+5% crit"),
        ("elemental_resist", "fire", 20, "+20% resistance (Fire)"),
        ("status_inflict", "poison", 15, "+15% to inflict Poison"),
    ],
)
def test_each_effect_reads(effect, subject, value, text):
    assert roll_effect(CONTENT, {"effect": effect, "subject": subject, "value": value}) == text
