"""Saves as documents, to read and to spoil."""

import io
import json
from functools import reduce
from operator import getitem
from pathlib import Path

from django.core.management import call_command

GONE = object()


def exported(player):
    call_command("export_save", player, stdout=(printed := io.StringIO()))
    return json.loads(printed.getvalue())


def version_1():
    return json.loads(VERSION_1.read_text(encoding="utf-8"))


def changed(document, path, value):
    """A copy, with the value at a path such as `animals/0/x`."""
    copy = json.loads(json.dumps(document))
    *way, last = (int(step) if step.isdigit() else step for step in path.split("/"))
    holder = reduce(getitem, way, copy)
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    return copy


VERSION_1 = Path(__file__).with_name("save-version-1.json")
