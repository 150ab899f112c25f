from urllib.parse import urlencode

from apps.social.queries import search
from tests.support.api import Caller, failure
from tests.support.friends import both_ways_of_blocking, send_into_the_fog
from tests.support.game import new_zoo


def found(api, text):
    return [each["name"] for each in api.read(f"players/?{urlencode({'name': text})}")["results"]]


def test_a_player_is_found_by_any_part_of_either_name(zoo):
    api = Caller(zoo.owner)
    for player, name in {
        "Rosanna": "Le Pré d'Été",
        "Annabel": "100% (wild) [a-z]+",
        "Marie": "Anna",
        "Ánna": "Hill",
        "anna": "Dale",
        "Σοφία": "Việt Hải",
    }.items():
        new_zoo(player, name)

    for text, expected in {
        "anna": ["anna", "Ánna", "Marie", "Annabel", "Rosanna"],
        " ÁNNA ": ["Ánna", "anna", "Marie", "Annabel", "Rosanna"],
        "pre d'ete": ["Rosanna"],
        "ΣΟΦΙ": ["Σοφία"],
        "viet hai": ["Σοφία"],
        # A key spells Marie with rn, and Hill with three l.
        "narie": [],
        "lll": [],
        "% (wild) [a-z]+": ["Annabel"],
    }.items():
        assert found(api, text) == expected, text
    for text in "", " ", ".*", "_", "\\", "\u0301", "a\nb", "\ufdfa" * 150:
        assert found(api, text) == [], text
    for text in "a" * 151, "%00":
        assert failure(api.get(f"players/?name={text}"))[0] == 400


def test_the_answer_is_bounded_and_keeps_the_exact_name(zoo, monkeypatch):
    for player in "leo1", "leo2", "leo3", "leo":
        new_zoo(player)
    monkeypatch.setattr(search, "MOST_FOUND", 2)
    monkeypatch.setattr(search, "_CANDIDATES", 3)
    api = Caller(zoo.owner)

    assert found(api, "LEO") == ["leo", "leo1"]
    assert [api.read(f"players/?name={text}")["more"] for text in ("leo", "leo2")] == [True, False]


def test_the_fog_hides_no_player_and_a_block_does(zoo, stranger):
    api = Caller(zoo.owner)
    send_into_the_fog(stranger)

    assert api.read("players/?name=strang")["results"] == [
        {"name": "stranger", "zoo": stranger.site_id, "zoo_name": "stranger's zoo"}
    ]
    for _ in both_ways_of_blocking(zoo, stranger):
        assert found(api, "stranger") == []
