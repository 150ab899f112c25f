"""When contracts come, how long they keep, and what they promise."""

import pytest

from apps.content.queries import live_content
from apps.contracts.models import Contract
from apps.contracts.operations import forget_old_contracts, offer_contracts
from apps.contracts.queries import open_contracts
from apps.contracts.rules.content import Answer, ContractKind, answers_to, check_answers
from apps.contracts.rules.offering import ticks_to_next_offers
from apps.contracts.rules.state import FULFILLED_KEPT
from apps.game.operations.starting_over import start_over
from apps.genetics.rules.coats import regional_coats
from apps.notifications.queries import inbox_of
from apps.zoo.models import Zoo
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of
from tests.support.bots import idle_bot
from tests.support.content import fixed_content, starter_content
from tests.support.game import building, give_animal, new_zoo, place_starters, run_ticks
from tests.support.missions import age, give_contract, offers_for
from tests.support.worlds import fixed_world


@pytest.fixture
def hurried(db):
    """Offers come at ticks 2, 26, 50…, and keep for 30."""
    timing = {"first_ticks": 2, "ticks_between": 24, "open_ticks": 30}
    fixed_world(contract_tuning={"default": timing})
    return new_zoo("owner")


def ends_of(zoo):
    return sorted({each.ends_at for each in open_contracts(estate_of(zoo.pk))})


def test_offers_come_on_time_and_lapse(hurried):
    seen = {}
    for tick in range(1, 34):
        run_ticks(1)
        seen[tick] = ends_of(hurried)

    assert [seen[tick] for tick in (1, 2, 25, 26, 31, 32)] == [
        *([], [32], [32]),
        *([32, 56], [32, 56], [56]),
    ]
    assert ticks_to_next_offers(estate_of(hurried.pk).zoo, live_content()) == 50 - 33
    assert [each.code for each in inbox_of(hurried.owner_id)].count("CONTRACTS_OFFERED") == 2


def test_a_holiday_stops_them_and_brings_no_more(hurried):
    run_ticks(2)
    offered = Contract.objects.count()
    actions.set_holiday(hurried.pk, True)
    run_ticks(40)

    assert (ends_of(hurried), Contract.objects.count()) == ([32], offered)


def test_a_repeated_tick_and_a_fresh_start_draw_nothing_again(hurried):
    run_ticks(2)
    offered = Contract.objects.count()
    offer_contracts([hurried.pk], 2)
    start_over(hurried.pk)
    offer_contracts([hurried.pk], 2)

    assert offered == Contract.objects.count() > 0
    assert ends_of(hurried) == []


def test_only_what_the_zoo_can_do_is_asked(zoo, stranger):
    """A supply takes a pair, and an expedition a ranger."""
    bot = idle_bot(near=zoo)
    give_animal(zoo, "rabbit", at=(3, 2))
    for each in stranger, bot:
        place_starters(each)
    run_ticks(2)

    assert offers_for(zoo).keys() == {"seized", "notebook"}
    assert offers_for(stranger).keys() == {"seized", "notebook", "mascot"}
    assert offers_for(bot).keys() == {"seized", "mascot"}


@pytest.mark.parametrize(("takings", "asked"), [(0, False), (10, True)])
def test_a_zoo_that_cannot_feed_its_pair_is_asked_for_no_baby(zoo, takings, asked):
    place_starters(zoo)
    Zoo.objects.update(coins=0, hourly_takings=takings)
    assert ("mascot" in offers_for(zoo)) == asked


def test_rewards_follow_the_zoo(zoo):
    place_starters(zoo)
    actions.grant(zoo.pk, coins=10**7)
    for _ in range(2):
        actions.upgrade(zoo.pk, building(zoo, "research").id)
    Zoo.objects.update(hourly_takings=1234)

    offers = offers_for(zoo)

    fee, gift = offers["mascot"].offers
    # Level 3 adds a half. Ten ticks of takings are 12,340.
    assert (gift["prestige"], fee["prestige"], fee["coins"]) == (24, 12, 12_000)
    assert offers["seized"].offers[0]["coins"] == -2400
    bloodline = offers["notebook"].offers[0]
    assert bloodline["species"] == "rabbit"
    assert bloodline["coat"] not in ("", *regional_coats(live_content(), "rabbit", zoo.site.spot))


def test_pruning_keeps_the_open_ones_and_the_last_fulfilled(zoo):
    for _ in range(FULFILLED_KEPT + 2):
        give_contract(zoo)
    Contract.objects.update(answer="mascot_gift")
    give_contract(zoo)
    age(zoo, 101)
    still_open = give_contract(zoo)

    forget_old_contracts([zoo.pk])

    assert Contract.objects.count() == FULFILLED_KEPT + 1
    assert list(Contract.objects.filter(answer="")) == [still_open]


def test_the_starter_has_twelve_kinds_from_both_patrons_and_real_choices():
    content = starter_content()
    kinds = content.offered(ContractKind)

    assert len({kind.task for kind in kinds}) >= 12
    assert {kind.patron for kind in kinds} == {"mayor", "technician"}
    for kind in kinds:
        gains = [
            (
                a.prestige,
                a.relation,
                a.takings_ticks,
                a.research_ticks,
                bool(a.decoration),
                a.gift != "none",
            )
            for a in answers_to(content, kind.key)
        ]
        if len(gains) == 2:
            assert any(map(lambda a, b: a > b, *gains)), kind.key
            assert any(map(lambda a, b: a < b, *gains)), kind.key


@pytest.mark.parametrize(
    ("answers", "table", "field"),
    [
        ({"seized_keep": {"takings_ticks": -1}}, ContractKind.table, "task"),
        ({"notebook_follow": {"relation": 5}}, Answer.table, "relation"),
    ],
)
def test_answers_that_could_not_work_are_refused(answers, table, field):
    [problem] = check_answers(fixed_content(contract_answers=answers))
    assert (problem.table, problem.field) == (table, field)
