"""Answering a contract: what it takes, what it pays, and that it pays once."""

from functools import partial

import pytest

from apps.cities.models import CityRelations
from apps.cities.operations.deals import buy_food, start_campaign
from apps.contracts.models import Contract
from apps.contracts.operations import answer_contract
from apps.contracts.rules.state import Reward
from apps.core.rules.refusals import NotFound
from apps.expeditions import operations as expeditions
from apps.game.operations.starting_over import start_over
from apps.game.queries.audit import audit
from apps.trade.operations.buying import buy_now
from apps.zoo.models import Animal, Zoo
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from apps.zoo.rules.state import Source
from tests.support.game import give_animal, run_ticks
from tests.support.market import put_up
from tests.support.missions import age, give_contract, home_bred, offers_for, prestige
from tests.support.races import race, tally
from tests.support.ranger import clear_zone, coins, refused, set_out, zones_of

GIFT, FEE = "mascot_gift", "mascot_fee"


def test_an_answer_takes_the_animal_and_pays_its_own_reward_once(zoo):
    contract, first, second = give_contract(zoo), home_bred(zoo), home_bred(zoo)
    held = coins(zoo)

    answer_contract(zoo.pk, contract.pk, FEE, first.id)

    assert (prestige(zoo), coins(zoo)) == (8, held + 90)
    assert Animal.objects.get(pk=first.id).state == "released"
    assert refused(answer_contract, zoo.pk, contract.pk, GIFT, second.id) == "CONTRACT_CLOSED"
    assert audit() == []


def test_what_cannot_answer_it(zoo, stranger):
    contract, fine = give_contract(zoo, stars=3), home_bred(zoo)
    answer = partial(refused, answer_contract, zoo.pk, contract.pk)
    weak = home_bred(zoo)
    Animal.objects.filter(pk=weak.id).update(stars=2)

    assert answer(GIFT) == "ANIMAL_NEEDED"
    assert answer("seized_keep", fine.id) == "UNKNOWN_ANSWER"
    assert answer(GIFT, weak.id) == answer(GIFT, home_bred(zoo, "duck").id) == "NOT_AS_ASKED"
    with pytest.raises(NotFound):
        answer_contract(stranger.pk, contract.pk, GIFT, home_bred(stranger).id)
    age(zoo, 100)
    assert answer(GIFT, fine.id) == "CONTRACT_CLOSED"


def test_no_animal_that_was_bought_or_rescued_will_do(zoo, stranger):
    """Not even one that a second account has bred."""
    contract, lot = give_contract(zoo), put_up(stranger, buy_now=60)
    Animal.objects.filter(pk=lot.animal_id).update(origin=f"zoo {stranger.serial}")
    buy_now(zoo.pk, lot.id)
    others = [give_animal(zoo, "rabbit", source=each).id for each in (Source.LAB, Source.RESCUE)]

    for animal_id in (lot.animal_id, *others):
        assert refused(answer_contract, zoo.pk, contract.pk, GIFT, animal_id) == "NOT_BRED_HERE"


def test_relation_twins_a_city_and_then_gives_way_to_prestige(zoo):
    first, second = give_contract(zoo), give_contract(zoo)
    CityRelations.objects.filter(zoo=zoo).update(relations={first.site_id: 80})

    answer_contract(zoo.pk, first.pk, GIFT, home_bred(zoo).id)
    assert CityRelations.objects.get(zoo=zoo).twins == [first.site_id]
    answer_contract(zoo.pk, second.pk, GIFT, home_bred(zoo).id)

    assert prestige(zoo) == 16 + 16 + 3


def test_a_decoration_is_unlocked_and_then_gives_way_to_prestige(zoo):
    for _ in range(2):
        contract = give_contract(zoo, "decide", "", Reward(GIFT, 5, decoration="statue"))
        answer_contract(zoo.pk, contract.pk, GIFT)

    assert estate_of(zoo.pk).zoo.unlocked_decorations == ["statue"]
    assert prestige(zoo) == 5 + 5 + 3


def test_a_bloodline_comes_by_truck_tested_and_as_outside_blood(zoo):
    reward = Reward(GIFT, 5, gift="bloodline", species="fox", coat="albino")
    answer_contract(zoo.pk, give_contract(zoo, "decide", "", reward).pk, GIFT)

    fox = estate_of(zoo.pk).animals[-1]
    assert (fox.species, fox.state, fox.coat) == ("fox", "transit", "common")
    assert (fox.known.rare_alleles, fox.outside_blood) == ({"albino"}, True)
    assert audit() == []


