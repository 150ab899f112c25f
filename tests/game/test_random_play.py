import os
from random import Random

import pytest

from apps.content.queries import live_content
from apps.core.rules.refusals import Refusal
from apps.game.operations.tick import run_tick
from apps.game.queries.audit import audit
from apps.wording import messages
from apps.zoo.models import JournalEntry, LedgerLine, Zoo
from apps.zoo.rules import routine
from apps.zoo.rules.fingerprint import UNSURVEYED
from apps.zoo.rules.messages import LedgerCode
from apps.zoo.wording import tell
from tests.support.random_play import act_at_random, hurried_world, rebalance
from tests.support.state import state_after, stored_state

# For a longer search: BUILAZOO_TEST_SEEDS=50
SEEDS = range(int(os.environ.get("BUILAZOO_TEST_SEEDS", "1")))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_audit_stays_clean_and_a_refusal_changes_no_row(db, seed):
    rng, zoos = Random(seed), hurried_world(players=2)
    state, refused = stored_state(), 0
    for step in range(120):
        outcome = run_tick() if step % 3 == 2 else act_at_random(rng, zoos)
        before, state = state, stored_state()
        if isinstance(outcome, Refusal):
            refused += 1
            assert state == before, messages.explain(outcome)
            assert "{" not in messages.explain(outcome)
        else:
            assert audit() == [], f"after step {step}"
    assert 10 < refused < 70
    assert state["game.Incident"] == []
    content = live_content()
    assert all(tell(entry, content) for entry in JournalEntry.objects.all())
    assert all(LedgerCode.with_code(line.code) for line in LedgerLine.objects.all())


@pytest.mark.parametrize("seed", SEEDS)
def test_forcing_every_zoo_due_changes_nothing(db, monkeypatch, seed):
    *players, absentee = hurried_world(players=3)

    def play():
        rng = Random(seed)
        for tick in range(50):
            act_at_random(rng, [absentee] if tick in (20, 40) else players)
            if tick == 30:
                rebalance(appeal=3, coldest=17, growth_ticks=5, breeding_ticks=9)
            run_tick()

    lazily = state_after(play)
    monkeypatch.setattr(routine, "is_due", lambda *_: True)
    assert state_after(play) == lazily
    assert lazily["game.Incident"] == []
    happened = {entry["code"] for entry in lazily["zoo.JournalEntry"]}
    assert happened >= {"BORN", "GROWN", "DIED", "HOLIDAY_STARTED", "HOLIDAY_ENDED"}


@pytest.mark.parametrize("seed", SEEDS)
def test_surveying_at_every_review_changes_nothing(db, monkeypatch, seed):
    players, surveys, survey = hurried_world(players=2), [], routine.survey
    monkeypatch.setattr(routine, "survey", lambda *given: surveys.append(1) or survey(*given))

    def play():
        rng = Random(seed)
        for tick in range(50):
            act_at_random(rng, players)
            if tick == 30:
                rebalance(appeal=3, coldest=17, growth_ticks=5, breeding_ticks=9)
            run_tick()
        Zoo.objects.update(surveyed=UNSURVEYED)

    lazily, needed = state_after(play), len(surveys)
    monkeypatch.setattr(routine, "fingerprint", lambda *_: UNSURVEYED)
    assert state_after(play) == lazily
    assert len(surveys) - needed > 2 * needed
