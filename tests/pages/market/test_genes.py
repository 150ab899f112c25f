"""Coats and stars in the market, on its pages and in its API. A rabbit lives at 0 to 30 °C."""

import re

import pytest

from apps.content.queries import live_content
from apps.genetics.rules.coats import regional_coats
from apps.genetics.wording import coat_name
from apps.trade.operations import buying, selling
from apps.trade.rules.lots import Terms
from apps.world.models import Site
from apps.zoo.models import Animal, Zoo
from apps.zoo.queries import estate_of
from apps.zoo.rules.state import Source
from tests.support.api import Caller, failure
from tests.support.pages import MOST_QUERIES, queries_of, question_on, send, set_ground, text_of
from tests.support.stud import LIVELY, stud
from tests.support.worlds import fixed_world

AVERAGE, HARDY, SPLENDID = "1" * 18, "1" * 12 + "2" * 6, "2" * 18


@pytest.fixture
def world(db):
    return fixed_world(genetics_tuning={"default": LIVELY})


def offer(seller, *genome, price=40, **details):
    Zoo.objects.filter(pk=seller.pk).update(sale_slots=20)
    animal = stud(seller, *genome, **details)
    return selling.list_animal(seller.pk, animal.id, Terms(price, buy_now=price))


@pytest.fixture
def lots(zoo, stranger):
    return {
        "secret": offer(stranger, "common", "albino"),
        "carrier": offer(stranger, "common", "albino", tested=True),
        "hardy": offer(stranger, "black", "albino", HARDY, source=Source.BORN, inbreeding=0.125),
        "splendid": offer(stranger, "common", "golden", SPLENDID),
        "albino": offer(stranger, "albino", "albino", tested=True),
    }


def listed_on(page):
    return list(map(int, re.findall(r'<article id="lot-(\d+)"', page.text)))


SEARCHES = {
    "coat=black": "hardy",
    "coat=common": "secret carrier splendid",
    "rare=true": "hardy albino",
    "stars=4": "hardy splendid",
    "stars=4&rare=true": "hardy",
    "carries=albino": "carrier",
    "carries=golden": "",
    "sort=stars": "splendid hardy secret carrier albino",
    "sort=coat": "albino hardy splendid secret carrier",
}


def test_the_page_and_the_api_filter_and_sort_alike(zoo, owner, lots):
    api = Caller(zoo.owner)
    for query, names in SEARCHES.items():
        expected = [lots[name].id for name in names.split()]
        assert listed_on(owner.get(f"/market/?{query}")) == expected, query
        assert [lot["id"] for lot in api.read(f"market/lots/?{query}")["results"]] == expected
    for query in "stars=6", "stars=x", "coat=%00":
        assert len(listed_on(owner.get(f"/market/?{query}"))) == 5
        assert api.get(f"market/lots/?{query}").status_code == 400


def test_nothing_differs_by_an_untested_allele(zoo, owner, stranger, lots):
    api = Caller(zoo.owner)
    queries = "carries=albino", "coat=albino", "rare=true", "sort=coat&mate=true&suits=true"
    stud(zoo, "common", "albino", tested=True)
    each_lot = [f"lots/{lots[name].id}/" for name in ("secret", "hardy")]
    pages = [*(f"market/?{query}" for query in queries), f"world/?site={stranger.site_id}"]
    routes = [f"market/lots/?{query}" for query in queries]

    def seen():
        return [
            *(text_of(owner.get(f"/{page}")) for page in pages + each_lot),
            *(api.read(route) for route in routes + each_lot),
        ]

    owner.get(f"/{pages[-1]}")  # The first visit brings the news.
    before, untested = seen(), Animal.objects.filter(tested=False)
    untested.update(carried="rabbit_blue")
    untested.filter(genes=AVERAGE).update(genes="20" * 9)
    assert seen() == before
    assert offer(stranger, "common", "golden").reference == lots["secret"].reference == 50


def test_a_lot_shows_its_blood_on_its_card_its_page_and_the_map(zoo, owner, stranger, lots):
    lot = lots["hardy"]
    for url in "/market/?coat=black", f"/lots/{lot.id}/", f"/world/?site={stranger.site_id}":
        page = owner.get(url)
        for words in "Coat Black", "Hardiness 12", "Inbred at 12.5%", "Bred by stranger's zoo.":
            assert words in text_of(page), url
        assert 'aria-label="4 stars"' in page.text
        assert re.search(r'href="[^"]*/black/', page.text), url
    animal = Caller(zoo.owner).read("market/lots/?coat=black")["results"][0]["animal"]
    assert (animal["coat"], animal["stars"], animal["alleles"]) == ("black", 4, None)
    assert (animal["traits"]["hardiness"], animal["inbreeding"]) == (12, 0.125)
    assert animal["bred_by"]["name"] == "stranger's zoo"


def test_the_history_of_an_animal_on_offer_has_its_family_tree(owner, stranger):
    family = {"a": ["1", "Ada", "black", 4, 0], "aa": ["2", "Bo", "common", 3, 0]}
    lot = offer(stranger, source=Source.BORN, pedigree=family)
    page = text_of(owner.get(f"/animals/{lot.animal_id}/history/"))
    assert re.search("Family tree Parents Grandparents Ada .*Black.* Bo ", page)


