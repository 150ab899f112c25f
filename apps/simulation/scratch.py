"""Running a command on a scratch database, in a process of its own."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings

from apps.content.rules import packs
from apps.content.rules.packs import Tables

# Names the pack to play with. Only a process started by `run_in_scratch` has it.
PACK_VARIABLE = "BUILAZOO_SCRATCH_PACK"
_PROGRESS_FILE = "progress"
_WATCH_SECONDS = 1
# Read at once: it may go while the scratch world is still being made.
_STARTED_BY = os.getppid()


class ScratchRunFailed(Exception):
    """A negative `status` is the signal that killed it. Only a watched run has `last_words`."""

    def __init__(self, status: int, last_words: str = "") -> None:
        super().__init__(status, last_words)
        self.status, self.last_words = status, last_words


def scratch_tables() -> Tables | None:
    path = os.environ.get(PACK_VARIABLE)
    return packs.unpack(json.loads(Path(path).read_bytes())) if path else None


def telling_progress(steps: Iterable[int]) -> Generator[int, None, None]:
    """In the scratch process. It ends if whoever started it has gone."""
    with Path(os.environ[PACK_VARIABLE]).with_name(_PROGRESS_FILE).open("wb", buffering=0) as file:
        for step in steps:
            yield step
            # A byte a step: the file's size cannot be read half written.
            file.write(b".")
            if os.getppid() != _STARTED_BY:
                sys.exit("Nobody is waiting for this run.")


def scratch_environment(home: Path, database_url: str) -> dict[str, str]:
    """For a process that must reach none of the real game's data, brokers or players."""
    return os.environ | {
        "BUILAZOO_HOME": str(home),
        "BUILAZOO_PRODUCTION": "false",
        "BUILAZOO_PUSH_CONTACT": "",
        "DATABASE_URL": database_url,
        "DJANGO_SETTINGS_MODULE": "builazoo.settings",
        "EMAIL_URL": "",
        "REDIS_URL": "",
    }


def run_in_scratch(
    tables: Tables,
    *arguments: str,
    watch: Callable[[int], None] | None = None,
    database_url: str = "",
    pruning: bool = False,
) -> Any:
    """The JSON that the command prints. With no `database_url`, it runs on a new SQLite file.

    Its progress and errors go to our standard error, unless there is a `watch`, which is told the
    steps done about once a second. If that raises, the process is ended.
    """
    with tempfile.TemporaryDirectory(prefix="builazoo-scratch-") as home:
        pack, progress = Path(home, "content.json"), Path(home, _PROGRESS_FILE)
        pack.write_text(json.dumps(packs.pack(tables)))
        progress.touch()
        environment = scratch_environment(Path(home), database_url) | {PACK_VARIABLE: str(pack)}
        if not pruning:
            # Reports are counted from the whole history.
            environment["BUILAZOO_KEPT_LINES"] = "0"
        with subprocess.Popen(
            [sys.executable, "-m", "builazoo", *arguments],
            cwd=settings.CODE_FOLDER,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE if watch else None,
        ) as process:
            try:
                output, errors = _wait(process, progress, watch)
            finally:
                process.kill()
    if process.returncode:
        last_words = (errors or b"").decode(errors="replace").strip().rpartition("\n")[2]
        raise ScratchRunFailed(process.returncode, last_words)
    return json.loads(output)


def _wait(
    process: subprocess.Popen[bytes], progress: Path, watch: Callable[[int], None] | None
) -> tuple[bytes, bytes | None]:
    while watch:
        watch(progress.stat().st_size)
        with suppress(subprocess.TimeoutExpired):
            return process.communicate(timeout=_WATCH_SECONDS)
    return process.communicate()
