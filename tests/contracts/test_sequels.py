"""Paying for a seized animal's journey leads to the mascot's letter, which is never drawn."""

import pytest

from apps.contracts.models import Contract
from apps.contracts.operations import answer_contract, forget_old_contracts
from apps.contracts.rules.content import Answer, ContractKind, check_answers
from apps.zoo.operations import actions
from tests.support.content import fixed_content, starter_content
from tests.support.game import new_zoo, place_starters, run_ticks
from tests.support.worlds import fixed_world

BETWEEN = 24


def zoo_with_letters(offers=3, **contracts):
    """Its first letters have come. Each keeps until the third offer after it."""
    timing = {"first_ticks": 2, "ticks_between": BETWEEN, "open_ticks": 3 * BETWEEN}
    fixed_world(
        contract_tuning={"default": timing | {"offers": offers}},
        contracts={"mascot": {"weight": 0, "task": "decide"}} | contracts,
        contract_answers={"seized_home": {"sequel": "mascot"}},
    )
    place_starters(zoo := new_zoo("owner"))
    actions.grant(zoo.pk, coins=1000)
    run_ticks(2)
    return zoo


def sequels():
    return list(Contract.objects.filter(kind="mascot").values_list("offered_at", "slot", "site"))


@pytest.mark.parametrize(("wait", "comes_at"), [(0, 26), (3 * BETWEEN - 1, 74)])
def test_a_sequel_leads_the_next_letters_from_the_same_patron_and_comes_once(db, wait, comes_at):
    zoo = zoo_with_letters()
    first = Contract.objects.get(kind="seized")
    run_ticks(wait)
    answer_contract(zoo.pk, first.pk, "seized_home")

    for _ in range(3):
        forget_old_contracts([zoo.pk])
        run_ticks(BETWEEN)

    assert sequels() == [(comes_at, 0, first.site_id)]


def test_the_other_answer_leads_to_nothing(db):
    zoo = zoo_with_letters()
    answer_contract(zoo.pk, Contract.objects.get(kind="seized").pk, "seized_keep")
    run_ticks(BETWEEN)
    assert sequels() == []


def test_a_sequel_that_the_zoo_cannot_meet_does_not_come(db):
    zoo = zoo_with_letters(mascot={"weight": 0, "task": "inspection", "amount": 50})
    answer_contract(zoo.pk, Contract.objects.get(kind="seized").pk, "seized_home")
    run_ticks(BETWEEN)
    assert sequels() == []


def test_a_letter_that_was_just_answered_gives_way_to_another(db):
    zoo = zoo_with_letters(
        offers=1, notebook={"task": "decide", "weight": 1}, seized={"weight": 10**6}
    )
    answer_contract(zoo.pk, Contract.objects.get(kind="seized").pk, "seized_keep")
    run_ticks(BETWEEN)
    assert Contract.objects.latest("pk").kind == "notebook"


def test_a_sequel_from_another_kind_of_patron_is_refused():
    [problem] = check_answers(
        fixed_content(contract_answers={"seized_home": {"sequel": "notebook"}})
    )
    assert (problem.key, problem.field) == ("seized_home", "sequel")


def test_every_starter_letter_can_come_and_every_answer_has_a_reply():
    content = starter_content()
    answers = content.offered(Answer)
    never_drawn = {kind.key for kind in content.offered(ContractKind) if not kind.weight}

    assert never_drawn == {each.sequel for each in answers if each.sequel}
    assert all(each.reply.en and each.reply.fr for each in answers)
