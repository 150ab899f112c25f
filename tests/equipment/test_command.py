import io
import json
import re

import pytest
from django.core.management import CommandError, call_command

from apps.equipment.models import Affix, Item, Weapon
from apps.game.queries.audit import audit
from tests.support.state import stored_state

STATS = ["pvMax", "egMax", "attaque", "defense", "arcane", "sagesse", "vitesse", "finesse"]


def run(*options, base_id=None):
    out, base_id = io.StringIO(), base_id or Weapon.objects.get(key="sword").pk
    call_command(
        "generate_equipment", "--type=weapon", f"--base-id={base_id}", *options, stdout=out
    )
    return out.getvalue()


def test_json_follows_its_seed_and_nothing_is_stored(world):
    before, options = stored_state(), ("--json", "--count=200", "--seed=0")

    items = json.loads(run(*options))

    assert (len(items), stored_state()) == (200, before)
    assert items == json.loads(run(*options)) != json.loads(run(*options, "--seed=1"))
    item = next(each for each in items if each["name"] == "Furieuse Épée de la Précision")
    fury, precision = sorted(item["affixes"], key=lambda affix: affix["name"])
    ids = dict(Affix.objects.values_list("key", "pk"))
    assert list(item) == ["name", "affixes", "statsSnapshot", "price"]
    assert item["statsSnapshot"] == dict.fromkeys(STATS, 0) | {"attaque": 4 + fury.pop("value")}
    assert (item["price"], precision.pop("value") in range(3, 9)) == (150, True)
    assert [fury, precision] == [
        {"affix_id": ids["fury"], "effectType": "stat", "statKey": "attaque", "name": "Fureur"},
        {
            "affix_id": ids["precision"],
            "effectType": "critical_rate",
            "statKey": None,
            "name": "Précision",
        },
    ]


def test_the_text_shows_rarity_rolls_pools_snapshot_and_price(world):
    blocks = run("--count=200", "--seed=0", "--language=en").strip().split("\n\n")
    lines = next(each for each in blocks if ": Furious Sword\n" in each).splitlines()
    value = int(re.search(r"\+(\d+) ATK", lines[3])[1])

    assert lines == [
        "Name        : Furious Sword",
        "Rarity      : Common (inherited)",
        "Affixes (1) :",
        f"  - Fury (prefix) : +{value} ATK  [pool: 5–15]",
        "Stats snapshot :",
        f"  HP +0  EG +0  ATK +{4 + value}  DEF +0  ARC +0  WIS +0  SPD +0  FIN +0",
        "Price       : 150 Dollawrs",
    ]


def test_persisting_stores_the_instances_and_prints_their_ids(world):
    printed = re.findall(r"^ID +: (\d+)$", run("--persist", "--count=2"), re.MULTILINE)

    assert printed == [str(item.pk) for item in Item.objects.filter(zoo=None).order_by("pk")]
    assert (len(printed), audit()) == (2, [])


def test_bad_options_are_named(world):
    with pytest.raises(CommandError, match=r"No published weapon has id 999999.*\(sword\)"):
        run("--persist", base_id=999_999)
    for option in ("--count=0", "--type=item"):
        with pytest.raises(CommandError, match=option.partition("=")[0]):
            run("--persist", option)
    assert not Item.objects.exists()
