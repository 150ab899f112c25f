"""The first hour, on the shipped content, for a player who follows the objectives."""

import pytest

from apps.content.queries import live_content
from apps.game.operations.setup import set_up
from apps.game.operations.tick import run_tick
from apps.game.queries.audit import audit
from apps.simulation.pacing import targets
from apps.simulation.pacing.first_hour import play_first_hour
from apps.simulation.pacing.run import first_player, newcomer
from apps.trade.models import Lot
from apps.trade.rules.lots import Status


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_first_hour_keeps_its_pace_and_the_market_is_never_empty(db, seed):
    set_up(seed)
    player, on_offer = newcomer(live_content()), []

    def tick_and_look_at_the_market():
        on_offer.append(Lot.objects.filter(status=Status.OPEN, seller__owner=None).count())
        return run_tick()

    hour = play_first_hour(player, 0, tick_and_look_at_the_market)

    assert [row for row in targets.first_hour(hour.figures()) if not row.holds] == []
    assert all(on_offer), on_offer
    assert audit() == []


def test_a_spare_rescue_does_not_put_off_the_first_sale(db):
    set_up(18)
    player = first_player(live_content())
    hour = play_first_hour(player, 0, run_tick)
    assert Lot.objects.filter(seller=player.zoo_id).earliest("pk").opened_at < hour.firsts["birth"]
    assert hour.firsts["sale"] <= 90
