"""Benchmarks' results as lines of text."""

from collections.abc import Iterator
from typing import Any

from apps.benchmarks.pages import TRIVIAL

Results = dict[str, Any]

_SLOWEST_SHOWN = 25


def of_ticks(results: Results) -> Iterator[str]:
    yield "{zoos:,} zoos on {database}, at most {peak_mb} MB of memory".format(**results)
    floor = results["floor_ms"]
    rows = {"floor": floor, **results["phases_ms"], "whole tick": results["tick_ms"]}
    for name, ms in rows.items():
        yield f"{name:<12}{ms:>12,.1f} ms{ms / floor:>8.1f} × floor"
    yield f"Workers cannot share {results['serial_ms'] / results['tick_ms']:.1%} of it."
    yield "Bots took {bot_turns_taken:,} of the {bot_turns_due:,} turns due.".format(**results)


def of_workers(results: Results) -> Iterator[str]:
    one, two = results["one_worker_ms"], results["two_workers_ms"]
    yield "{zoos:,} zoos on {database}".format(**results)
    yield f"A tick takes one worker {one:,} ms, and two {two:,} ms: {one / two:.2f} times as fast."


def of_pages(results: Results) -> Iterator[str]:
    yield "{zoos:,} zoos on {database}".format(**results)
    yield from _against_the_trivial(results["pages"], list(results["pages"]))
    largest = results["largest"]
    yield f"The largest zoo, with the widest map: the slowest of {len(largest) - 1} addresses"
    slowest = sorted(largest, key=lambda name: largest[name]["median_ms"], reverse=True)
    yield from _against_the_trivial(largest, slowest[:_SLOWEST_SHOWN])


def _against_the_trivial(pages: Results, names: list[str]) -> Iterator[str]:
    for name in names:
        page = pages[name]
        ratio = page["median_ms"] / pages[TRIVIAL]["median_ms"]
        yield f"{ratio:>6.1f} × trivial{page['queries']:>4} queries{_lengths(page)}   {name}"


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
