from apps.accounts.operations import api_token
from apps.content.queries import live_content
from apps.game.operations.auctions import expire_auctions
from apps.game.operations.tick import run_tick
from apps.game.queries.audit import audit
from apps.objectives.models import ClaimedObjective
from apps.objectives.rules.chain import Objective
from apps.world.queries import current_tick
from docs.players import example_client
from tests.support.game import new_zoo

# The pace that the game promises for a first sale.
MOST_TICKS = 90


def test_the_example_client_plays_to_the_first_sale(live_server, starter_world, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    zoo = new_zoo("ada")

    def let_a_tick_pass(seconds):
        assert current_tick() < MOST_TICKS
        run_tick()
        expire_auctions()

    example_client.play(example_client.Api(live_server.url, api_token(zoo.owner)), let_a_tick_pass)

    chain = [each.key for each in sorted(live_content().offered(Objective), key=lambda o: o.order)]
    expected = chain[: chain.index(example_client.LAST_OBJECTIVE) + 1]
    assert set(ClaimedObjective.objects.values_list("key", flat=True)) == set(expected)
    assert not zoo.animals.filter(state="dead").exists()
    assert audit() == []
