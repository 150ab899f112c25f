import html
import re

from apps.game.rules.journal import TOPICS, Heading, Topic, grouped
from apps.zoo.models import JournalEntry
from tests.support.api import Caller
from tests.support.pages import text_of


def write(zoo, code, count=1, **params):
    JournalEntry.objects.bulk_create(
        JournalEntry(
            zoo=zoo, tick=0, code=code, params={"name": f"N{n}", "species": "rabbit", **params}
        )
        for n in range(count)
    )


def test_routine_is_grouped_by_topic_and_by_ten_days():
    lines = [(240, "BORN"), (239, "BORN"), (9, "DIED"), (8, "CITY_EVENT"), (7, "GROWN")]
    lines += [(6, "RARE_BIRTH"), (5, "CITY_STRIKE"), (0, "BORN")]
    headings = [Heading(8 - at, *line) for at, line in enumerate(lines)]

    groups = [[line.id for line in group] for group in grouped(headings)]

    assert groups == [[8], [7, 4, 1], [6], [5], [3], [2]]


def test_births_bury_nothing_and_can_all_be_read(zoo, owner):
    write(zoo, "LOT_SOLD", coins=50)
    write(zoo, "BORN", 100)

    page = owner.get("/journal/")

    assert "Births and the nursery (100)" in text_of(page)
    assert "You sold N0 (Rabbit) at auction for $50." in text_of(page)
    assert re.findall(r"N(\d+) \(Rabbit\) was born", page.text) == ["99", "98", "97", "96", "95"]
    earlier = html.unescape(re.search(r'href="([^"]*until=\d+)"', page.text)[1])
    assert "Journal N94 (Rabbit) was born" in text_of(owner.get(earlier))
    assert "N0 (Rabbit) was born" in text_of(owner.get(f"{earlier}&page=4"))


def test_each_line_is_under_one_topic_on_the_page_and_in_the_api(zoo, owner):
    for code in "BORN", "DIED", "LOT_SOLD", "SOLD_BY_ORDER", "CITY_REBUILT", "RESCUED":
        write(zoo, code, coins=5, cause="hunger", site="Ely")
    write(zoo, "DONATED", coins=5, points=1)
    api, found = Caller(zoo.owner), {}

    for key, topic in TOPICS.items():
        lines = api.read(f"journal/?topic={key}")["results"]
        found[key] = [line["code"] for line in lines]
        assert topic is Topic.HIGHLIGHTS or {line["topic"] for line in lines} == {key}
        shown = re.findall(r'id="line-(\d+)"', owner.get(f"/journal/?topic={key}").text)
        assert shown == [str(line["id"]) for line in lines]

    assert found == {
        "highlights": ["DONATED", "RESCUED", "LOT_SOLD", "DIED", "SHELTER_PAIR", "FOUNDED"],
        "births": ["BORN"],
        "dangers": ["DIED"],
        "trade": ["LOT_SOLD"],
        "keepers": ["SOLD_BY_ORDER"],
        "cities": ["CITY_REBUILT"],
        "ranger": ["RESCUED"],
        "missions": ["DONATED"],
        "zoo": ["SHELTER_PAIR", "FOUNDED"],
    }
    assert api.get("journal/?topic=gossip").status_code == 400
    assert "opened its gates" in text_of(owner.get("/journal/?topic=gossip&until=x"))
