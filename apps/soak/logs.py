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
    errors = Counter(error for log in logs for error in _TRACEBACK.findall(log))
    return [f"{error} (×{count})" for error, count in errors.items() if not _OUTAGE.search(error)]
