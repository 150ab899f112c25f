import math

from apps.bots.models import Bot
from apps.game.operations.setup import set_up
from apps.game.operations.tick import run_tick
from apps.game.queries.audit import audit
from apps.zoo.models import Zoo
from apps.zoo.operations import actions
from tests.support.content import fixed_tables
from tests.support.game import new_zoo
from tests.support.market import skip_to


def running_neighbours(zoo):
    others = Zoo.objects.filter(on_holiday=False).exclude(pk=zoo.pk).select_related("site")
    return sum(math.dist(zoo.site.spot, other.site.spot) <= 500 for other in others)


def test_every_player_has_eight_running_neighbours_and_again_after_some_leave(db):
    set_up(1, fixed_tables(bot_tuning={"default": {"neighbours": 8}}))
    players = []
    for number in range(12):
        players.append(new_zoo(f"player{number}"))
        assert running_neighbours(players[-1]) >= 8
    assert len(set(Bot.objects.values_list("strategy"))) == 3

    Bot.objects.update(next_turn=10**6)
    stayer = min(players, key=running_neighbours)
    for zoo in set(players) - {stayer}:
        actions.set_holiday(zoo.pk, True)
    assert running_neighbours(stayer) < 8
    skip_to(47 - stayer.serial)
    run_tick()
    assert (running_neighbours(stayer), audit()) == (8, [])
