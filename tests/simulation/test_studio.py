import os
import signal
import subprocess
import threading
from datetime import timedelta
from urllib.parse import quote

import psutil
import pytest
from django.conf import settings
from django.db import connection
from django.test import TestCase
from django.utils import timezone

from apps.studio import simulations
from apps.studio.models import Simulation
from apps.studio.tasks import launch_simulation
from apps.zoo.models import BuildingLevel, Species

PAGE = "/admin/simulations/"
SMALL = {"ticks": 2, "zoos": 1, "seeds": 1, "level": 1}


@pytest.fixture(autouse=True)
def queued(monkeypatch):
    """No worker runs here, and a task left on the broker would go to another test's."""
    ids = []
    monkeypatch.setattr(launch_simulation, "delay", ids.append)
    return ids


@pytest.fixture
def processes(monkeypatch):
    """Those that the test starts."""
    started = []

    class Noted(subprocess.Popen):
        def __init__(self, *args, **kwargs):
            super().__init__(*args, **kwargs)
            started.append(self)

    monkeypatch.setattr(subprocess, "Popen", Noted)
    return started


def ask(client, **options):
    with TestCase.captureOnCommitCallbacks(execute=True):
        return client.post(PAGE, SMALL | options, follow=True)


def test_the_report_compares_the_content_as_it_was_at_the_click(designer, queued):
    was = Species.objects.get(key="rabbit").price
    Species.objects.filter(key="rabbit").update(price=was + 7, name_en="<b>Bun</b>")
    BuildingLevel.objects.filter(key="research_7").update(research_points=999)
    rare = Species.objects.latest("level")
    Species.objects.filter(pk=rare.pk).update(appeal=rare.appeal + 1)
    url = ask(designer).redirect_chain[0][0]
    Species.objects.filter(key="rabbit").update(price=was + 8)
    assert designer.get(f"{url}progress/").text == "0"

    simulations.carry_out(*queued)

    page, file = designer.get(url), designer.get(f"{url}report/")
    assert designer.get(f"{url}progress/").status_code == 204
    assert "The draft has changed since" in page.text
    assert "<style" not in page.text
    assert {(each.key, each.why) for each in page.context["exercise"].never} == {
        ("research_7", "No building reached this level."),
        (rare.key, "No zoo ever owned one."),
    }
    assert file["Content-Disposition"].startswith("attachment")
    for text in (page.text, file.text):
        assert f"&lt;b&gt;Bun&lt;/b&gt;</th><td>${was}</td><td>${was + 7}</td>" in text
        assert "<b>Bun" not in text


def test_the_task_leaves_a_process_running_and_tells_of_its_death(
    transactional_db, designer, queued, processes, monkeypatch
):
    name = connection.settings_dict["NAME"]
    server = os.environ.get("DATABASE_URL", "").rpartition("/")[0] or "sqlite://"
    monkeypatch.setenv("DATABASE_URL", f"{server}/{quote(str(name))}")
    monkeypatch.setenv("BUILAZOO_HOME", "relative")
    url = ask(designer, ticks=20_000).redirect_chain[0][0]
    threads = set(threading.enumerate())

    launch_simulation(*queued)

    [process] = processes
    assert psutil.Process(process.pid).environ()["BUILAZOO_HOME"] == str(settings.BUILAZOO_HOME)
    assert process.poll() is None
    process.send_signal(signal.SIGKILL)
    for thread in set(threading.enumerate()) - threads:
        thread.join()
    assert "Its process was ended from outside." in designer.get(url).text


def test_a_crash_is_shown_with_its_cause(designer, queued):
    url = ask(designer).redirect_chain[0][0]
    Simulation.objects.update(zoos=0)

    simulations.carry_out(*queued)

    assert "It met an error." in designer.get(url).text
    assert "argument --zoos" in Simulation.objects.get().detail


def test_stopping_a_run_under_way_ends_its_process(designer, queued, processes):
    url = ask(designer, ticks=20_000).redirect_chain[0][0]
    stopped = []

    def stop_once_playing(execute, *query):
        if processes and not stopped:
            stopped.append(True)
            designer.post(f"{url}stop/")
        return execute(*query)

    with connection.execute_wrapper(stop_once_playing):
        simulations.carry_out(*queued)

    assert [process.returncode for process in processes] == [-signal.SIGKILL]
    assert Simulation.objects.get().state == "stopped"


def test_one_runs_at_a_time_until_it_is_stopped(designer, queued, processes):
    url = ask(designer).redirect_chain[0][0]
    assert "already running" in ask(designer).text
    assert designer.get(f"{url}stop/").status_code == 405

    assert "Stopped" in designer.post(f"{url}stop/", follow=True).text
    simulations.carry_out(*queued)

    assert not processes
    assert designer.get(f"{url}report/").status_code == 404
    assert ask(designer).redirect_chain


@pytest.mark.parametrize(
    ("begun", "cause"), [(False, "No background"), (True, "stopped answering")]
)
def test_a_silent_run_has_failed_and_makes_way(designer, begun, cause):
    url = ask(designer).redirect_chain[0][0]
    Simulation.objects.update(begun=begun, heard_at=timezone.now() - timedelta(minutes=3))

    assert cause in designer.get(url).text
    assert ask(designer).redirect_chain
    assert cause in designer.get(url).text


def test_only_the_latest_ten_are_kept(designer):
    old = Simulation.objects.bulk_create(
        Simulation(**SMALL, release=1, packs=[], state="stopped") for _ in range(10)
    )

    ask(designer)

    assert Simulation.objects.count() == 10
    assert not Simulation.objects.filter(pk=old[0].pk).exists()


def test_bad_options_a_bad_draft_and_operators_start_nothing(designer, operator):
    assert "less than or equal to 7" in ask(designer, level=8).text
    assert "too long" in ask(designer, ticks=20_000, zoos=50).text
    assert ask(operator).status_code == 403
    Species.objects.filter(key="rabbit").update(coldest=30, ideal_temperature=10)

    assert "The ideal must lie between" in ask(designer).text
    assert not Simulation.objects.exists()
