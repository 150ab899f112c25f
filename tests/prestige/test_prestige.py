"""Ranks are at 0, 20 and 80. Donations triple from $100, and studies double from 10 points."""

import io
import json
from functools import partial

import pytest

from apps.content.queries import live_content
from apps.game.operations.account_deletion import erase_account
from apps.game.operations.starting_over import start_over
from apps.game.queries.audit import audit
from apps.prestige.operations import donate, publish_study
from apps.prestige.queries import giving_of
from apps.prestige.rules.giving import next_donation
from apps.prestige.rules.messages import PrestigeEvent, PrestigeReason
from apps.prestige.rules.ranks import honour
from apps.saves.exporting import export_save
from apps.saves.importing import import_save
from apps.saves.reading import read_save
from apps.zoo.models import Zoo
from apps.zoo.operations import actions
from apps.zoo.rules.habitats import decorating
from apps.zoo.rules.messages import ZooEvent
from tests.support.missions import prestige
from tests.support.races import race
from tests.support.ranger import coins, refused
from tests.support.sandbox import Sandbox


def test_a_title_is_announced_once_and_a_monument_comes_with_its_prestige():
    box = Sandbox(decorations={"statue": {"research_points": 0, "prestige": 80}})
    box.zoo.research = 10**6
    for points in 19, 1, 59:
        box.ask(honour, points, PrestigeReason.STUDY)
    assert box.refusal(decorating.plan_unlocking, "statue") == "NEEDS_PRESTIGE"
    assert box.refusal(decorating.plan_decoration, "statue", 3, 3) == "NEEDS_PRESTIGE"

    box.ask(honour, 1, PrestigeReason.STUDY)

    assert box.journal(PrestigeEvent.RANK_REACHED) == [
        f"Your prestige earns you a new title: {title}." for title in ("Guide", "Naturalist")
    ]
    assert len(box.journal(ZooEvent.DECORATION_UNLOCKED)) == 1
    assert box.act(decorating.plan_decoration, "statue", 3, 3).kind == "statue"


def test_research_cannot_unlock_a_prize():
    box = Sandbox(decorations={"statue": {"research_points": 0, "prize": True}})
    assert box.refusal(decorating.plan_unlocking, "statue") == "NOT_WON_YET"

    decorating.unlock(box.estate, "statue")

    assert box.act(decorating.plan_decoration, "statue", 3, 3).kind == "statue"


def test_each_gift_of_a_week_costs_more(zoo):
    actions.grant(zoo.pk, coins=1300 - coins(zoo), research=30)

    assert [donate(zoo.pk).coins for _ in range(3)] == [100, 300, 900]
    assert [publish_study(zoo.pk).points for _ in range(2)] == [10, 20]

    assert prestige(zoo) == 3 * 5 + 2 * 4
    assert refused(donate, zoo.pk) == "NOT_ENOUGH_COINS"
    assert refused(publish_study, zoo.pk) == "NOT_ENOUGH_RESEARCH"
    assert audit() == []


def test_only_a_new_week_brings_the_price_down(zoo):
    def price_at(tick):
        return next_donation(live_content(), giving_of(zoo.pk, live_content(), tick)).coins

    donate(zoo.pk)
    start_over(zoo.pk)

    assert (price_at(10_079), price_at(10_080)) == (300, 100)


def test_a_save_carries_it_and_the_bot_that_takes_over_has_none(zoo, stranger):
    donate(zoo.pk)
    text = json.dumps(export_save(zoo.pk)).encode()

    import_save(stranger.pk, read_save(io.BytesIO(text), live_content())[0])
    erase_account(zoo.owner)

    assert (prestige(stranger), prestige(zoo), audit()) == (5, 0, [])


def test_audit_finds_prestige_from_nowhere(zoo):
    Zoo.objects.update(prestige=7)
    assert audit() == [f"Zoo {zoo.pk} holds 7 prestige, but its ledger gives 0."]


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_two_donations_at_once_pay_two_prices(zoo):
    assert {each.coins for each in race(*[partial(donate, zoo.pk)] * 2)} == {100, 300}
