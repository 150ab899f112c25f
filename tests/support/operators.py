"""Acting as an operator, at the terminal or on the dashboard."""

from io import StringIO

from django.core.management import call_command

DASHBOARD = "/admin/operations/"


def run(*arguments):
    call_command(*arguments, stdout=(out := StringIO()))
    return out.getvalue().splitlines()
