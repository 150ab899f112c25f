"""Reading the servers' logs for failures that no kill explains."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

# The first line that is not indented names the error. Of a chain, only the last counts.
_TRACEBACK = re.compile(
    r"^Traceback \(most recent call last\):\n(?: .*\n)*(\S.*)$"
    r"(?!(?:\n(?!Traceback).*){0,4}\n(?:During handling of|The above exception was))",
    re.MULTILINE,
)
_LINES_SHOWN = 40
_OUTAGE = re.compile(
    "|".join(
        [
            "terminating connection due to administrator command",
            "server closed the connection unexpectedly",
            "the connection is (closed|lost)",
            r"^(redis|kombu)\.exceptions\.(Connection|Operational)Error",
            "^celery.beat.SchedulingError",
            "^(ConnectionRefused|ConnectionReset|BrokenPipe)Error",
            "WorkerLostError.*SIGKILL",
            # Only a wrapper: the error itself follows, with a traceback of its own.
            "^billiard.einfo.ExceptionWithTraceback",
        ]
    )
)
# psycopg's last word when a pipeline's connection is cut. With any other cause, it is a fault.
_BROKEN_PIPELINE = "cannot exit pipeline mode while busy"


def unexplained_errors(logs: Iterable[str]) -> list[str]:
    """Each kind once, with its count and the end of its last traceback."""
    found = [match for log in logs for match in _unexplained(log)]
    counts = Counter(match[1] for match in found)
    frames = {match[1]: match[0].splitlines()[1:-1][-_LINES_SHOWN:] for match in found}
    return ["\n".join([f"{error} (×{count})", *frames[error]]) for error, count in counts.items()]


def _unexplained(log: str) -> Iterator[re.Match[str]]:
    chain_start = 0
    for match in _TRACEBACK.finditer(log):
        causes, chain_start = log[chain_start : match.start()], match.end()
        if not _OUTAGE.search(causes if match[1].endswith(_BROKEN_PIPELINE) else match[1]):
            yield match
