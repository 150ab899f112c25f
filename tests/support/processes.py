"""Running the game's commands as real processes, in a home of their own."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager

from builazoo.home import RESOURCES
from tests.support.races import PATIENCE_SECONDS


def environment(folder):
    return os.environ | {
        "DJANGO_SETTINGS_MODULE": "builazoo.settings",
        "PYTHONPATH": str(RESOURCES),
        "BUILAZOO_HOME": str(folder / "home"),
        "BUILAZOO_TICK_SECONDS": "0.3",
        "DATABASE_URL": "",
        "REDIS_URL": "",
    }


@contextmanager
def running(folder, *arguments, python=sys.executable, **variables):
    with subprocess.Popen(
        [python, *arguments],
        cwd=folder,
        env=environment(folder) | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)


def greeting(process):
    said = ""
    while "Ctrl-C" not in said:
        line = process.stdout.readline()
        assert line, said
        said += line
    return said


def stop(process, number):
    """Its exit code and its last words."""
    process.send_signal(number)
    said, _ = process.communicate(timeout=PATIENCE_SECONDS)
    return process.returncode, said
