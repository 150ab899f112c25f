"""The settings with which production starts, and those with which it does not."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from apps.security.checks import require_safe_settings
from tests.support.processes import running
from tests.support.races import PATIENCE_SECONDS

SAFE = {
    "PRODUCTION": True,
    "DEBUG": False,
    "PUBLIC_HOSTS": ["zoo.example"],
    "SITE_URL": "https://zoo.example",
    "PROXY_COUNT": 1,
    "DATABASE_URL": "set",
    "REDIS_URL": "set",
    "RATE_LIMITS": {"login": "1/hour"},
    "SENDS_MAIL": False,
}


def outcome(folder, *arguments, **variables):
    site = {
        "BUILAZOO_HOSTS": "zoo.example",
        "BUILAZOO_PROXY_COUNT": "1",
        "BUILAZOO_RATE_LIMITS": "",
        "DATABASE_URL": f"sqlite:///{folder}/game.sqlite3",
        "REDIS_URL": "redis://127.0.0.1:0",
    }
    with running(folder, *arguments, **site | variables) as process:
        said, _ = process.communicate(timeout=PATIENCE_SECONDS)
        return process.returncode, said


def test_the_deployment_check_is_clean(tmp_path):
    code, said = outcome(tmp_path, "-m", "builazoo", "check", "--deploy", "--fail-level", "WARNING")
    assert (code, said) == (0, "System check identified no issues (1 silenced).\n")


def test_the_web_application_does_not_load_and_names_every_fault(tmp_path):
    code, said = outcome(tmp_path, "-m", "builazoo.wsgi", BUILAZOO_DEBUG="true", REDIS_URL="")
    assert code == 1
    assert "- BUILAZOO_DEBUG" in said
    assert "- REDIS_URL" in said


@pytest.mark.parametrize("service", ["worker", "beat"])
def test_celery_does_not_start_either(tmp_path, service):
    code, said = outcome(tmp_path, "-m", "celery", "--app", "builazoo", service, REDIS_URL="")
    assert code == 1
    assert "- REDIS_URL" in said


@pytest.mark.parametrize(
    ("name", "value", "variable"),
    [
        ("DEBUG", True, "BUILAZOO_DEBUG"),
        ("SECRET_KEY", "short", "BUILAZOO_SECRET_KEY"),
        ("PUBLIC_HOSTS", [], "BUILAZOO_HOSTS"),
        ("PUBLIC_HOSTS", ["*"], "BUILAZOO_HOSTS"),
        ("SITE_URL", "http://zoo.example", "BUILAZOO_URL"),
        ("PROXY_COUNT", None, "BUILAZOO_PROXY_COUNT"),
        ("DATABASE_URL", "", "DATABASE_URL"),
        ("REDIS_URL", "", "REDIS_URL"),
        ("RATE_LIMITS", {}, "BUILAZOO_RATE_LIMITS"),
        ("SENDS_MAIL", True, "EMAIL_URL"),
    ],
)
def test_one_unsafe_setting_is_enough_to_refuse(settings, name, value, variable):
    for each, safe in SAFE.items():
        setattr(settings, each, safe)
    require_safe_settings()
    setattr(settings, name, value)
    with pytest.raises(ImproperlyConfigured, match=f"- {variable} "):
        require_safe_settings()
