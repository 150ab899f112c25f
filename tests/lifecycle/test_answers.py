"""What a table answers is what happens to it, and a neighbour's rows are left alone."""

import io
import json

import pytest
from django.db import models
from django.utils import timezone

from apps.accounts.models import User
from apps.accounts.operations import api_token
from apps.content.queries import live_content
from apps.game.operations.account_deletion import erase_account
from apps.game.operations.bot_zoos import hand_to_a_new_bot
from apps.game.operations.starting_over import start_over
from apps.lifecycle import registry
from apps.lifecycle.answers import IN_THE_SAVE, Delete, Keep, LeaveOut, Listed, NoRows
from apps.lifecycle.steps import Pruning, Step
from apps.lifecycle.tables import AccountTables
from apps.saves.download import personal_data
from apps.saves.exporting import export_save
from apps.saves.importing import import_save
from apps.saves.reading import read_save
from apps.shops.operations import open_shop
from apps.trade.operations.buying import buy_now
from apps.zoo.models import JournalEntry, Zoo
from apps.zoo.operations.habitats import decorate
from apps.zoo.operations.store import editing
from tests.support.accounts import logs_in
from tests.support.game import new_zoo, place_starters
from tests.support.market import put_up
from tests.support.ranger import give_item, give_supplies, set_out, zones_of

FILLERS = {
    models.CharField: "x",
    models.TextField: "x",
    models.JSONField: {},
    models.BooleanField: False,
    models.IntegerField: 1,
    models.FloatField: 1,
    models.DateTimeField: timezone.now(),
}


def rows_of(zoo):
    """By table. It still works once the account is gone, from the ids that `zoo` remembers."""
    return {
        table: each.rows(table, zoo.owner_id if isinstance(each, AccountTables) else zoo.pk)
        for table, each in registry.registered().items()
    }


def bystander():
    return Zoo.objects.filter(owner__username="bystander").first() or new_zoo("bystander")


def fill(table, zoo):
    """A row of no meaning, so that a new table needs no fixture unless it has constraints.

    If it names a second player, that one is a bystander.
    """
    values = {}
    for field in table._meta.concrete_fields:
        if field.related_model:
            is_second = any(isinstance(value, Zoo | User) for value in values.values())
            owned = rows_of(bystander() if is_second else zoo).get(field.related_model)
            if not field.null or field.related_model in (Zoo, User):
                row = (field.related_model.objects if owned is None else owned).first()
                values[field.name] = row or fill(field.related_model, zoo)
        elif not (field.primary_key or field.null or field.has_default()):
            values[field.name] = next(v for kind, v in FILLERS.items() if isinstance(field, kind))
    return table._default_manager.create(**values)


@pytest.fixture
def players(zoo, stranger):
    """Both have rows in every table whose rows must have an owner."""
    Zoo.objects.update(sale_slots=4)
    for each, other in (zoo, stranger), (stranger, zoo):
        place_starters(each)
        decorate(each.pk, "bench", 3, 3)
        give_item(each)
        give_supplies(each, "bandage", 3)
        open_shop(each.pk, zones_of(each)[0])
        set_out(each)
        buy_now(other.pk, put_up(each, buy_now=60).id)
        api_token(each.owner)
        logs_in("a guess", name=each.owner.username)
    for each in zoo, stranger:
        for table, rows in rows_of(each).items():
            needs_a_key = any(f.is_relation and not f.null for f in table._meta.concrete_fields)
            if needs_a_key and not rows.exists():
                fill(table, each)
    return zoo, stranger


def answering(step, kind):
    tables = registry.registered().items()
    return {table for table, each in tables if isinstance(getattr(each, step), kind)}


def taking_over(zoo):
    with editing(zoo.pk) as edit:
        hand_to_a_new_bot(zoo, edit)


def importing(zoo):
    text = json.dumps(
        export_save(zoo.pk) | {"cities": [], "objectives": [], "newborn_reserves": {}}
    )
    import_save(zoo.pk, read_save(io.BytesIO(text.encode()), live_content())[0])


PLAYS = {
    Step.STARTING_OVER: lambda zoo: start_over(zoo.pk),
    Step.TAKEOVER: taking_over,
    Step.ERASING: lambda zoo: erase_account(zoo.owner),
    Step.IMPORTING: importing,
    Step.PRUNING: lambda zoo: registry.prune(Pruning([zoo.pk], live_content(), 10**6)),
    Step.EXPIRING: lambda zoo: registry.expire(),
}


@pytest.mark.parametrize("step", PLAYS)
def test_kept_rows_stay_and_deleted_rows_go(players, step):
    zoo, neighbour = players
    kept, deleted = answering(step, Keep), answering(step, Delete)
    if step is Step.ERASING:
        kept &= answering(Step.TAKEOVER, Keep)
    rows, others = rows_of(zoo), rows_of(neighbour)
    before = {table: list(rows[table].values()) for table in kept | deleted}
    beside = {table: list(others[table].values()) for table in deleted}
    assert [table for table in deleted if not before[table]] == []

    PLAYS[step](zoo)

    for table in kept:
        after = list(rows[table].values())
        assert [row for row in before[table] if row not in after] == [], table
    for table in deleted:
        everyone_s = list(table._default_manager.values())
        assert [row for row in before[table] if row in everyone_s] == [], table
        # The bot that takes over writes its own first lines.
        assert table is JournalEntry or not rows[table].exists(), table
        assert list(others[table].values()) == beside[table], table


def test_no_table_points_to_an_erased_account(players):
    zoo, _ = players
    tables = {t for t, each in registry.registered().items() if isinstance(each, AccountTables)}
    rows = rows_of(zoo)

    erase_account(zoo.owner)

    assert [table for table in tables - answering(Step.ERASING, Keep) if rows[table].exists()] == []


def test_a_new_zoo_has_no_rows_where_it_says_so(zoo):
    filled = {table for table, rows in rows_of(zoo).items() if rows.exists()}

    assert Zoo in filled
    assert filled & answering(Step.FOUNDING, NoRows) == set()


def test_the_download_holds_what_is_listed_or_said_to_be_in_the_save(players):
    zoo, _ = players
    data, rows = personal_data(zoo.owner), rows_of(zoo)

    for table, each in registry.registered().items():
        if isinstance(answer := each.downloading, Listed):
            section = (data if isinstance(each, AccountTables) else data["history"])[answer.section]
            assert [tuple(row) for row in section] == [answer.columns] * rows[table].count(), table
            assert section, table
        if answer is IN_THE_SAVE:
            assert not isinstance(each.exporting, LeaveOut), table
