"""French is complete, and cannot break a sentence."""

import os
import re
import shutil
import subprocess
import sys

import polib
import pytest
from django.conf import settings

CATALOGUE = "locale/fr/LC_MESSAGES/django.po"
PLACEHOLDER = re.compile(r"\{[^{}]*\}|%\(\w+\)[sd]")


def entries(folder):
    return [entry for entry in polib.pofile(str(folder / CATALOGUE)) if not entry.obsolete]


def test_every_translation_keeps_its_placeholders():
    for entry in entries(settings.CODE_FOLDER):
        expected = set(PLACEHOLDER.findall(entry.msgid_plural or entry.msgid))
        for text in entry.msgstr_plural.values() or [entry.msgstr]:
            found = set(PLACEHOLDER.findall(text))
            # "One animal" may do without its number.
            assert found <= expected if entry.msgid_plural else found == expected, entry.msgid


@pytest.mark.gettext
def test_every_string_in_the_source_has_its_french(tmp_path):
    for folder in ("apps", "locale", "templates"):
        shutil.copytree(settings.CODE_FOLDER / folder, tmp_path / folder)
    extract = [sys.executable, "-m", "django", "makemessages", "--locale=fr"]
    subprocess.run(extract, cwd=tmp_path, env={"PATH": os.environ["PATH"]}, check=True)

    assert [entry.msgid for entry in entries(tmp_path) if not entry.translated()] == []
