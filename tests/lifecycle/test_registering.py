"""Every table that holds a player's data says, in its app's `lifecycle.py`, what happens to it."""

import pytest
from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.db import models
from django.test.utils import isolate_apps

from apps.accounts.models import User
from apps.lifecycle import registry
from apps.lifecycle.answers import Delete, Keep, LeaveOut, Listed, NoRows
from apps.lifecycle.steps import Step
from apps.lifecycle.tables import ZooTables
from apps.saves.download import personal_data
from apps.zoo.models import Cell, Zoo

ANSWERS = {
    **dict.fromkeys(Step, Keep("It is a test.")),
    Step.FOUNDING: NoRows(),
    Step.EXPORTING: LeaveOut("It is a test."),
    Step.DOWNLOADING: LeaveOut("It is a test."),
}


def unregistered(*made_up):
    """The tables that lead to a zoo or an account, by any chain of keys, and have not answered."""
    every = [*apps.get_models(include_auto_created=True), *made_up]
    found = {Zoo, User}
    while more := {
        model
        for model in every
        if model not in found and not model._meta.proxy
        for field in model._meta.concrete_fields
        if field.related_model and field.related_model._meta.concrete_model in found
    }:
        found |= more
    return sorted(model._meta.label for model in found - registry.registered().keys())


def register(*tables, **answers):
    given = {step: answer for step, answer in (ANSWERS | answers).items() if answer}
    return registry.register(type("MadeUp", (ZooTables,), {"tables": tables, **given}))


@pytest.fixture(autouse=True)
def _registry_put_back(monkeypatch):
    monkeypatch.setattr(registry, "_registered", list(registry._registered))


@pytest.fixture
def made_up():
    with isolate_apps("apps.zoo"):

        def model(name, owner):
            key = models.ForeignKey(owner, models.CASCADE, related_name="+")
            return type(name, (models.Model,), {"__module__": "apps.zoo.models", "of": key})

        postcard = model("Postcard", Zoo)
        yield postcard, model("Stamp", postcard), model("Nickname", User)


def test_every_table_with_a_player_s_data_is_registered():
    assert unregistered() == [], "register them in their app's lifecycle.py"


def test_a_new_table_is_reported_until_it_registers(made_up):
    postcard, stamp, _ = made_up
    assert unregistered(*made_up) == ["zoo.Nickname", "zoo.Postcard", "zoo.Stamp"]

    register(postcard, stamp)

    assert unregistered(*made_up) == ["zoo.Nickname"]


@pytest.mark.parametrize("step", Step)
def test_no_step_may_go_unanswered(made_up, step):
    with pytest.raises(ImproperlyConfigured, match=f"MadeUp must answer `{step}`"):
        register(made_up[0], **{step: None})


@pytest.mark.parametrize(
    ("step", "answer"), [("pruning", Delete()), ("erasing", Delete), ("erasing", "Keep it.")]
)
def test_an_answer_that_would_do_nothing_is_refused(made_up, step, answer):
    with pytest.raises(ImproperlyConfigured, match=f"MadeUp must answer `{step}`"):
        register(made_up[0], **{step: answer})


def test_a_table_registers_once():
    with pytest.raises(ImproperlyConfigured, match=r"zoo\.Cell is registered twice"):
        register(Cell)


def test_a_section_lists_one_table(made_up):
    with pytest.raises(ImproperlyConfigured, match="only one table"):
        register(*made_up, downloading=Listed("post", "id"))


def test_a_new_section_ends_the_download(zoo):
    before = personal_data(zoo.owner)
    register(downloading=lambda self, zoo: {"postcards": [zoo.serial]})

    data = personal_data(zoo.owner)

    assert list(data) == list(before)
    assert list(data["history"]) == [*before["history"], "postcards"]
    assert data["history"]["postcards"] == [zoo.serial]
    # Those of 0.1.0 stay.
    assert {"account", "failed_logins", "operators_actions", "zoo", "history"} <= data.keys()
    assert {"site", "journal", "ledger", "lots", "bids", "sales"} <= data["history"].keys()


def test_a_section_is_never_written_over(zoo):
    register(downloading=lambda self, zoo: {"ledger": []})

    with pytest.raises(ImproperlyConfigured, match="Two tables write the section `ledger`"):
        personal_data(zoo.owner)
