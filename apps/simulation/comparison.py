"""The same seeds, played on live and on draft content."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from apps.content.rules.catalogue import Catalogue
from apps.content.rules.packs import Tables
from apps.simulation.head_start import matching_purse
from apps.simulation.options import Options
from apps.simulation.scratch import run_in_scratch

# What `simulate --json --detailed` prints.
Run = dict[str, Any]


@dataclass(frozen=True)
class Side:
    """One content, and a run of it for each seed."""

    tables: Tables
    runs: list[Run]


def play_sides(
    contents: list[Tables],
    options: Options,
    seeds: int,
    watch: Callable[[float], None] | None = None,
) -> list[Side]:
    """Live content comes first. `watch` is told the share done, and may raise to stop."""
    if options.purse is None:
        # The same on both sides, even if the draft changes the price that it comes from.
        options = replace(options, purse=matching_purse(Catalogue(contents[0]), options.level))
    sides = [Side(tables, []) for tables in contents]

    def relay(ticks: int) -> None:
        if watch:
            finished = sum(len(side.runs) for side in sides)
            watch((finished + ticks / options.ticks) / (seeds * len(sides)))

    for seed in range(options.seed, options.seed + seeds):
        arguments = replace(options, seed=seed, detailed=True).arguments()
        for side in sides:
            run = run_in_scratch(side.tables, "simulate", *arguments, watch=watch and relay)
            side.runs.append(run)
    return sides
