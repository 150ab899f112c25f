from collections import Counter

import pytest
from django.conf import settings
from django.utils import translation

from apps.cities.models import City, CityRelations
from apps.cities.operations.deals import buy_food, start_campaign
from apps.cities.operations.events import start_event
from apps.cities.rules import towns
from apps.cities.rules.content import CityEvent
from apps.cities.wording import city_news
from apps.content.operations import read_packs
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import NotFound, Refusal
from apps.game.operations.tick import run_tick
from apps.world.models import Site, World
from apps.world.rules.weather import Sky
from apps.zoo.operations import actions
from tests.support.cities import SUMMER, WINTER, add_city, city_at, lone_zoo, outlook, skip_to, told
from tests.support.content import fixed_content, fixed_tables
from tests.support.game import run_ticks
from tests.support.state import undone

EVENTS = read_packs(settings.STARTER_CONTENT)["city_events"]
SHIPPED = Catalogue(fixed_tables() | {"city_events": EVENTS})
NEWS = "CITY_EVENT", "CITY_STRIKE", "CITY_REBUILT"
# Length, flow, population, wealth, happiness, and how the journal's line begins.
EXPECTED = {
    "summer_carnival": (24, 2, 1, 1, 60, "It's party time in Rivemont! Expect"),
    "christmas_market": (24, 2, 1, 1, 60, "It's party time in Rivemont. The Christmas"),
    "national_day": (24, 2, 1, 1, 55, "It's party time in Rivemont."),
    "strike": (36, 0.5, 1, 1, 40, "Rivemont: Strike"),
    "economic_boom": (96, 1, 1, 1.4, 60, "Business is booming in Rivemont"),
    "science_conference": (48, 1.3, 1, 1, 53, "Scientists are meeting in Rivemont"),
    "baby_boom": (7 * 24, 1, 1.2, 1, 58, "Baby boom in Rivemont"),
    "epidemic": (96, 1, 0.7, 1, 35, "Rivemont: Epidemic"),
    "meteorite": (672, 1, 0, 1, 50, "Rivemont: A meteorite"),
    "economic_collapse": (672, 1, 0, 1, 50, "Rivemont: The last factory"),
}


def test_each_shipped_event_has_its_effect_length_happiness_and_line(db):
    assert {row["key"] for row in EVENTS} == set(EXPECTED)
    zoo = lone_zoo(city_events={row["key"]: row for row in EVENTS})
    city = add_city(zoo)
    for key, (ticks, flow, people, wealth, happiness, line) in EXPECTED.items():
        with undone():
            start_event(city, key)
            [first] = outlook(zoo).flows
            assert first.sent == pytest.approx(2 * flow * people * happiness / 50), key
            assert first.town.maximum == pytest.approx(100 * flow * people), key
            assert (first.town.wealth, first.town.happiness) == (wealth, happiness), key
            [said] = told(zoo, *NEWS)
            assert said.startswith(line)
            skip_to(ticks)
            assert outlook(zoo).flows[0].town.event.key == key
            skip_to(ticks + 1)
            [after] = outlook(zoo).flows
            assert (after.town.event, after.town.population) == (None, 200_000), key


def test_the_french_lines():
    keys = "national_day", "summer_carnival", "strike"
    with translation.override("fr"):
        assert [city_news(SHIPPED.get(CityEvent, key), "{x}") for key in keys] == [
            "C'est la fête à {x}.",
            "C'est la fête à {x} ! Attendez-vous à du monde.",
            "Grève : flux réduit.",
        ]


def test_happiness_adds_up_within_bounds_and_fades_back_to_half():
    city, epidemic = city_at(0), SHIPPED.get(CityEvent, "epidemic")
    moods = [towns.begin(SHIPPED, city, epidemic, 0) or city.happiness for _ in range(4)]
    assert moods == [35, 20, 5, 0]
    later = [towns.town_at(Sky(SHIPPED, 1, 1 + ticks), city).happiness for ticks in (72, 144)]
    assert later == [25, 37.5]