def test_a_lot_gives_its_odds_with_the_most_promising_mate_first(zoo, owner, stranger, lots):
    mate, lot = stud(zoo, "common", "albino", tested=True), lots["carrier"]
    for url in "/market/?carries=albino", f"/world/?site={stranger.site_id}":
        assert f"Babies with {mate.name}: 25% “Albino”, " in text_of(owner.get(url))
    page = text_of(owner.get(f"/lots/{lot.id}/"))
    assert page.partition("Babies with your animals ")[2].startswith(mate.name)
    assert "75% Common 2 in 3 carry “Albino” 25% Albino" in page
    assert Caller(zoo.owner).read(f"lots/{lot.id}/")["quote"]["mates"][0] == mate.id


def test_a_hardy_animal_suits_ground_that_its_species_could_not_bear(zoo, owner, stranger):
    """It bears -9 °C. At 6 °C its comfort is 0.73, and an average rabbit's 0.6."""
    plain, hardy = offer(stranger), offer(stranger, "common", "common", HARDY)
    set_ground(zoo, estate_of(zoo.pk).cells, "prairie", -1)
    assert "No free cell suits it" in text_of(owner.get(f"/lots/{plain.id}/"))
    assert "Can live here" in text_of(owner.get(f"/lots/{hardy.id}/"))
    set_ground(zoo, estate_of(zoo.pk).cells, "prairie", 6)
    assert listed_on(owner.get("/market/?suits=on")) == [hardy.id]
    quotes = [Caller(zoo.owner).read(f"lots/{lot.id}/")["quote"] for lot in (plain, hardy)]
    assert [quote["suits"] for quote in quotes] == [False, True]


def test_prices_and_sales_are_those_of_the_same_coat_and_rating(zoo, owner, stranger):
    buying.buy_now(zoo.pk, offer(stranger, "black", "black", HARDY, price=170).id)
    like_it, plain = offer(stranger, "black", "albino", HARDY), offer(stranger)
    page = text_of(owner.get(f"/lots/{like_it.id}/"))
    assert "stands at $150. 1 was sold lately, for $170." in page
    assert "stands at $50. None has been sold lately." in text_of(owner.get(f"/lots/{plain.id}/"))
    api = Caller(zoo.owner)
    for query, sales in ("coat=black&stars=4", [170]), ("coat=black", []), ("stars=4", []):
        history = api.read(f"market/prices/rabbit/?{query}")
        assert [sale["price"] for sale in history["sales"]] == sales
    assert api.read("market/prices/?coat=rabbit_blue&stars=4") == [
        {"species": "rabbit", "reference": 300, "least": 26, "ceiling": 1500}
    ]
    for route in "?coat=tartan", "duck/?coat=rabbit_blue":
        assert failure(api.get(f"market/prices/{route}"))[0] == 404


@pytest.mark.parametrize(
    ("genome", "favourite", "quoted"),
    [
        (("common", "albino"), False, []),
        (("common", "albino"), True, ["$50"]),
        (("golden", "golden"), False, ["$150"]),
        (("common", "common", HARDY), False, ["$75"]),
    ],
)
def test_a_sale_to_a_lab_first_quotes_what_an_auction_would(zoo, owner, genome, favourite, quoted):
    animal = stud(zoo, *genome, favourite=favourite)
    question = question_on(owner.get(send(owner, f"/animals/{animal.id}/sell/").url))
    assert "A lab will pay $25" in question
    assert re.findall(r"its reference price is (\$\d+)", question) == quoted


def test_more_lots_and_more_mates_add_no_query(zoo, owner, stranger):
    lot, api = offer(stranger, source=Source.BORN), Caller(zoo.owner)
    urls = "/market/?mate=on&suits=on", f"/lots/{lot.id}/", f"/world/?site={stranger.site_id}"

    def counts():
        pages = [len(queries_of(owner, url)) for url in urls]
        return [*pages, len(queries_of(api.client, "/api/v1/market/lots/"))]

    before = counts()
    for _ in range(3):
        offer(stranger, "black", "albino", source=Source.BORN, tested=True)
        stud(zoo, source=Source.BORN)
    assert counts() == before
    assert max(before) <= MOST_QUERIES


def test_labs_and_zones_name_the_coats_of_their_region(zoo, owner):
    """Half of a lab's animals carry it, and it is half of the alleles in the wild."""
    api, content = Caller(zoo.owner), live_content()
    lab, zone = api.read("labs/")[0], next(each for each in api.read("zones/") if each["rescues"])
    [ware, *_], [rescue, *_] = lab["offers"], zone["rescues"]

    [coat] = regional_coats(content, ware["species"], Site.objects.get(pk=lab["id"]).spot)
    assert ware["rare_coats"] == [{"coat": coat, "shown": 0, "carried": 0.5}]
    for url in "/labs/", f"/world/?site={lab['id']}":
        assert f"50% carry “{coat_name(content, coat)}”" in text_of(owner.get(url))

    [coat] = regional_coats(content, rescue["species"], Site.objects.get(pk=zone["id"]).spot)
    assert rescue["rare_coats"] == [{"coat": coat, "shown": 0.25, "carried": 0.5}]
    said = f"{coat_name(content, coat)} Of those rescued, 25% show it and 50% carry it unseen."
    for url in f"/zones/{zone['id']}/", f"/world/?site={zone['id']}":
        assert said in text_of(owner.get(url))
