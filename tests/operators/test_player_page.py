"""One page for each player."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from apps.operators.admin.player_lists import AD_STATES, LOT_STATES, WHEREABOUTS
from apps.operators.admin.players import ROWS_A_PAGE
from apps.operators.queries.players import zoos_named
from apps.social.models import Mute
from apps.social.operations.reports import file_report
from apps.trade.operations.buying import place_bid
from apps.trade.rules.ads import AdStatus
from apps.trade.rules.lots import Status
from apps.zoo.models import Animal, Zoo
from apps.zoo.operations.actions import grant
from apps.zoo.rules.state import Whereabouts
from tests.support.friends import befriend
from tests.support.game import new_zoo
from tests.support.market import expire_at, make_a_trader, put_up
from tests.support.operators import run
from tests.support.texts import write

FIND = "/admin/players/"


def page_of(zoo):
    return f"{FIND}{zoo.pk}/"


def listed(client, zoo, key, **query):
    """Each row's texts, without its date."""
    [page] = [p for p in client.get(page_of(zoo), query).context["pages"] if p.listing.key == key]
    return [[cell.text for cell in row[1:]] for row in page.rows]


def trade(seller, buyer):
    lot = put_up(seller, reserve=40)
    place_bid(buyer.pk, lot.id, 45)
    expire_at(lot.ends_at)


@pytest.fixture
def traders(zoo, stranger):
    make_a_trader(zoo)
    make_a_trader(stranger)


def test_a_player_is_found_by_any_part_of_either_name(operator):
    etang, other = new_zoo("Zoé", "Parc de l'Étang"), new_zoo("Zoéline", "Lakeside")
    for text in "l'ÉTANG", "parc de":
        assert operator.get(FIND, {"q": text}).url == page_of(etang)
    assert operator.get(FIND, {"q": "ZOÉ"}).context["found"] == [etang, other]
    for text in "nobody", "%", "\0", "x" * 500:
        assert "No player or zoo has such a name." in operator.get(FIND, {"q": text}).text


def test_a_zoo_is_still_found_by_the_name_that_an_operator_took_from_it(operator):
    zoo = new_zoo("Zoé", "Rude Park")
    run("rename_zoo", "Zoé", "Quiet Meadows")
    assert operator.get(FIND, {"q": "rude park"}).url == page_of(zoo)


def test_a_sale_is_told_from_both_sides_in_words(operator, zoo, stranger, traders):
    trade(zoo, stranger)
    assert listed(operator, zoo, "lots") == [["Rabbit", "$40", "Sold"]]
    assert listed(operator, zoo, "trades") == [["Rabbit", "Sold to stranger's zoo", "$40"]]
    assert ["Sales at auction", "$40"] in listed(operator, zoo, "ledger")
    assert listed(operator, stranger, "bids") == [["Rabbit", "owner's zoo", "$45", "Won, at $40"]]
    assert listed(operator, stranger, "trades") == [["Rabbit", "Bought from owner's zoo", "$40"]]
    affairs = operator.get(page_of(stranger)).text.partition('class="affairs"')[2]
    links = set(re.findall(r'href="(/admin/[^"]+)"', affairs))
    assert page_of(zoo) in links
    assert {operator.get(link).status_code for link in links} == {200}


def test_a_death_is_given_with_its_cause(operator, zoo):
    animal = Animal.objects.filter(zoo=zoo).first()
    Animal.objects.filter(pk=animal.pk).update(state="dead", death_cause="hunger")
    assert listed(operator, zoo, "gone") == [[animal.name, "Rabbit", "It died: hunger."]]


def test_every_state_has_its_words():
    assert {*WHEREABOUTS, Whereabouts.DEAD} == set(Whereabouts)
    assert (set(LOT_STATES), set(AD_STATES)) == (set(Status), set(AdStatus))


def test_it_keeps_messages_genes_reserves_and_leading_bids_secret(operator, zoo, stranger, traders):
    def shown():
        pages = (operator.get(page_of(each)).text for each in (zoo, stranger))
        return re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", "".join(pages))

    place_bid(stranger.pk, put_up(zoo, reserve=143).id, 137)
    before = shown()
    assert "$143" not in before
    assert "$137" not in before
    befriend(zoo, stranger)
    write(zoo, stranger, "Between us")
    Animal.objects.update(carried="albino", genes="2" * 18)
    assert shown() == before


def test_reports_and_past_actions_are_this_players_own(operator, zoo, stranger):
    report = file_report(stranger.pk, "player", zoo.site_id)
    run("grant", "owner", "--coins", "5")
    run("mute", "stranger", "Spam")
    for each in zoo, stranger:
        assert listed(operator, each, "reports") == [
            [f"Report {report.pk}", "owner's zoo", "stranger's zoo", "Waiting"]
        ]
    [(action, _)] = listed(operator, zoo, "actions")
    assert action == "Granted owner $5 and 0 research points."


def test_orders_act_on_the_player_of_the_page(operator, zoo, stranger):
    def order(action, **fields):
        sent = {"action": action, "name": "stranger", **fields}
        return operator.post(page_of(zoo), sent, follow=True)

    refused = order("mute", hours=0, reason="Kept as typed")
    assert (Mute.objects.count(), "Kept as typed" in refused.text) == (0, True)
    order("mute", hours=2, reason="Spam")
    assert Mute.objects.get().zoo == zoo
    assert 'value="reinstate"' in order("suspend", reason="Cheating").text
    order("rename_zoo", new_name="Meadow")
    assert str(Zoo.objects.get(pk=zoo.pk)) == "Meadow (owner)"
    assert len(listed(operator, zoo, "actions")) == 3
    assert order("pause").status_code == 404


def test_a_bot_has_a_page_and_takes_no_order(operator, zoo):
    Zoo.objects.filter(pk=zoo.pk).update(owner=None)
    page = operator.post(page_of(zoo), {"action": "suspend", "reason": "None"})
    assert (page.status_code, 'name="action"' in page.text) == (200, False)


def test_long_lists_are_paged_and_cost_no_more_queries(operator, zoo, stranger, traders):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            operator.get(page_of(zoo))
        return len(captured)

    trade(zoo, stranger)
    queries()
    few = queries()
    for _ in range(2):
        trade(zoo, stranger)
        trade(stranger, zoo)
    for coins in range(1, ROWS_A_PAGE + 2):
        grant(zoo.pk, coins)
    assert queries() == few
    assert len(listed(operator, zoo, "ledger", ledger="nonsense")) == ROWS_A_PAGE
    assert listed(operator, zoo, "ledger", ledger=2)[0][1] == "$1"


@pytest.mark.storage
@pytest.mark.parametrize(("typed", "count"), [("etang", 1), ("l'ÉTAN", 1), ("e.ang", 0), ("(", 0)])
def test_a_name_is_found_with_or_without_its_accents(world, typed, count):
    new_zoo("ada", "Zoo de l'Étang")
    assert zoos_named(typed).count() == count
