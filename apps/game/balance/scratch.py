"""Running a command on a scratch database, in a process of its own."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from django.conf import settings

from apps.content.rules import packs
from apps.content.rules.packs import Tables

# Names the pack to play with. Only a process started by `run_in_scratch` has it.
PACK_VARIABLE = "BUILAZOO_SCRATCH_PACK"


class ScratchRunFailed(Exception):
    pass


def scratch_tables() -> Tables | None:
    path = os.environ.get(PACK_VARIABLE)
    return packs.unpack(json.loads(Path(path).read_bytes())) if path else None


def run_in_scratch(tables: Tables, *arguments: str) -> Any:
    """The JSON that the command prints. Its progress and errors go to our standard error."""
    with tempfile.TemporaryDirectory(prefix="builazoo-scratch-") as home:
        pack = Path(home, "content.json")
        pack.write_text(json.dumps(packs.pack(tables)))
        environment = os.environ | {
            "BUILAZOO_HOME": home,
            "DATABASE_URL": "",
            "DJANGO_SETTINGS_MODULE": "builazoo.settings",
            "REDIS_URL": "",
            PACK_VARIABLE: str(pack),
        }
        done = subprocess.run(
            [sys.executable, "-m", "builazoo", *arguments],
            cwd=settings.CODE_FOLDER,
            env=environment,
            stdout=subprocess.PIPE,
            check=False,
        )
    if done.returncode:
        raise ScratchRunFailed(done.returncode)
    return json.loads(done.stdout)
