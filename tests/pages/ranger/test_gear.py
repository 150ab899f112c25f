import re
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from apps.content.queries import live_content
from apps.equipment.operations import equip
from apps.equipment.queries import kit_of
from apps.equipment.rules.content import Affix, Armour, Rarity, Weapon
from apps.expeditions.models import Zone
from apps.expeditions.queries import areas_in_view
from apps.shops.models import Stock
from apps.shops.queries import current_stock
from apps.trade.models import Sale
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from tests.support.game import give_animal
from tests.support.pages import post, text_of, told


@pytest.fixture
def shop(owner, zoo, zone):
    actions.grant(zoo.pk, coins=1000)
    return post(owner, f"/zones/{zone}/shop/open/").url


def coins(zoo):
    return estate_of(zoo.pk).zoo.coins


def shelves(response):
    return re.findall(r';shelf=(\w+)"( aria-current)?', response.text)


def test_the_ranger_page_splits_stats_and_sums_effects(owner, zoo, give):
    crit = {"affix": min(live_content().table(Affix)), "effect": "critical_rate", "subject": None}
    equip(zoo.pk, give(Weapon, "sword", rolls=[crit | {"value": 3}]).id)
    equip(zoo.pk, give(Armour, "sandals", rolls=[crit | {"value": 4}]).id)
    give(Weapon, "walking_staff")
    page = text_of(owner.get("/ranger/"))
    assert "Deals physical damage. 10 +4 14" in page
    assert "Effects of your gear +7% crit" in page
    assert "+2 EG -4 ATK +4 ARC" in page
    assert "Compared with what you wear: Sword" in page


@pytest.mark.parametrize(
    ("sort", "expected"),
    [("price", [1, 0, 2]), ("name", [0, 2, 1]), ("slot", [1, 0, 2]), ("nonsense", [2, 1, 0])],
)
def test_the_bag_sorts(owner, give, sort, expected):
    items = [give(Armour, "canvas_vest"), give(Weapon, "sword"), give(Armour, "sandals")]
    shown = re.findall(r'id="item-(\d+)"', owner.get(f"/ranger/?sort={sort}").text)
    assert shown == [str(items[at].id) for at in expected]


def test_a_stranger_cannot_touch_an_item(client, zoo, stranger, give):
    sword, theirs = give(Weapon, "sword"), areas_in_view(stranger, live_content())[0][0].site_id
    client.force_login(stranger.owner)
    for url in ("/ranger/items/{}/equip/", "/ranger/items/{}/unequip/"):
        assert post(client, url.format(sword.id)).status_code == 404
    assert post(client, f"/zones/{theirs}/shop/items/{sword.id}/sell/").status_code == 404
    assert kit_of(zoo.pk).bag == [sword]


def test_a_zone_under_the_fog_has_no_page(owner, zoo):
    seen = [area.site_id for area, _ in areas_in_view(zoo, live_content())]
    hidden = Zone.objects.exclude(pk__in=seen).first().pk
    assert owner.get(f"/zones/{hidden}/").status_code == 404
    assert owner.get(f"/zones/{hidden}/shop/").status_code == 404


def test_looking_at_a_shop_stocks_nothing(owner, zone):
    assert "new stock to unpack" in text_of(owner.get(f"/zones/{zone}/shop/"))
    assert owner.get(f"/zones/{zone}/shop/open/").status_code == 405
    assert not Stock.objects.exists()


def test_an_emptied_shelf_goes_and_the_next_opens(owner, zoo, zone, shop):
    assert shelves(owner.get(shop)) == [("weapon", " aria-current"), ("armor", ""), ("item", "")]
    before = coins(zoo)
    [sword] = [item for item in current_stock(zoo.pk, zone).wares.items if item.base == "sword"]
    for token in ("same", "same", "other"):
        post(owner, f"{shop}items/{sword.id}/buy/", token=token)
    assert coins(zoo) == before - 150
    assert shelves(owner.get(f"{shop}?shelf=weapon")) == [("armor", " aria-current"), ("item", "")]
    assert "Sell $75" in text_of(owner.get(f"{shop}?tab=sell"))


