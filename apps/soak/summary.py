from collections.abc import Iterator, Mapping
from typing import Any

_BREACHES_SHOWN = 20


def summary(report: Mapping[str, Any]) -> Iterator[str]:
    yield (
        "{players} players sent {actions} actions in {seconds:.0f} s, with seed {seed}: "
        "{confirmed} were confirmed."
    ).format(**report)
    yield "{ticks} ticks, {births} births, {sales} sales, {contested_lots} contested lots.".format(
        **report
    )
    for title in "refusals", "disturbances", "sent_again":
        counts = ", ".join(f"{name} {count}" for name, count in report[title].items())
        yield f"{title.replace('_', ' ').capitalize()}: {counts or 'none'}."
    for topic, breaches in report["breaches"].items():
        yield from (f"In {topic}: {breach}" for breach in breaches[:_BREACHES_SHOWN])
        if len(breaches) > _BREACHES_SHOWN:
            yield f"In {topic}: {len(breaches) - _BREACHES_SHOWN} more."
    if report["ok"]:
        yield "Nothing was lost or doubled."
