"""The vendor's pool is a vest at $120, a sword at $150 and bandages at $30. A zoo has $600."""

from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from apps.equipment.models import EquipmentTuning, Item, Weapon
from apps.equipment.operations import equip
from apps.equipment.queries import kit_of
from apps.expeditions.models import Zone
from apps.expeditions.operations import auto_resolve, set_out
from apps.expeditions.rules.content import ZoneKind
from apps.game.queries.audit import audit
from apps.shops import operations as shop
from apps.shops.queries import current_stock
from apps.shops.rules.deals import draw_wares
from apps.zoo.operations import actions
from tests.support.cities import skip_to
from tests.support.content import fixed_content
from tests.support.game import run_ticks
from tests.support.odds import fits
from tests.support.races import race, tally
from tests.support.ranger import coins, give_item, give_supplies, refused, republish, zones_of

NOON = datetime(2026, 6, 1, 12, tzinfo=UTC)
HALF_HOUR, SECOND = timedelta(minutes=30), timedelta(seconds=1)


@pytest.fixture
def zone(zoo):
    return zones_of(zoo)[0]


def stock(zoo, zone):
    """The ids of the instances on sale, cheapest first."""
    return [item.id for item in shop.open_shop(zoo.pk, zone).wares.items]


def item_ids():
    return set(Item.objects.values_list("pk", flat=True))


def test_a_stock_is_an_even_draw_from_the_pool_without_repeats_or_retired_things():
    pool = [{"type": "item", "id": key} for key in ("antidote", "bandage", "tea", "firecracker")]
    content = fixed_content(
        zones={"meadow": {"shop_pool": pool}},
        shop_tuning={"default": {"stock_size": 2}},
        consumables={"firecracker": {"retired": True}},
    )
    kind = content.get(ZoneKind, "meadow")
    stocks = (tuple(draw_wares(content, kind, str(seed)).consumables) for seed in range(1500))
    pairs = [("antidote", "bandage"), ("antidote", "tea"), ("bandage", "tea")]

    assert fits(stocks, dict.fromkeys(pairs, 1 / 3))


def test_buying_and_selling_straight_back_loses_half_rounded_down(zoo, zone):
    republish(Weapon, "sword", value=151)
    vest, sword = shop.open_shop(zoo.pk, zone).wares.items

    assert shop.buy_item(zoo.pk, zone, sword.id) == 151
    sword.place = "bag"
    assert (kit_of(zoo.pk).bag, stock(zoo, zone), audit()) == ([sword], [vest.id], [])
    assert refused(shop.buy_item, zoo.pk, zone, sword.id) == "NOT_IN_STOCK"

    republish(Weapon, "sword", value=9000)
    assert shop.sell_item(zoo.pk, zone, sword.id) == 75
    assert (coins(zoo), item_ids(), audit()) == (524, {vest.id}, [])
    assert refused(shop.sell_item, zoo.pk, zone, sword.id) == "NOT_FOUND"


def test_consumables_stack_and_are_never_instanced(zoo, zone):
    instances = set(stock(zoo, zone))

    assert [shop.buy_supplies(zoo.pk, zone, "bandage", count) for count in (3, 1)] == [90, 30]
    assert shop.sell_supplies(zoo.pk, zone, "bandage", 3) == 45
    assert (kit_of(zoo.pk).count_of("bandage"), coins(zoo), item_ids()) == (1, 525, instances)


def test_bad_amounts_and_things_are_refused(zoo, zone):
    stock(zoo, zone)
    give_supplies(zoo, "bandage", 2)

    for deal in (shop.buy_supplies, shop.sell_supplies):
        for count in (-5, 0, 1.5, float("nan"), 10**30):
            assert refused(deal, zoo.pk, zone, "bandage", count) == "BAD_AMOUNT"
    assert refused(shop.buy_supplies, zoo.pk, zone, "bandage", 21) == "NOT_ENOUGH_COINS"
    assert refused(shop.buy_supplies, zoo.pk, zone, "tea") == "NOT_IN_STOCK"
    for key, count in (("bandage", 3), ("spoon", 1)):
        assert refused(shop.sell_supplies, zoo.pk, zone, key, count) == "NOT_ENOUGH_SUPPLIES"


def test_a_full_bag_a_short_purse_and_a_worn_item(zoo, zone):
    republish(EquipmentTuning, bag_size=1, most_supplies=2)
    own, (vest, _) = give_item(zoo), stock(zoo, zone)
    give_supplies(zoo, "bandage", 2)

    assert refused(shop.buy_item, zoo.pk, zone, vest) == "BAG_FULL"
    assert refused(shop.buy_supplies, zoo.pk, zone, "bandage") == "STACK_FULL"
    equip(zoo.pk, own)
    assert refused(shop.sell_item, zoo.pk, zone, own) == "ITEM_WORN"
    actions.grant(zoo.pk, -481)
    assert refused(shop.buy_item, zoo.pk, zone, vest) == "NOT_ENOUGH_COINS"


