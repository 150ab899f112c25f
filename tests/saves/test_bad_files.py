import json
import unicodedata

import pytest
from django.core.management import CommandError, call_command

from apps.content.transfer.texts import read_text
from apps.saves.reading import MOST_BYTES
from apps.world.models import Site
from tests.support.saves import GONE, changed, exported, version_1


def test_a_file_that_is_no_save_of_ours_is_refused(operator, zoo):
    save = exported("owner")
    text = json.dumps(save).encode()
    operator.is_refused(
        [
            (save | {"specVersion": save["specVersion"] + 1}, "from a newer game"),
            (save | {"specVersion": "2"}, "There is no version '2'"),
            (save | {"specVersion": True}, "There is no version True"),
            (save | {"specVersion": 0}, "There is no version 0"),
            ({"format": 1, "tables": {}}, "It is not a save"),
            ([save], "It is not a save"),
            (b"", "It is empty"),
            (text[:500], "not valid JSON, at line 1"),
            (b"PK\x03\x04\x00\x00\x81", "not text"),
            (text + b" " * MOST_BYTES, "limited to 5 MB"),
            (b"[" * 100_000, "nested too deeply"),
            (text.replace(b'"escrow": 0', b'"escrow": NaN'), "“NaN” is not a number"),
            (text.replace(b'"escrow": 0', b'"escrow": 0, "escrow": 9'), "appears twice"),
        ]
    )


def test_a_damaged_save_is_refused_with_the_place_and_the_cause(operator, settled):
    save = exported("owner")
    operator.is_refused(
        (changed(save, path, value), words)
        for path, value, words in [
            ("animals", GONE, "animals: It is missing"),
            ("keepers", [], "keepers: A save has no such field"),
            ("name", " ", "name: A zoo's name has 1 to 40 visible characters"),
            ("zoo/coins", -5, "zoo.coins: Input should be greater than or equal to 0; found -5"),
            ("zoo/coins", "12", "zoo.coins: Input should be a valid integer"),
            ("zoo/avatar", "ghost", "zoo.avatar: This game's avatars have no 'ghost'"),
            ("zoo/herd_size", 0, "zoo.herd_size"),
            ("cities", save["cities"] * 2, "Only one can be the food_market"),
            ("zoo/births", 2**31, "zoo.births"),
            ("zoo/seen_at", 1, "zoo.seen_at"),
            ("cells/0", GONE, "Cell 1_1 is missing"),
            ("cells/0/y", 2, "Cell 1_2 appears twice"),
            ("cells/0/biome", "lava", "cells[0].biome: This game's biomes have no 'lava'"),
            ("cells/0/habitat", -1, "cells[0].habitat"),
            ("cells/0/habitat_name", "Dell", "needs the number of its habitat"),
            ("cells/12/habitat_name", "Dell", "the name 'Rabbit Dell'"),
            ("cells/12/habitat_name", "d" * 25, "cells[12].habitat_name"),
            ("cells/12/habitat_name", "a\nb", "It holds the control character"),
            ("cells/12/habitat_name", "\ud800", "cells[12].habitat_name"),
            ("decorations/0/kind", "moat", "decorations[0].kind: This game's decorations have no"),
            ("decorations/0/x", 9, "decorations[0]: It stands on 9_3, which is not one of"),
            ("decorations/0/y", 1, "decorations[0]: It shares cell 3_1 with buildings[2]"),
            ("decorations/0/y", 2, "animals[0]: It shares cell 3_2 with decorations[0]"),
            ("decorations/0/paid", -1, "decorations[0].paid"),
            ("decorations", save["decorations"] * 2, "shares cell 3_3 with decorations[0]"),
            ("zoo/unlocked_decorations", ["moat"], "decorations have no 'moat'"),
            ("buildings/0", GONE, "There is no research"),
            ("buildings/0/level", 8, "buildings[0].level"),
            ("buildings/0/kind", "casino", "buildings[0].kind"),
            ("buildings/1/x", 1, "shares cell 1_1 with buildings[0]"),
            ("animals/0/species", "dodo", "species have no 'dodo'"),
            ("animals/0/name", "a\tb", r"animals[0].name: It holds the control character '\t'"),
            ("animals/0/name", "a\0b", "animals[0].name"),
            ("animals/0/name", "", "animals[0].name: It is empty"),
            ("zoo/coins", 12.5, "zoo.coins: Input should be a valid integer"),
            ("animals/0/name", "\ud800", "animals[0].name"),
            ("animals/0/state", "dead", "animals[0].state"),
            ("animals/0/x", None, "has both x and y"),
            ("animals/0/baby", True, "A baby cannot"),
            ("animals/0/grown", True, "Only a baby can be grown"),
            ("animals/0/ready", True, "can be ready"),
            ("animals/0/number", 2, "Another animal has the number 2"),
            ("animals/0/parents", [9], "No other animal has the number 9"),
            ("animals/0/dangers", {"ennui": {"began": 0, "ends": 1}}, "dangers.ennui"),
            ("animals/2/width", 2, "7_2, which is not one of the cells"),
            ("pairs/0/second", 3, "two placed animals of one species"),
            ("pairs/0/second", 1, "two placed animals of one species"),
            ("pairs/0/duration", 0, "pairs[0].duration"),
            ("items/1/place", "worn", "Another item is worn"),
            ("items/0/base", "laser", "weapons have no 'laser'"),
            ("items/0/slot", "head", "not a slot for the type"),
            ("items/0/stats/speed", GONE, "items[0].stats"),
            ("items/0/rolls/0/subject", "luck", "no stat 'luck'"),
            ("items/0/rolls/0/effect", "status_inflict", "statuses have no 'attack'"),
            ("supplies/elixir", 1, "consumables have no 'elixir'"),
            ("cities/0/campaign", "blimp", "campaigns have no 'blimp'"),
        ]
    )


def test_a_file_saved_again_on_windows_reads_the_same(operator, zoo):
    text = json.dumps(version_1(), ensure_ascii=False, indent=2).replace("\n", "\r\n")
    for encoding in "utf-8-sig", "utf-16", "cp1252":
        assert "“Parc de l'Écluse”" in operator.imports("owner", text.encode(encoding), "--dry-run")


def test_whole_numbers_with_a_point_and_separate_accents_read_the_same(operator, settled):
    Site.objects.filter(kind="city").update(name="Évian")
    save = exported("owner") | {"name": "é" * 40}
    operator.imports("owner", save)
    expected = exported("owner")
    rewritten = json.dumps(json.loads(json.dumps(save), parse_int=float), ensure_ascii=False)

    operator.imports("owner", unicodedata.normalize("NFD", rewritten).encode())

    assert exported("owner") == expected
    assert [city["name"] for city in expected["cities"]] == ["Évian"]


def test_a_pile_of_accents_is_refused_without_being_sorted(operator, settled, monkeypatch):
    save, normalize, lengths = exported("owner"), unicodedata.normalize, [0]

    def measuring(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measuring)
    pile = "a" + "\u0301\u0316" * 10_000
    operator.is_refused([(changed(save, "animals/0/name", pile), "It is too long")])
    assert read_text(pile) == pile
    assert max(lengths) < 1000


def test_a_missing_file_or_player_is_named(zoo, tmp_path):
    with pytest.raises(CommandError, match=r"nowhere\.json: No such file"):
        call_command("import_save", "owner", tmp_path / "nowhere.json")
    with pytest.raises(CommandError, match="No player named 'nobody'"):
        call_command("export_save", "nobody")
