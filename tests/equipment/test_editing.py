"""Drop tables are refused at each of their three doors, and affixes show where they appear."""

import json

import pytest
from django.core.exceptions import ValidationError
from django.forms import modelform_factory

from apps.accounts.models import User
from apps.content.operations import publish
from apps.content.rules.problems import InvalidContent
from apps.content.validation import describe, problems_in
from apps.equipment.models import Affix, Weapon
from apps.expeditions.models import Enemy
from tests.support.admin_forms import Controls, admin_url, form_url, submit
from tests.support.content import fixed_tables
from tests.support.staff import signed_in

GOOD = {"type": "weapon", "id": "sword", "chance": 15}
NOT_A_CHANCE = "Row 2, chance: Enter a number from 0 to 100."
FAULTS = [
    ({"id": "spoon"}, "Row 2, thing: “spoon” does not exist."),
    ({"id": 3}, "Row 2, thing: “3” does not exist."),
    ({"id": ["sword"]}, "Row 2, thing: “['sword']” does not exist."),
    ({"type": "armor"}, "Row 2, thing: “sword” is not of type “armor”."),
    ({"id": "bandage"}, "Row 2, thing: “bandage” is not of type “weapon”."),
    ({"type": "egg"}, "Row 2, thing: “sword” is not of type “egg”."),
    *(({"chance": chance}, NOT_A_CHANCE) for chance in (-1, 100.5, "15", True, None)),
]
DropForm = modelform_factory(Enemy, fields=["drop_table"])


def test_the_form_and_full_clean_name_the_row(world):
    for change, sentence in FAULTS:
        rows, poacher = [GOOD, GOOD | change], Enemy.objects.get(key="poacher")
        form = DropForm({"drop_table": json.dumps(rows)}, instance=poacher)
        assert form.errors == {"drop_table": [sentence]}
        assert "drop_table" in str(form)

        poacher.drop_table = rows
        with pytest.raises(ValidationError) as refused:
            poacher.full_clean()
        assert refused.value.message_dict == {"drop_table": [sentence]}


def test_publishing_names_the_enemy_and_the_row(world):
    for change, sentence in FAULTS:
        Enemy.objects.filter(key="poacher").update(drop_table=[GOOD, GOOD | change])
        with pytest.raises(InvalidContent) as refused:
            publish()
        [problem] = refused.value.problems
        assert describe(problem) == f"Enemy “poacher”, drop table: {sentence}"


def test_the_editor_offers_one_list_by_name_and_its_rows_come_back_the_same(world):
    poacher = Enemy.objects.get(key="poacher")
    poacher.drop_table = stored = [GOOD | {"chance": 0}, GOOD | {"chance": 100}]
    columns = Enemy._meta.get_field("drop_table").schema()["items"]["keys"]
    names = {choice["title"]: choice["value"] for choice in columns["id"]["choices"]}

    assert (list(columns), len(names)) == (["id", "chance"], 8)
    shown = DropForm(instance=poacher)["drop_table"].value()
    assert json.loads(shown)[0] == {"id": names["Weapon · Sword"], "chance": 0}
    form = DropForm({"drop_table": shown, "initial-drop_table": shown}, instance=poacher)
    assert (form.has_changed(), form.save().drop_table) == (False, stored)

    chosen = json.dumps([{"id": names["Armour · Sandals"], "chance": 2.5}])
    saved = DropForm({"drop_table": chosen}, instance=poacher).save()
    assert saved.drop_table == [{"type": "armor", "id": "sandals", "chance": 2.5}]


def test_a_drop_table_can_be_edited_as_json(world):
    client, url = signed_in(User.objects.create_superuser("root")), form_url(Enemy, "poacher")

    def stored():
        return Enemy.objects.get(key="poacher").drop_table

    opened, before = Controls(client.get(url)).values, stored()
    assert json.loads(opened["drop_json"]) == before
    for text, sentence in [
        ('[\n{"type": }]', "This is not JSON: see line 2, column 10."),
        ("{}", "This must be a list of rows."),
        ("[" * 100_000, "This must be a list of rows."),
        (json.dumps([GOOD, GOOD | {"chance": 101}]), NOT_A_CHANCE),
        (json.dumps([GOOD | {"id": 10**30}]), f"Row 1, thing: “{10**30}” does not exist."),
    ]:
        form = client.post(url, opened | {"drop_json": text}).context["adminform"].form
        assert (form.errors, stored()) == ({"drop_json": [sentence]}, before)

    by_number = GOOD | {"id": Weapon.objects.get(key="sword").pk}
    client.post(url, opened | {"drop_json": json.dumps([by_number])})
    assert stored() == [GOOD]
    # Untouched, the text leaves the rows to their editor.
    submit(client, url, drop_table="[]")
    assert stored() == []


@pytest.mark.parametrize(
    ("table", "key", "field", "value"),
    [
        ("affixes", "fury", "max_value", 4),
        ("affixes", "fury", "stat", ""),
        ("affixes", "fury", "element", "fire"),
        ("affixes", "venom", "status", None),
        ("affixes", "salamander", "element", None),
        ("enemies", "poacher", "speed", 0),
        ("difficulties", "rough", "stamina", 13),
        ("zones", "meadow", "enemies", [{"enemy": "poacher", "weight": 1, "from_rank": 2}]),
        ("zones", "meadow", "shop_pool", [{"type": "item", "id": "tea"}] * 2),
        # Buying and selling straight back must lose money.
        ("equipment_tuning", "default", "resale_share", 1),
        ("weapons", "sword", "value", 0),
    ],
)
def test_content_that_cannot_be_played_cannot_be_published(table, key, field, value):
    problems = problems_in(fixed_tables(**{table: {key: {field: value}}}))

    assert [(each.table, each.key, each.field) for each in problems] == [(table, key, field)]


def test_the_affix_list_and_form_show_the_bases(world):
    client = signed_in(User.objects.create_superuser("root"))
    Affix.objects.filter(key="salamander").update(retired=True)
    listed = client.get(admin_url(Affix)).text

    for key, bases in [
        ("fury", "Sword"),
        ("venom", "Sword, Walking Staff"),
        ("sturdiness", "Sandals, Canvas Vest"),
        ("salamander", "Nothing"),
    ]:
        assert f">{bases}</" in listed
        assert f'readonly">{bases}<' in client.get(form_url(Affix, key)).text
    assert "<summary>2 bases</summary>Sword, Walking Staff</details>" in listed
    assert "Save to see the list." in client.get(admin_url(Affix, "add")).text
