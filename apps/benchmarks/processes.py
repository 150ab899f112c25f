"""Redis, Celery and the game's commands as real processes, which end with whoever started them."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

PATIENCE_SECONDS = 180
_CELERY = sys.executable, "-m", "celery", "--app", "builazoo"

Process = subprocess.Popen[bytes]


class StackFailed(Exception):
    """Something did not start, ended by itself, or never happened."""


class Processes(ExitStack):
    """What each process says is kept in `folder`."""

    def __init__(self, folder: Path, variables: Mapping[str, str]) -> None:
        super().__init__()
        self.folder, self.variables = folder, dict(variables)
        self.logs: dict[Process, Path] = {}

    def start(self, *command: str | Path, **variables: str) -> Process:
        log = self.folder / f"process-{len(self.logs)}.log"
        with log.open("w") as output:
            process = subprocess.Popen(
                command,
                cwd=self.folder,
                env=self.variables | variables,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        self.callback(kill, process)
        self.logs[process] = log
        return process

    def run(self, *arguments: str | Path, **variables: str) -> str:
        """A command of the game, which must succeed. Returns what it said."""
        command = self.start(sys.executable, "-m", "builazoo", *arguments, **variables)
        wait_for(lambda: command.poll() is not None, f"the end of `{arguments[0]}`")
        if command.returncode:
            raise StackFailed(f"`{arguments[0]}` failed: {self.said(command)}")
        return self.said(command)

    def said(self, process: Process) -> str:
        return self.logs[process].read_text(errors="replace")

    def redis_server(self) -> Process:
        """Started again, it has the same port and has forgotten everything."""
        if not self.variables.get("REDIS_URL"):
            self.variables["REDIS_URL"] = f"redis://127.0.0.1:{free_port()}/0"
        port = str(urlsplit(self.variables["REDIS_URL"]).port)
        server = self.start("redis-server", "--bind", "127.0.0.1", "--port", port, "--save", "")
        return self._once_it_says("Ready to accept", server)

    def worker(self, *options: str, **variables: str) -> Process:
        alone = "--without-mingle", "--without-gossip", "--without-heartbeat"
        return self.start(*_CELERY, "worker", "--concurrency=2", *alone, *options, **variables)

    def beat(self) -> Process:
        return self.start(*_CELERY, "beat", "--loglevel=INFO")

    def gunicorn(self, *options: str, threads: int = 4, **variables: str) -> tuple[Process, int]:
        """Returns it and its port once that is open, which may be before the game is loaded."""
        port = free_port()
        options = *options, f"--bind=127.0.0.1:{port}", f"--threads={threads}", "builazoo.wsgi"
        server = self.start(sys.executable, "-m", "gunicorn", *options, **variables)
        return self._once_it_says("Listening at", server), port

    def _once_it_says(self, words: str, server: Process) -> Process:
        wait_for(lambda: words in self.said(server) or server.poll() is not None, f"“{words}”")
        if server.poll() is not None:
            raise StackFailed(f"A server did not start: {self.said(server)}")
        return server


def kill(process: Process) -> None:
    """With its children, and with no time to tidy up."""
    if process.poll() is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait(PATIENCE_SECONDS)


def wait_for(condition: Callable[[], object], what: str) -> None:
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > give_up_at:
            raise StackFailed(f"Waited {PATIENCE_SECONDS} seconds for {what}.")
        time.sleep(0.02)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])
