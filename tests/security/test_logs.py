"""No log holds a secret."""

import logging

import pytest
from django.test import Client

from apps.accounts.recovery import reset_link


def test_a_form_refused_for_its_origin_does_not_log_its_reset_link(zoo, caplog):
    link = reset_link(zoo.owner)
    assert Client(enforce_csrf_checks=True).post(link).status_code == 403
    assert "CSRF" in caplog.text
    assert link.split("/")[-2] not in caplog.text


@pytest.mark.parametrize(
    "words",
    [
        "/reset/MQ/SECRET/",
        "/account/email/confirm/MQ/SECRET/",
        "https://zoo.example/sign-up/?invitation=SECRET",
        "/sign-up/?friend=12-SECRET",
        "/login/?next=/sign-up/%3Ffriend%3D12-SECRET",
        "redis://:SECRET@127.0.0.1:6379/0",
    ],
)
def test_neither_a_message_nor_its_traceback_holds_one(caplog, words):
    logging.getLogger("any.library").error("Failed on %s", words, exc_info=ValueError(words))
    assert "SECRET" not in caplog.text
    assert caplog.text.count("[hidden]") == 2
