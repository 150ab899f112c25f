"""Cities, trucks and starting over, through their pages."""

from apps.cities.models import City
from apps.trade.models import Delivery
from apps.trade.operations.buying import place_bid
from apps.zoo.models import Animal, Zoo
from apps.zoo.operations import actions
from tests.support.cities import add_city, lone_zoo
from tests.support.game import building, run_ticks
from tests.support.labs import buy_from_lab, nearest_shelf
from tests.support.map_pages import client_of, codes, facts
from tests.support.market import put_up
from tests.support.pages import post, starters, text_of, told


def stored(zoo):
    return Zoo.objects.get(pk=zoo.pk)


def test_the_flow_tab_shows_what_the_tick_then_admits(db):
    zoo = lone_zoo()
    city, owner = add_city(zoo, population=800_000), client_of(zoo)
    City.objects.update(event="strike", event_since=0, event_until=36)
    response = owner.get(f"/world/?site={city}&tab=flow")
    shown = facts(response)
    # 0.04 × 800,000 × 10 / 200², halved by the strike, as is the maximum of 400.
    steps = "Bare pull", "Your pull", "The city's maximum", "Sent to you"
    assert [shown[step] for step in steps] == ["8.00", "4.00", "200.00", "4.00"]
    assert "CITY_STRIKE" in codes(response)
    assert f'data-event="strike" data-city="{city}"' in response.text
    assert "There is room to grow" in response.text
    for _ in range(4):
        promised = int(facts(owner.get(f"/world/?site={city}&tab=flow"))["Admitted"])
        before = stored(zoo).admitted_total
        run_ticks(1)
        assert stored(zoo).admitted_total - before == promised > 0


def test_a_crowd_is_held_back_by_the_ticket_office_and_pays_for_parking(db):
    zoo = lone_zoo(
        city_tuning={"default": {"car_share": 0.3, "people_per_car": 3, "parking_price": 5}}
    )
    city, owner = add_city(zoo, km=100, population=1_000_000, wealth=2), client_of(zoo)
    assert "Your ticket office is full" in text_of(owner.get(f"/world/?site={city}&tab=flow"))
    office = facts(owner.get(f"/zoo/?building={building(zoo, 'ticket_office').id}"))
    # One in twenty of 40 is a VIP, who spends four times as much: 2 × 1.15.
    assert (office["VIPs sent a game hour"], office["Visitors' wealth"]) == ("2.0", "×2.30")
    assert office["Parking for each visitor"] == "$0.50"
    run_ticks(1)
    assert f"parking: ${stored(zoo).unbooked_parking} so far" in text_of(owner.get("/finance/"))


def test_food_is_priced_by_wealth_and_bad_orders_cost_nothing(db):
    zoo = lone_zoo(city_tuning={"default": {"ration_price": 1.4}})
    city, owner, before = add_city(zoo, wealth=0.5), client_of(zoo), stored(zoo)
    assert facts(owner.get(f"/world/?site={city}&tab=food"))["A ration here"] == "$0.70"
    url = f"/cities/{city}/food/"
    assert told(post(owner, url, rations=10)) == "You bought 10 rations for $7."
    for rations in ("", "x", 0, -1, 10**30):
        assert post(owner, url, rations=rations).status_code == 302
    assert (stored(zoo).coins, stored(zoo).food_stock) == (before.coins - 7, before.food_stock + 10)


def test_the_heliport_flies_purchases_and_only_my_trucks(zoo, owner, stranger):
    actions.grant(zoo.pk, coins=5000, research=2500)
    lab = nearest_shelf(zoo).site_id
    assert "Fly it home now" not in text_of(owner.get(f"/world/?site={lab}"))
    post(owner, "/world/heliport/")
    assert "Fly it home now" in text_of(owner.get(f"/world/?site={lab}"))
    post(owner, f"/labs/{lab}/buy/", key="duck", by_air=True)
    assert (Delivery.objects.count(), Animal.objects.filter(species="duck").count()) == (0, 1)

    Animal.objects.filter(species="duck").update(state="sold")
    mine, theirs = buy_from_lab(zoo), buy_from_lab(stranger)
    assert "Fly it home now $100" in text_of(owner.get("/world/?tab=trucks"))
    assert post(owner, f"/animals/{theirs.animal_id}/airlift/").status_code == 404
    post(owner, f"/animals/{mine.animal_id}/airlift/")
    assert list(Delivery.objects.all()) == [theirs]


def test_starting_over_asks_first_and_leaves_the_purse_that_it_promised(zoo, owner):
    actions.grant(zoo.pk, coins=50_000)
    first = starters(zoo)[0].id
    assert f"a purse of ${zoo.coins:,}." in text_of(owner.get("/start-over/"))
    assert "cannot be undone" in told(post(owner, "/start-over/confirm/"))
    assert starters(zoo)[0].id == first
    assert post(owner, "/start-over/confirm/", understood="on").url == "/zoo/"
    assert (stored(zoo).coins, starters(zoo)[0].id == first) == (zoo.coins, False)
    assert "You can start over again in" in text_of(owner.get("/start-over/"))


def test_a_standing_bid_is_shown_to_hold_back_starting_over(zoo, owner, stranger):
    place_bid(stranger.pk, put_up(zoo, 40).id, 60)
    for client, settled_at in ((owner, "my-lots"), (client_of(stranger), "my-bids")):
        page = client.get("/start-over/")
        assert page.context["start_over"].reason
        assert f'href="/market/{settled_at}/">See the lots in the way' in page.text


def test_a_lot_is_bought_from_its_sellers_panel_which_keeps_its_secrets(zoo, owner, stranger):
    lot, url = put_up(stranger, 40, buy_now=90, reserve=83), f"/world/?site={stranger.site_id}"
    page = owner.get(url)
    [offer] = page.context["panel"].body["lots"]
    assert "See the lot $40" in text_of(page)
    assert "$83" not in page.text
    assert client_of(stranger).get(url).context["panel"].body["lots"][0].buy is None

    post(owner, offer.buy.url)
    assert Delivery.objects.get(zoo=zoo).animal_id == lot.animal_id
    assert stored(zoo).coins == zoo.coins - offer.buy.price


def test_a_campaign_says_whether_it_will_repay(db):
    zoo = lone_zoo()
    owner = client_of(zoo)
    for km, population, verdict in ((200, 200_000, "should repay"), (490, 1000, "would not repay")):
        page = owner.get(f"/world/?site={add_city(zoo, km, population)}&tab=campaigns")
        assert f"It {verdict} its price" in page.text.split("<article")[1]
