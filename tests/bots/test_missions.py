"""Bots play contracts, programmes and gifts through the players' operations."""

import pytest

from apps.bots.models import Bot, Strategy
from apps.conservation.models import Programme
from apps.conservation.queries import totals_of
from apps.contracts.models import Contract
from apps.contracts.rules.state import Reward
from apps.game.queries.audit import audit
from apps.prestige.models import Giving
from apps.world.queries import current_tick
from apps.zoo.models import Zoo
from apps.zoo.operations import actions
from tests.support.bots import idle_bot
from tests.support.game import place_starters, run_ticks
from tests.support.missions import give_contract, home_bred, prestige
from tests.support.ranger import coins, republish


@pytest.fixture
def bot(zoo):
    """With as many rabbits as it wants, and no money for more."""
    republish(Strategy, "collector", herd=2)
    bot = idle_bot(near=zoo)
    actions.grant(bot.pk, coins=-coins(bot))
    place_starters(bot)
    return bot


def take_a_turn():
    Bot.objects.update(next_turn=current_tick() + 1)
    run_ticks(1)


@pytest.mark.parametrize(("ticks_left", "released"), [(10_000, 1), (100, 2)])
def test_it_releases_its_spare_young_up_to_its_share_of_the_week(bot, ticks_left, released):
    Programme.objects.update(ends_at=ticks_left)
    for _ in range(3):
        home_bred(bot)
        take_a_turn()

    assert totals_of(1) == (10 * released, released, 1, 1)
    assert (prestige(bot), audit()) == (10, [])


def test_it_answers_a_contract_for_prestige_and_pays_for_none(bot):
    answers = (
        Reward("seized_home", 20, coins=-1),
        Reward("mascot_fee", 8),
        Reward("mascot_gift", 16),
    )
    give_contract(bot, "supply", "rabbit", *answers)
    take_a_turn()
    assert Contract.objects.get().answer == ""

    home_bred(bot)
    take_a_turn()

    assert (Contract.objects.get().answer, prestige(bot)) == ("mascot_gift", 16)


def test_it_gives_only_what_it_will_not_miss(bot):
    take_a_turn()
    assert not Giving.objects.exists()

    Zoo.objects.filter(pk=bot.pk).update(research=1000)
    take_a_turn()

    assert list(Giving.objects.values_list("donations", "studies")) == [(0, 1)]
