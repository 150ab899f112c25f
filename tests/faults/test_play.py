"""`play` killed, on whichever database the tests run on."""

import signal

from apps.benchmarks.processes import kill
from apps.world.queries import current_tick
from apps.zoo.models import Zoo
from tests.support.races import wait_until
from tests.support.stack import assert_nothing_was_lost, see_ticks


def in_mid_tick():
    return Zoo.objects.values("clock").distinct().count() > 1


def test_play_killed_in_mid_tick_takes_it_up_when_started_again(stack, players):
    # Longer than the test's patience: the new process must not wait for the old one's lease.
    stack.variables |= {"BUILAZOO_BATCH_SIZE": "1", "BUILAZOO_LEASE_SECONDS": "600"}
    play = stack.play()

    def caught():
        if not in_mid_tick():
            return False
        play.send_signal(signal.SIGSTOP)
        return in_mid_tick() or play.send_signal(signal.SIGCONT)

    wait_until(caught)
    kill(play)
    assert Zoo.objects.filter(clock=current_tick() + 1).exists()

    stack.play()
    see_ticks(2)
    assert_nothing_was_lost()
