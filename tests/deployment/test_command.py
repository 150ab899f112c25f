"""`deploy/builazoo` gives a command the settings that systemd gives the services."""

import subprocess

import pytest

from builazoo.home import RESOURCES


def reading(folder, line):
    (settings := folder / "builazoo.env").write_text(f"# It's a comment.\n\n{line}")
    script = (RESOURCES / "deploy/builazoo").read_text()
    script = script.replace("/etc/builazoo.env", str(settings))
    script = script.replace("runuser -u builazoo -- /opt/builazoo/current/bin/builazoo", "printenv")
    return subprocess.run(["sh", "-c", script, "-", "KEY"], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("pa$word=`x`&y z", "pa$word=`x`&y z"),
        ('"$HOME isn\'t"', "$HOME isn't"),
        (r"""'a\b"$c'""", r'a\b"$c'),
    ],
)
def test_a_value_is_passed_on_as_it_is_written(tmp_path, written, value):
    assert reading(tmp_path, f"KEY={written}").stdout == f"{value}\n"


@pytest.mark.parametrize("written", [r"a\b", r'"a\"b"', "'a'b'", "'open"])
def test_a_value_that_systemd_would_read_otherwise_is_refused(tmp_path, written):
    outcome = reading(tmp_path, f"KEY={written}")
    assert (outcome.returncode, outcome.stdout) == (1, "")
    assert "KEY holds a quote or a backslash" in outcome.stderr
