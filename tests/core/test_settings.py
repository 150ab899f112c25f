"""A mistyped variable is named in one line."""

import sys

import pytest

from builazoo import cli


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
    ],
)
def test_a_command_names_the_variable_at_fault(monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    for module in [name for name in sys.modules if name.startswith("builazoo.settings")]:
        monkeypatch.delitem(sys.modules, module)
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "builazoo.settings")
    monkeypatch.setattr(sys, "argv", ["builazoo", "status"])
    with pytest.raises(SystemExit, match=variable) as stopped:
        cli.main()
    assert "secret" not in str(stopped.value)