def test_a_stock_belongs_to_one_player_and_one_zone_in_view(zoo, stranger):
    here = min(set(zones_of(zoo)) & set(zones_of(stranger)))
    there = max(set(zones_of(zoo)) - {here})
    far = Zone.objects.exclude(pk__in=zones_of(zoo)).earliest("pk").pk
    mine, theirs, elsewhere = stock(zoo, here), stock(stranger, here), stock(zoo, there)

    for item in (theirs[0], elsewhere[0], give_item(stranger), 10**30):
        assert refused(shop.buy_item, zoo.pk, here, item) == "NOT_IN_STOCK"
    assert refused(shop.sell_item, zoo.pk, here, mine[0]) == "NOT_FOUND"
    assert refused(shop.open_shop, zoo.pk, far) == "ZONE_NOT_EXPLORED"
    assert refused(shop.sell_item, zoo.pk, far, give_item(zoo)) == "ZONE_NOT_EXPLORED"


# The last two are ten minutes before the clocks change in Paris.
@pytest.mark.parametrize("opened", ["06-01 12:00", "03-29 00:50", "10-25 00:50"])
def test_a_stock_lasts_thirty_real_minutes(zoo, zone, time_machine, settings, opened):
    opened = datetime.fromisoformat(f"2026-{opened}Z")
    settings.TIME_ZONE = "Europe/Paris"
    time_machine.move_to(opened, tick=False)
    first = shop.open_shop(zoo.pk, zone)
    assert first.renews_at - timezone.now() == HALF_HOUR

    time_machine.move_to(opened + HALF_HOUR - SECOND)
    assert shop.open_shop(zoo.pk, zone) == first

    time_machine.move_to(opened + HALF_HOUR)
    stale = first.wares.items[0].id
    assert refused(shop.buy_item, zoo.pk, zone, stale) == "STOCK_RENEWED"
    assert shop.open_shop(zoo.pk, zone).renews_at == opened + 2 * HALF_HOUR
    assert refused(shop.buy_item, zoo.pk, zone, stale) == "NOT_IN_STOCK"


def test_a_renewal_purges_only_its_own_unsold_stock(zoo, stranger, zone, time_machine):
    time_machine.move_to(NOON, tick=False)
    others = {*stock(zoo, zones_of(zoo)[1]), *stock(stranger, zones_of(stranger)[0])}
    vest, sword = stock(zoo, zone)
    shop.buy_item(zoo.pk, zone, vest)
    time_machine.shift(HALF_HOUR)

    renewed = stock(zoo, zone)

    assert (len(renewed), sword in renewed) == (2, False)
    assert (item_ids(), audit()) == ({*others, vest, *renewed}, [])


def test_the_days_last_tick_clears_abandoned_stocks(zoo, zone, time_machine):
    time_machine.move_to(NOON, tick=False)
    vest, _ = stock(zoo, zone)
    shop.buy_item(zoo.pk, zone, vest)
    time_machine.shift(HALF_HOUR)
    fresh = stock(zoo, zones_of(zoo)[1])

    skip_to(23)
    run_ticks(1)

    assert (item_ids(), current_stock(zoo.pk, zone), audit()) == ({vest, *fresh}, None, [])
    assert len(stock(zoo, zone)) == 2


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_at_once_a_shop_opens_buys_and_sells_once(zoo, zone):
    first, *others = race(*[lambda: stock(zoo, zone)] * 3)
    assert (others, item_ids()) == ([first, first], set(first))
    vest = first[0]

    bought = race(*[lambda: shop.buy_item(zoo.pk, zone, vest)] * 3)
    sold = race(*[lambda: shop.sell_item(zoo.pk, zone, vest)] * 3)
    # $540 is left, and ten bandages cost $300.
    spent = race(*[lambda: shop.buy_supplies(zoo.pk, zone, "bandage", 10)] * 3)

    assert tally(bought) == {"done": 1, "NOT_IN_STOCK": 2}
    assert tally(sold) == {"done": 1, "NOT_FOUND": 2}
    assert tally(spent) == {"done": 1, "NOT_ENOUGH_COINS": 2}
    assert (coins(zoo), audit()) == (240, [])


def test_nothing_is_bought_in_the_middle_of_a_fight(zoo, zone):
    shop.open_shop(zoo.pk, zone)
    set_out(zoo.pk, zone)
    assert refused(shop.buy_supplies, zoo.pk, zone, "bandage") == "IN_A_FIGHT"

    auto_resolve(zoo.pk)
    assert shop.buy_supplies(zoo.pk, zone, "bandage") == 30
