"""Benchmarks' results as lines of text."""

from collections.abc import Iterator
from typing import Any

from apps.benchmarks.pages import TRIVIAL

Results = dict[str, Any]


def of_ticks(results: Results) -> Iterator[str]:
    yield "{zoos:,} zoos on {database}, at most {peak_mb} MB of memory".format(**results)
    floor = results["floor_ms"]
    rows = {"floor": floor, **results["phases_ms"], "whole tick": results["tick_ms"]}
    for name, ms in rows.items():
        yield f"{name:<12}{ms:>12,.1f} ms{ms / floor:>8.1f} × floor"
    yield f"Workers cannot share {results['serial_ms'] / results['tick_ms']:.1%} of it."
    yield "Bots took {bot_turns_taken:,} of the {bot_turns_due:,} turns due.".format(**results)


def of_pages(results: Results) -> Iterator[str]:
    yield "{zoos:,} zoos on {database}".format(**results)
    trivial = results["pages"][TRIVIAL]["p95_ms"]
    for name, page in results["pages"].items():
        ratio = page["p95_ms"] / trivial
        yield f"{name:<12}{page['queries']:>3} queries{_lengths(page)}{ratio:>6.1f} × trivial"


def of_load(results: Results) -> Iterator[str]:
    yield "{players} players, {zoos:,} zoos on {database}".format(**results)
    yield "{ticks} ticks of {tick_ms:,} ms, {cells_bought} cells bought, {bids} bids".format(
        **results
    )
    yield "{errors} errors, {lost_updates} lost updates, {set_aside} set aside".format(**results)
    for name, request in results["requests"].items():
        yield f"{name:<12}{request['count']:>6} requests{_lengths(request)}"


def of_browser(results: Results) -> Iterator[str]:
    yield "{seconds} s a screen, at a load average of {load}".format(**results)
    yield "The zoo shows {animals} animals and {visitors} visitors.".format(
        **results["screens"]["zoo"]
    )
    for name, screen in results["screens"].items():
        shares = "main thread{main_thread:>6.1f} %   all processes{all_processes:>6.1f} %"
        polls = "{polls} polls, {refreshes} refreshes".format(**screen)
        yield f"{name:<6}{shares.format(**screen['busy'])}   {polls}"


def _lengths(measured: Results) -> str:
    return "   median{median_ms:>8,.1f} ms   p95{p95_ms:>8,.1f} ms".format(**measured)
