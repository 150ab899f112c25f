"""Reading the servers' logs for failures that no kill explains."""

import re
from collections import Counter
from collections.abc import Iterable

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


def unexplained_errors(logs: Iterable[str]) -> list[str]:
    """Each kind once, with its count and the end of its last traceback."""
    found = [match for log in logs for match in _TRACEBACK.finditer(log)]
    counts = Counter(match[1] for match in found if not _OUTAGE.search(match[1]))
    frames = {match[1]: match[0].splitlines()[1:-1][-_LINES_SHOWN:] for match in found}
    return ["\n".join([f"{error} (×{count})", *frames[error]]) for error, count in counts.items()]