def test_supplies_are_dealt_by_quantity_and_once(owner, zoo, shop):
    before = coins(zoo)
    for _ in range(2):
        post(owner, f"{shop}supplies/buy/", key="bandage", count=3, token="same")
    post(owner, f"{shop}supplies/sell/", key="bandage", count=2)
    assert "You only have 1" in told(post(owner, f"{shop}supplies/sell/", key="bandage", count=2))
    assert coins(zoo) == before - 3 * 30 + 2 * 15


def test_a_shop_says_beforehand_that_it_waits_for_the_fight(owner, zone, shop, give):
    give(Weapon, "sword")
    post(owner, f"{shop}supplies/buy/", key="bandage", count=1)
    post(owner, f"/zones/{zone}/set-out/")
    tabs = [
        f"{shop}?tab={tab}&shelf={key}" for tab in ("buy", "sell") for key in ("weapon", "item")
    ]
    for url in (f"/zones/{zone}/", *tabs):
        page = text_of(owner.get(url))
        assert "Finish the fight first." in page, url
        assert "Back to the expedition" in page, url
    post(owner, "/battle/order/", move="auto")
    assert "Finish the fight first." not in text_of(owner.get(shop))


def test_a_shop_counts_down_then_closes(owner, shop):
    Stock.objects.update(renews_at=F("renews_at") - timedelta(minutes=20))
    assert 0 < int(re.search(r'data-seconds="(\d+)"', owner.get(shop).text)[1]) <= 600
    Stock.objects.update(renews_at=F("renews_at") - timedelta(minutes=10))
    assert "new stock to unpack" in text_of(owner.get(shop))


def test_the_encyclopaedia_keeps_sold_species_and_hides_the_unmet(owner, zoo, stranger, give):
    assert "Camel" not in text_of(owner.get("/encyclopaedia/"))
    camel = give_animal(stranger, "camel")
    Sale.objects.create(
        animal_id=camel.id,
        species="camel",
        seller=zoo,
        buyer=stranger,
        price=1,
        reference=1,
        tick=0,
    )
    assert "Camel" in text_of(owner.get("/encyclopaedia/"))
    give(Weapon, "sword")
    page = text_of(owner.get("/encyclopaedia/?chapter=weapons"))
    assert "Weapons 1/2" in page
    assert "Blunt, but convincing." in page
    assert "Walking Staff" not in page


def test_designers_colours_come_in_a_stylesheet(owner):
    url = re.search(r'href="(/palette/.+?)"', owner.get("/ranger/").text)[1]
    sheet, colour = owner.get(url), live_content().get(Rarity, "common").colour
    assert f".rarities-common {{ --tint: {colour}; }}" in sheet.text
    assert "immutable" in sheet["Cache-Control"]
    assert owner.get("/palette/old.css").url == url


def test_screens_only_read_in_a_fixed_few_queries(owner, zone, shop, give):
    def count(url):
        with CaptureQueriesContext(connection) as queries:
            assert owner.get(url, headers={"Accept-Language": "fr"}).status_code == 200
        assert all(query["sql"].lstrip("(").startswith("SELECT") for query in queries), url
        return len(queries)

    post(owner, f"/zones/{zone}/set-out/")
    urls = ["/expeditions/", f"/zones/{zone}/", "/battle/", "/ranger/", shop, f"{shop}?tab=sell"]
    urls += [f"/encyclopaedia/?chapter={key}" for key in ("species", "consumables", "enemies")]
    before = {url: count(url) for url in urls}
    post(owner, "/battle/order/", move="auto")
    for _ in range(3):
        give(Armour, "sandals")
    assert {url: count(url) for url in urls} == before
    assert max(before.values()) <= 16, before
