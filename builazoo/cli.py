import io
import os
import sys
from importlib import import_module
from importlib.metadata import version

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

PLAY_TICK_SECONDS = "10"


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builazoo.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal cannot write must not fail a command that has done its work.
        sys.stdout.reconfigure(errors="backslashreplace")
    if sys.argv[1:] in (["--version"], ["version"]):
        # Django would give its own.
        print(version("builazoo"))
        return
    if sys.argv[1:2] == ["play"]:
        os.environ.setdefault("BUILAZOO_TICK_SECONDS", PLAY_TICK_SECONDS)
    try:
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
    except ImproperlyConfigured as mistake:
        sys.exit(str(mistake))
    execute_from_command_line(sys.argv)
