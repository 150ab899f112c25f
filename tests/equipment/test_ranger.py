import pytest

from apps.content.queries import live_content
from apps.core.rules.refusals import Refusal
from apps.equipment import models
from apps.equipment.operations import equip, unequip
from apps.equipment.queries import kit_of
from apps.equipment.rules import ranger
from apps.expeditions.rules.comparison import compare
from apps.game.queries.audit import audit
from apps.shops.models import StockLine
from apps.shops.operations import open_shop
from tests.support.content import fixed_content
from tests.support.ranger import give_item, plain_item, refused, republish, zones_of
from tests.support.state import undone

CONTENT = fixed_content()


@pytest.mark.parametrize(
    ("points", "level", "left"),
    # Level 1 takes 30, and level 2 takes 30 × 2^1.5 = 85.
    [(29, 1, 29), (30, 2, 0), (114, 2, 84), (116, 3, 1)],
)
def test_experience_carries_over(points, level, left):
    state = ranger.RangerState(1, 1)
    ranger.gain_experience(state, CONTENT, points)
    assert (state.level, state.experience) == (level, left)


def test_levels_stop_at_the_top():
    state = ranger.RangerState(1, 1)
    ranger.gain_experience(state, CONTENT, 10**12)
    assert (state.level, ranger.experience_needed(CONTENT, 30)) == (30, None)


def test_stats_grow_add_up_and_never_fall_below_one():
    stats = ranger.total_stats(CONTENT, 6, [plain_item(CONTENT, attack=4, speed=-99)])
    assert (stats["health"], stats["attack"], stats["speed"]) == (96, 20, 1)


def test_stamina_returns_a_point_every_eight_ticks_and_keeps_the_part_regained():
    state = ranger.RangerState(1, 1)
    ranger.tire(state, CONTENT, 100, 9)
    ranger.tire(state, CONTENT, 105, 3)

    assert [ranger.stamina(state, CONTENT, at) for at in (107, 108, 124, 999)] == [0, 1, 3, 12]
    with pytest.raises(Refusal, match="NOT_ENOUGH_STAMINA") as raised:
        ranger.require_fit(state, CONTENT, 105, 3)
    assert raised.value.params == {"ticks": 19}

    ranger.tire(state, CONTENT, 999, 3)
    assert [ranger.stamina(state, CONTENT, at) for at in (1006, 1007)] == [9, 10]


def test_equipping_swaps_within_a_slot(zoo):
    sword, staff, vest = (give_item(zoo, key) for key in ("sword", "walking_staff", "canvas_vest"))
    for item in (staff, vest, sword, sword):
        equip(zoo.pk, item)

    kit = kit_of(zoo.pk)
    assert {slot: item.id for slot, item in kit.worn.items()} == {"weapon": sword, "body": vest}
    changes = compare(live_content(), kit, kit.item(staff)).stats
    assert {k: v for k, v in changes.items() if v} == {"energy": 2, "attack": -4, "arcane": 4}

    unequip(zoo.pk, sword)
    assert [item.id for item in kit_of(zoo.pk).bag] == [sword, staff]


def test_what_cannot_be_put_on_or_taken_off(zoo, stranger):
    worn, carried = give_item(zoo), give_item(zoo)
    on_sale = open_shop(zoo.pk, zones_of(zoo)[0]).wares.items[0].id
    equip(zoo.pk, worn)
    republish(models.EquipmentTuning, bag_size=1)

    assert refused(equip, stranger.pk, carried) == refused(equip, zoo.pk, on_sale) == "NOT_FOUND"
    assert refused(unequip, zoo.pk, carried) == "ITEM_NOT_WORN"
    assert refused(unequip, zoo.pk, worn) == "BAG_FULL"
    equip(zoo.pk, carried)
    assert [item.id for item in kit_of(zoo.pk).bag] == [worn]


def test_the_audit_names_each_breach_of_items(zoo, stranger):
    open_shop(zoo.pk, zones_of(zoo)[0])
    items = models.Item.objects
    assert audit() == []

    for damage, words in [
        (lambda: StockLine.objects.all().delete(), "is in a shop, but not in its zoo's stock."),
        (lambda: items.update(zoo=stranger), "is in a shop, but not in its zoo's stock."),
        (lambda: items.update(place="bag"), "is owned, but still on sale."),
        (lambda: items.update(base="spoon"), "is of an unknown base."),
    ]:
        with undone():
            damage()
            assert sorted(audit()) == sorted(f"Item {item.pk} {words}" for item in items.all())