def test_an_answer_that_costs_too_much_changes_nothing(zoo):
    contract = give_contract(zoo, "decide", "", Reward(GIFT, 5, coins=-coins(zoo) - 1))
    assert refused(answer_contract, zoo.pk, contract.pk, GIFT) == "NOT_ENOUGH_COINS"


def test_food_and_research_are_handed_over(zoo):
    food, study = (give_contract(zoo, task, "", target=30) for task in ("food_aid", "research"))
    for each in food, study:
        assert refused(answer_contract, zoo.pk, each.pk, GIFT) == "CONTRACT_NOT_MET"
    buy_food(zoo.pk, food.site_id, 35)
    actions.grant(zoo.pk, research=32)

    for each in food, study:
        answer_contract(zoo.pk, each.pk, GIFT)

    left = estate_of(zoo.pk).zoo
    assert (left.food_stock, left.research) == (5, 2)


def test_a_campaign_counts_in_the_mayors_own_city(zoo):
    contract = give_contract(zoo, "campaign", "")
    actions.grant(zoo.pk, coins=10_000)
    assert refused(answer_contract, zoo.pk, contract.pk, GIFT) == "CONTRACT_NOT_MET"

    start_campaign(zoo.pk, contract.site_id, "billboards")

    assert answer_contract(zoo.pk, contract.pk, GIFT).reward.prestige == 16


def test_a_zone_counts_once_it_is_cleared_after_the_offer(zoo):
    first, other = zones_of(zoo)[:2]
    clear_zone(zoo)
    contract, elsewhere = (give_contract(zoo, "expedition", "", zone_id=z) for z in (first, other))
    set_out(zoo)
    expeditions.auto_resolve(zoo.pk)
    expeditions.go_home(zoo.pk)
    assert refused(answer_contract, zoo.pk, contract.pk, GIFT) == "CONTRACT_NOT_MET"

    assert clear_zone(zoo).stage == "cleared"
    set_out(zoo)

    assert answer_contract(zoo.pk, contract.pk, GIFT).reward.prestige == 16
    assert refused(answer_contract, zoo.pk, elsewhere.pk, GIFT) == "CONTRACT_NOT_MET"


def test_starting_over_keeps_prestige_and_withdraws_what_was_promised_to_the_old_zoo(zoo):
    answer_contract(zoo.pk, give_contract(zoo, "decide", "").pk, GIFT)
    rich = give_contract(zoo, "decide", "", Reward(GIFT, 5, coins=10**6))

    start_over(zoo.pk)

    assert prestige(zoo) == 16
    assert refused(answer_contract, zoo.pk, rich.pk, GIFT) == "CONTRACT_CLOSED"
    assert audit() == []


def test_a_newcomer_is_given_nothing_above_its_own_research(zoo):
    """A rich neighbour's research unlocks levels for it."""
    Zoo.objects.update(unlocked_level=7)
    given = set()
    for _ in range(12):
        run_ticks(1)
        given |= {offer["species"] for offer in offers_for(zoo)["seized"].offers}

    assert given == {"", "duck", "rabbit"}


def test_audit_finds_a_contract_that_was_never_paid(zoo):
    Contract.objects.filter(pk=give_contract(zoo).pk).update(answer=GIFT)
    assert audit() == [f"Zoo {zoo.pk} is owed 16 prestige for a contract."]


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_two_answers_at_once_pay_one_reward(zoo):
    contract, held = give_contract(zoo), coins(zoo)
    answers = [
        partial(answer_contract, zoo.pk, contract.pk, key, home_bred(zoo).id) for key in (GIFT, FEE)
    ]

    assert tally(race(*answers)) == {"done": 1, "CONTRACT_CLOSED": 1}
    assert (prestige(zoo), coins(zoo) - held) in [(16, 0), (8, 90)]
    assert Animal.objects.filter(state="released").count() == 1
    assert audit() == []


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_one_animal_answers_one_contract(zoo):
    animal = home_bred(zoo)
    answers = [
        partial(answer_contract, zoo.pk, give_contract(zoo).pk, GIFT, animal.id) for _ in range(2)
    ]

    assert tally(race(*answers)) == {"done": 1, "NOT_FOUND": 1}
    assert prestige(zoo) == 16
