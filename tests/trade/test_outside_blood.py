"""Zebras are of level 3, where one partner must be outside blood."""

import pytest

from apps.content.queries import live_content
from apps.trade.operations.buying import buy_now
from apps.trade.operations.selling import list_animal
from apps.trade.rules.lots import Terms
from apps.trade.rules.matching import mates_for
from apps.zoo.models import Building, Zoo
from apps.zoo.operations.actions import grant
from apps.zoo.queries import estate_of
from apps.zoo.rules.content import Species
from apps.zoo.rules.state import Source
from tests.support.game import give_animal
from tests.support.market import bring_home


@pytest.fixture(autouse=True)
def each_has_a_lab_zebra(zoo, stranger):
    Zoo.objects.update(unlocked_level=3)
    Building.objects.filter(kind="reception").update(level=7)
    for each in zoo, stranger:
        grant(each.pk, 100_000)
        give_animal(each, "zebra")


def sell(animal, seller, buyer):
    price = live_content().get(Species, "zebra").price
    buy_now(buyer.pk, list_animal(seller.pk, animal.id, Terms(price, buy_now=price)).id)
    bring_home(animal.id)


def has_a_mate_in(zoo, animal, owner):
    return bool(mates_for(estate_of(zoo.pk), live_content(), estate_of(owner.pk).animal(animal.id)))


def test_a_lab_animal_is_outside_blood_everywhere_but_in_its_first_zoo(zoo, stranger):
    zebra = give_animal(zoo, "zebra")
    assert has_a_mate_in(stranger, zebra, owner=zoo)
    sell(zebra, zoo, stranger)
    assert not has_a_mate_in(zoo, zebra, owner=stranger)
    sell(zebra, stranger, zoo)
    assert not has_a_mate_in(zoo, zebra, owner=zoo)
    assert has_a_mate_in(stranger, zebra, owner=zoo)


def test_a_rescued_animal_that_is_bought_back_is_as_wild_as_before(zoo, stranger):
    zebra = give_animal(zoo, "zebra", source=Source.RESCUE)
    sell(zebra, zoo, stranger)
    sell(zebra, stranger, zoo)
    assert has_a_mate_in(zoo, zebra, owner=zoo)
