"""A variable means what it says, or is named in one line."""

import sys
from importlib import import_module

import pytest

from builazoo import cli


@pytest.fixture(autouse=True)
def _settings_read_afresh(monkeypatch):
    monkeypatch.setenv("BUILAZOO_URL", "http://127.0.0.1:8000")
    for module in [name for name in sys.modules if name.startswith("builazoo.settings")]:
        monkeypatch.delitem(sys.modules, module)


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("BUILAZOO_BATCH_SIZE", "1.5"),
        ("BUILAZOO_BATCH_SIZE", "0"),
        ("BUILAZOO_KEPT_LINES", "-1"),
        ("BUILAZOO_LEASE_SECONDS", "soon"),
        ("BUILAZOO_TICK_SECONDS", "nan"),
        ("BUILAZOO_DEBUG", "maybe"),
        ("BUILAZOO_HOME", __file__),
        ("DATABASE_URL", "nonsense"),
        ("DATABASE_URL", "mysql://zoo:secret@127.0.0.1/zoo"),
        ("DATABASE_URL", "postgres://zoo:secret@127.0.0.1:port/zoo"),
        ("REDIS_URL", "unix:///absent"),
        ("REDIS_URL", "redis://:secret@127.0.0.1:port/0"),
        ("REDIS_URL", "redis://127.0.0.1/0?ssl_cert_reqs=required"),
        ("REDIS_URL", "rediss://127.0.0.1/0?ssl_cert_reqs=yes"),
        ("EMAIL_URL", "smtps://zoo:secret@127.0.0.1:587"),
        ("EMAIL_URL", "smtp+tls://zoo:secret@127.0.0.1:465"),
        ("EMAIL_URL", "smtp://127.0.0.1?EMAIL_USE_TLS=false"),
        ("EMAIL_URL", "smtp+tls://"),
        ("BUILAZOO_TICK_SECONDS", "$SPEED"),
    ],
)
def test_a_command_names_the_variable_at_fault(monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "builazoo.settings")
    monkeypatch.setattr(sys, "argv", ["builazoo", "status"])
    with pytest.raises(SystemExit, match=variable) as stopped:
        cli.main()
    assert "secret" not in str(stopped.value)


def test_a_secret_key_may_begin_with_a_dollar(monkeypatch):
    monkeypatch.setenv("BUILAZOO_SECRET_KEY", "$ecret")
    assert import_module("builazoo.settings").SECRET_KEY == "$ecret"


@pytest.mark.parametrize(
    ("url", "port", "encryption"),
    [
        ("smtp://127.0.0.1", 25, []),
        ("smtp+tls://127.0.0.1", 587, ["TLS"]),
        ("smtp+tls://127.0.0.1:25", 25, ["TLS"]),
        ("smtp+ssl://127.0.0.1", 465, ["SSL"]),
        ("smtps://127.0.0.1:465", 465, ["SSL"]),
    ],
)
def test_a_mail_scheme_has_its_usual_port_and_encryption(monkeypatch, url, port, encryption):
    monkeypatch.setenv("EMAIL_URL", url)
    read = vars(import_module("builazoo.settings"))
    assert read.get("EMAIL_PORT") == port
    assert [kind for kind in ("TLS", "SSL") if read.get(f"EMAIL_USE_{kind}")] == encryption