@pytest.mark.parametrize(
    ("key", "tick"),
    [
        ("national_day", 20 * 24),
        ("summer_carnival", SUMMER + 13 * 24),
        ("christmas_market", WINTER + 6 * 24),
    ],
)
def test_a_festival_comes_on_its_day_even_during_a_strike(key, tick):
    city = city_at(0, event="strike", event_until=10**6)
    drawn = [
        towns.draw_event(Sky(SHIPPED, 1, tick + days * 24), "1", city) for days in (-1, 0, 1, 28)
    ]
    assert [event and event.key for event in drawn] == [None, key, None, None]
    city.event = "meteorite"
    assert towns.draw_event(Sky(SHIPPED, 1, tick), "1", city) is None


def test_other_events_come_by_chance_and_one_at_a_time():
    sky = Sky(fixed_content(city_events={"strike": {"chance": 0.25}}), 1, 1)
    drawn = Counter(towns.draw_event(sky, "1", city_at(x)) is not None for x in range(400))
    assert drawn[True] == pytest.approx(100, abs=25)
    busy = (city_at(x, event="epidemic", event_until=9) for x in range(40))
    assert not any(towns.draw_event(sky, "1", city) for city in busy)


def test_the_tick_rolls_once_a_day_for_each_city_and_not_again_when_repeated(db):
    zoo = lone_zoo(city_events={"strike": {"chance": 1, "ticks": 1}})
    for km in range(200, 224):
        add_city(zoo, km)
    run_tick()
    World.objects.update(tick=1)
    run_ticks(24)
    assert sorted(City.objects.values_list("event_since", flat=True)) == list(range(2, 26))
    assert len(told(zoo, "CITY_STRIKE")) == 24


def test_news_never_names_a_city_in_the_fog_and_spares_a_holiday(db):
    zoo = lone_zoo(city_tuning={"default": {"reach_km": 800}})
    seen, hidden = add_city(zoo, 500), add_city(zoo, 501, name="Secret")
    for city in (seen, hidden):
        start_event(city, "national_day")
    actions.set_holiday(zoo.pk, True)
    start_event(seen, "strike")
    assert told(zoo, *NEWS) == ["It's party time in Rivemont."]


def test_an_operators_event_replaces_the_one_under_way(db):
    zoo = lone_zoo()
    city = add_city(zoo)
    start_event(city, "national_day")
    start_event(city, "strike")
    assert outlook(zoo).crowd.visitors == pytest.approx(2 * 0.5 * (50 + 5 - 10) / 50)
    with pytest.raises(Refusal, match="UNKNOWN_EVENT"):
        start_event(city, "picnic")
    for site_id in (zoo.site_id, 10**30):
        with pytest.raises(NotFound):
            start_event(site_id, "strike")


def test_a_destroyed_city_does_nothing_until_another_rises_on_its_site(db):
    zoo = lone_zoo(city_events={"meteorite": {"ticks": 3}})
    city = add_city(zoo)
    CityRelations.objects.update(twins=[city])
    start_event(city, "meteorite")
    for _ in range(3):
        assert outlook(zoo).crowd.visitors == 0
        for action, argument in ((buy_food, 1), (start_campaign, "billboards")):
            with pytest.raises(Refusal, match="CITY_IN_RUINS"):
                action(zoo.pk, city, argument)
        with pytest.raises(Refusal, match="CITY_IN_RUINS"):
            start_event(city, "national_day")
        run_tick()
    [flow] = outlook(zoo).flows
    new = flow.town.city
    assert (flow.km, flow.town.event, flow.town.happiness, flow.favour) == (200, None, 50, 1.05)
    assert Site.objects.get(pk=city).name == new.name != "Rivemont"
    assert flow.sent == pytest.approx(2 * 1.05 * new.population / 200_000)
    run_ticks(2)
    assert told(zoo, "CITY_REBUILT") == [f"A new city, {new.name}, has risen from the ruins."]
