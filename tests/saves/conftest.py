import io
import json

import pytest
from django.core.management import CommandError, call_command

from apps.cities.models import CityRelations
from apps.cities.operations.deals import start_campaign
from apps.content.queries import live_content
from apps.equipment.operations import choose_avatar, equip
from apps.game.queries.audit import audit
from apps.objectives.models import ClaimedObjective
from apps.sprites.rules.avatars import Avatar
from apps.standing_orders.operations import set_animal_orders, set_food_order
from apps.trade.operations.buying import place_bid
from apps.trade.operations.selling import set_newborn_reserve
from apps.zoo.models import Animal
from apps.zoo.operations import habitats
from apps.zoo.operations.actions import grant
from apps.zoo.queries import estate_of, sites_in_view
from tests.support.game import give_animal, place_starters, run_ticks
from tests.support.labs import buy_from_lab
from tests.support.market import put_up
from tests.support.ranger import give_item, give_supplies, set_out
from tests.support.state import stored_state


class Operator:
    def __init__(self, folder):
        self.path = folder / "save.json"

    def imports(self, player, save, *options):
        """The report. `save` is a document, or a file's bytes."""
        self.path.write_bytes(save if isinstance(save, bytes) else json.dumps(save).encode())
        call_command("import_save", player, self.path, *options, stdout=(printed := io.StringIO()))
        assert audit() == []
        return printed.getvalue()

    def is_refused(self, cases):
        """Each case is a save, and words that the refusal must hold."""
        before = stored_state()
        for save, words in cases:
            with pytest.raises(CommandError, match="Nothing was changed") as raised:
                self.imports("owner", save)
            assert words in str(raised.value)
        assert stored_state() == before


@pytest.fixture
def operator(tmp_path, settings):
    settings.BUILAZOO_HOME = tmp_path
    return Operator(tmp_path)


@pytest.fixture
def settled(zoo):
    """A zoo with something in every part of a save, and no business under way."""
    mother, father = place_starters(zoo)
    penguin = give_animal(zoo, "penguin", at=(6, 2))
    Animal.objects.filter(pk=penguin.id).update(first_parent=mother.id, second_parent=father.id)
    grant(zoo.pk, 5000, 120)
    habitats.unlock_decoration(zoo.pk, "statue")
    habitats.decorate(zoo.pk, "burrow", 3, 3)
    habitats.name_habitat(zoo.pk, estate_of(zoo.pk).cells[3, 3].habitat, "Rabbit Dell")
    run_ticks(3)
    city = sites_in_view(zoo, live_content()).filter(kind="city").earliest("pk")
    start_campaign(zoo.pk, city.pk, "billboards")
    CityRelations.objects.filter(zoo=zoo).update(relations={city.pk: 100}, twins=[city.pk])
    set_animal_orders(zoo.pk, place=True, sell_surplus=True, herd_size=7)
    set_food_order(zoo.pk, city.pk, days=3)
    choose_avatar(zoo.pk, live_content().offered(Avatar)[0].key)
    roll = {"affix": "fury", "effect": "stat", "subject": "attack", "value": 4}
    equip(zoo.pk, give_item(zoo, rolls=[roll]))
    give_item(zoo)
    give_supplies(zoo, "bandage", 3)
    set_out(zoo)
    set_newborn_reserve(zoo.pk, "rabbit", 60)
    ClaimedObjective.objects.create(zoo=zoo, key="place_pair")
    return zoo


@pytest.fixture
def trading(zoo, stranger):
    """The owner has a truck on the road, a lot that the stranger leads, and leads one of theirs."""
    buy_from_lab(zoo)
    place_bid(stranger.pk, put_up(zoo).id, 60)
    place_bid(zoo.pk, put_up(stranger).id, 70)
    return zoo
