import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from apps.simulation.scratch import PACK_VARIABLE
from apps.zoo.models import Species, StartTuning
from apps.zoo.rules.content import Cause
from tests.support.content import FIXED
from tests.support.state import stored_state


def simulate(*options):
    call_command("simulate", "--ticks=36", "--zoos=3", *options, stdout=(out := StringIO()))
    return out.getvalue()


def test_a_seed_gives_the_same_figures_and_the_real_database_is_untouched(zoo):
    StartTuning.objects.update(coins=9000)
    before = stored_state()
    printed = simulate("--seed=5", "--json")
    assert simulate("--seed=5", "--json") == printed
    assert stored_state() == before

    results = json.loads(printed)
    assert (results["ticks"], results["births"], results["audit_ok"]) == (36, 3, True)
    assert results["deaths"] == dict.fromkeys(Cause, 0)
    assert results["sales"] == sum(results["sales_by_period"])
    # The published purse, not the draft's, and two rabbits.
    assert [each["starting_worth"] for each in results["strategies"].values()] == [700] * 3
    assert all(each["worth"] > 700 for each in results["strategies"].values())


def test_the_draft_can_be_played_and_summed_up_in_words(world, monkeypatch):
    # As in production, where the site's address goes without saying.
    monkeypatch.setenv("EMAIL_URL", "dummymail://")
    StartTuning.objects.update(first_birth_ticks=1)
    assert simulate("--draft", "--ticks=2").splitlines()[:3] == [
        "3 zoos, 2 ticks: 3 births, 0 sales.",
        "Deaths: none.",
        "The audit is clean.",
    ]


def test_a_faulty_draft_and_a_database_in_use_are_refused(world, monkeypatch):
    Species.objects.filter(key="rabbit").update(coldest=99)
    with pytest.raises(CommandError, match="rabbit"):
        simulate("--draft")
    monkeypatch.setenv(PACK_VARIABLE, str(FIXED))
    with pytest.raises(CommandError, match="this database is in use"):
        simulate()
