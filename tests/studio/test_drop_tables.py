import json

import pytest

from apps.content.queries import Draft, authors_by_row
from apps.content.validation import problems_in
from apps.equipment.models import Weapon
from apps.expeditions.models import Enemy
from tests.support.admin_forms import Controls, admin_url, form_url, submit


def drops(**chances):
    return [{"type": "weapon", "id": key, "chance": chance} for key, chance in chances.items()]


def stored():
    return Enemy.objects.get(key="poacher").drop_table


@pytest.fixture
def url(designer):
    sword = Weapon.objects.get(key="sword")
    submit(designer, f"{admin_url(Weapon, 'add')}?duplicate={sword.pk}", key="sabre")
    Enemy.objects.filter(key="poacher").update(drop_table=drops(sword=5, sabre=5))
    return form_url(Enemy, "poacher")


def edit_both(designer, url, rows, text):
    return submit(designer, url, drop_table=json.dumps(rows), drop_json=json.dumps(text))


def test_edits_of_the_rows_and_of_the_json_are_both_saved(designer, url):
    edit_both(designer, url, drops(sword=9, sabre=5), drops(sword=5, sabre=7))

    assert stored() == drops(sword=9, sabre=7)


def test_edits_that_disagree_are_both_shown_again(designer, url):
    told = edit_both(designer, url, drops(sword=9, sabre=5), drops(sword=8, sabre=5))

    assert "You changed both this text and the rows above" in told.text
    assert stored() == drops(sword=5, sabre=5)
    again = Controls(told).values
    assert json.loads(again["drop_json"]) == drops(sword=8, sabre=5)
    designer.post(url, again)
    assert stored() == drops(sword=9, sabre=5)


def test_drop_tables_follow_a_new_key(designer, url):
    submit(designer, form_url(Weapon, "sabre"), key="cutlass")

    assert stored() == drops(sword=5, cutlass=5)
    assert problems_in(Draft().tables) == []
    assert ("weapons", "sabre") not in authors_by_row()
