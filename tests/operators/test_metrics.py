import re
from collections import Counter
from unittest.mock import patch

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError, connection
from django.test import Client

from apps.game.operations.phases import PHASES
from apps.world.models import World
from apps.zoo.models import Animal, Zoo
from builazoo.home import RESOURCES
from builazoo.settings.variables import token
from tests.support.game import new_zoo, place_starters, run_ticks
from tests.support.metrics import BEARER, TOKEN, scrape
from tests.support.operators import DASHBOARD, run


@pytest.fixture(autouse=True)
def _token(settings):
    settings.METRICS_TOKEN = TOKEN


def test_there_is_nothing_to_read_until_a_token_is_set(client, settings):
    settings.METRICS_TOKEN = ""
    for header in ("", "Bearer", "Bearer ", f"Bearer {TOKEN}"):
        assert client.get("/metrics", headers={"Authorization": header}).status_code == 404


def test_only_the_token_opens_it_and_a_refusal_costs_no_query(
    client, operator, django_assert_num_queries
):
    wrong = "", "Bearer ", TOKEN, f"Token {TOKEN}", f"Bearer {TOKEN[:-1]}", "Bearer é"
    with django_assert_num_queries(0):
        for header in wrong:
            answer = client.get("/metrics", headers={"Authorization": header})
            assert (answer.status_code, answer.content) == (401, b"")
    assert operator.get("/metrics").status_code == 401
    assert "no-store" in client.get("/metrics", headers=BEARER)["Cache-Control"]


@pytest.mark.parametrize("typed", ["hunter2", "with spaces " * 4, "é" * 40])
def test_a_weak_or_unusable_token_is_refused_without_being_quoted(monkeypatch, typed):
    monkeypatch.setenv("BUILAZOO_METRICS_TOKEN", typed)
    with pytest.raises(ImproperlyConfigured, match="32 letters") as refusal:
        token("BUILAZOO_METRICS_TOKEN")
    assert typed.strip() not in str(refusal.value)


def test_the_web_server_does_not_start_without_a_folder_for_its_processes(
    settings, monkeypatch, tmp_path
):
    settings.PRODUCTION = True
    with pytest.raises(ImproperlyConfigured, match="PROMETHEUS_MULTIPROC_DIR"):
        Client().get("/metrics")
    settings.PRODUCTION = False
    for folder in ("", tmp_path / "missing"):
        monkeypatch.setenv("PROMETHEUS_MULTIPROC_DIR", str(folder))
        with pytest.raises(ImproperlyConfigured, match="PROMETHEUS_MULTIPROC_DIR"):
            Client().get("/metrics")


def test_it_gives_the_last_tick_by_phase(zoo, client):
    assert ("tick_duration_seconds",) not in scrape(client)
    run_ticks(2)
    read = scrape(client)
    assert {key[1] for key in read if key[0] == "tick_phase_duration_seconds"} == set(PHASES)
    assert (read["tick",], read["tick_interval_seconds",], read["health", "running"]) == (2, 60, 1)
    World.objects.update(tick_ms=1500, phase_ms={"zoos": 1250, "bots": 250})
    read = scrape(client)
    assert read["tick_duration_seconds",] == 1.5
    assert read["tick_phase_duration_seconds", "zoos"] == 1.25


def test_it_counts_incidents_until_they_are_retried(zoo, client):
    place_starters(zoo)
    Animal.objects.update(species="dodo")
    Zoo.objects.update(due_at=0)
    run_ticks(1)
    assert scrape(client)["incidents", "zoo.zoo"] == 1
    run("retry")
    assert scrape(client)["incidents", "zoo.zoo"] == 0


def test_requests_are_timed_by_route_and_no_client_can_add_a_label(owner, operator, client):
    def counts():
        read = scrape(client).items()
        return Counter({k[1:]: n for k, n in read if k[0] == "request_duration_seconds_count"})

    before = counts()
    for number in (901, 902):
        owner.get("/zoo/")
        owner.get(f"/lots/{number}/")
        owner.generic(f"VERB{number}", f"/nowhere/{number}/")
    client.get("/api/v1/zoo/")
    operator.get(DASHBOARD)
    assert counts() - before == {
        ("/zoo/", "200"): 2,
        ("/lots/<int:lot_id>/", "404"): 2,
        ("none", "404"): 2,
        ("/api/v1/zoo/", "401"): 1,
        ("/admin/", "200"): 1,
        ("/metrics", "200"): 1,
    }


def test_request_times_outlive_the_database(world, client):
    def refuse(*_):
        raise OperationalError

    assert scrape(client)["database_up",] == 1
    with patch.object(connection, "cursor", refuse):
        read = scrape(client)
    assert (read["database_up",], ("tick",) in read) == (0, False)
    assert read["request_duration_seconds_count", "/metrics", "200"] >= 1


def test_a_scrape_makes_the_same_few_queries_in_a_larger_world(
    world, client, django_assert_num_queries
):
    for player in "abc":
        with django_assert_num_queries(7):
            scrape(client)
        new_zoo(player)


def test_the_manual_lists_every_metric_and_the_alerts_use_no_other(zoo, client):
    def named_in(path):
        return set(re.findall(r"builazoo_[a-z_]+", (RESOURCES / path).read_text()))

    run_ticks(1)
    scrape(client)
    served = {f"builazoo_{key[0]}" for key in scrape(client)}
    families = {re.sub("_(bucket|count|sum|created)$", "", name) for name in served}
    assert families <= named_in("docs/operators/monitoring.md") <= families | served
    assert named_in("deploy/prometheus/builazoo-alerts.yml") <= served
