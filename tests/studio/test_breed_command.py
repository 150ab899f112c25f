import json
from collections import Counter
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from apps.zoo.models import Animal
from tests.support.heredity import fits

pytestmark = pytest.mark.usefixtures("world")


def breed(*options, species="rabbit", first="albino/common", second="common/albino"):
    parents = f"--species={species}", f"--first={first}", f"--second={second}"
    call_command("breed", *parents, *options, stdout=(out := StringIO()))
    return out.getvalue()


def test_it_rolls_babies_from_a_seed_and_stores_none():
    animals = Animal.objects.count()
    printed = breed("--count=2000", "--seed=1", "--json")
    born = Counter((baby["coat"], *baby["alleles"]) for baby in json.loads(printed))
    assert fits(
        born,
        {
            ("common", "common", "common"): 1 / 4,
            ("common", "common", "albino"): 2 / 4,
            ("albino", "albino", "albino"): 1 / 4,
        },
    )
    assert breed("--count=2000", "--seed=1", "--json") == printed
    assert Animal.objects.count() == animals


def test_its_table_sets_counts_beside_the_odds():
    lines = breed("--count=8", first="black/black", second="albino/albino").splitlines()
    assert [line.split() for line in lines[1:]] == [["black", "albino", "8", "8.0"]]


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        ({"species": "dodo"}, "No published species has the key “dodo”"),
        ({"first": "albino"}, "--first takes two coats, as in common/rabbit_blue"),
        ({"species": "duck", "second": "common/rabbit_blue"}, "duck has no coat “rabbit_blue”"),
    ],
)
def test_it_names_a_mistake(mistake, told):
    with pytest.raises(CommandError, match=told):
        breed(**mistake)
