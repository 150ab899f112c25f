"""A request that waited for the zoo's lock acts only if the zoo is still its sender's."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction
from django.test import Client

from apps.accounts.models import User
from apps.accounts.operations import api_token
from apps.game.operations.account_deletion import delete_account
from apps.game.queries.audit import audit
from apps.stats.models import Attendance
from apps.zoo.models import Cell
from apps.zoo.operations import actions
from tests.support.game import PASSWORD
from tests.support.pages import send
from tests.support.races import blocked_count, wait_until

pytestmark = [pytest.mark.postgresql, pytest.mark.django_db(transaction=True)]


def by_api(**headers):
    def prepare(user):
        client = Client(headers={"Authorization": f"Token {api_token(user)}", **headers})
        return lambda: client.post("/api/v1/cells/buy/", content_type="application/json")

    return prepare


def by_page(user):
    (client := Client()).force_login(user)
    return lambda: send(client, "/land/buy/", shown_coins=100_000)


def delete(zoo):
    delete_account(zoo.owner, PASSWORD)


def suspend(zoo):
    actions.set_holiday(zoo.pk, True)
    User.objects.filter(pk=zoo.owner_id).update(suspended_for="Cheating")


@pytest.mark.parametrize("shut_out", [delete, suspend])
@pytest.mark.parametrize("prepare", [by_api(), by_api(**{"Idempotency-Key": "k"}), by_page])
def test_a_request_behind_the_end_of_its_account_does_nothing(zoo, prepare, shut_out):
    request, cells = prepare(zoo.owner), Cell.objects.filter(zoo=zoo).count()

    def run():
        try:
            return request()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool:
        with transaction.atomic():
            shut_out(zoo)
            waiting = pool.submit(run)
            wait_until(blocked_count)
        assert waiting.result().status_code == 404

    assert Cell.objects.filter(zoo=zoo).count() == cells
    assert (Attendance.objects.exists(), audit()) == (False, [])
