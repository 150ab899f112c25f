"""How busy Chromium is while a full-grown zoo or its map sits idle, polls and ticks included."""

import os
import shutil
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http import HTTPStatus
from typing import TYPE_CHECKING, Any
from urllib.parse import urljoin

from django.conf import settings
from django.core.servers.basehttp import ThreadedWSGIServer
from django.core.wsgi import get_wsgi_application
from django.test.testcases import QuietWSGIRequestHandler

from apps.benchmarks.menagerie import build_menagerie
from apps.benchmarks.pages import PAGES, signed_in
from apps.content.queries import live_content
from apps.content.rules.packs import Tables
from apps.game.operations.tick import run_tick
from apps.world.models import World
from apps.world.rules.content import Weather
from apps.world.rules.weather import Sky

if TYPE_CHECKING:
    from playwright.sync_api import CDPSession, Page, Response

_SCREENS = "zoo", "map"
_POINTER = 500, 500
_SETTLING_SECONDS = 3
_PATIENCE_MS = 120_000
_MAIN_THREAD = {
    "main_thread": "ThreadTime",
    "scripts": "ScriptDuration",
    "styles": "RecalcStyleDuration",
    "layout": "LayoutDuration",
}


def find_chromium() -> str | None:
    return shutil.which("chromium-headless-shell") or shutil.which("chromium")


def with_weather(tables: Tables, look: str) -> Tables:
    """Whatever the weather, it is drawn like this."""
    return tables | {Weather.table: [row | {"look": look} for row in tables[Weather.table]]}


def measure_browser(seconds: int, night: bool) -> dict[str, Any]:
    """Shares are of one core, in processor time. A starved browser drops frames, and uses less."""
    owner = build_menagerie().owner
    assert owner
    while night and not _sky().is_night:
        run_tick()
    cookies = {name: cookie.value for name, cookie in signed_in(owner).cookies.items()}
    with _web_server() as address:
        screens = {name: _measure(address + PAGES[name], cookies, seconds) for name in _SCREENS}
    return {"seconds": seconds, "load": round(os.getloadavg()[0], 1), "screens": screens}


def _sky() -> Sky:
    world = World.objects.get()
    return Sky(live_content(), world.seed, world.tick)


def _measure(url: str, cookies: dict[str, str], seconds: int) -> dict[str, Any]:
    # Playwright runs an event loop in its thread, where Django refuses to query.
    with ThreadPoolExecutor(1) as browser:
        settled = threading.Event()
        watching = browser.submit(_watch, url, cookies, seconds, settled)
        watching.add_done_callback(lambda _: settled.set())
        settled.wait()
        ends = time.monotonic() + seconds
        while (left := ends - time.monotonic()) > 0 and not watching.done():
            run_tick()
            time.sleep(min(left, settings.TICK_SECONDS))
        return watching.result()


def _watch(
    url: str, cookies: dict[str, str], seconds: int, settled: threading.Event
) -> dict[str, Any]:
    # Only the dev extra installs it.
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(viewport={"width": 1360, "height": 900}, service_workers="block")
        page.context.add_cookies(
            [{"name": n, "value": v, "url": urljoin(url, "/")} for n, v in cookies.items()]
        )
        page.goto(url, timeout=_PATIENCE_MS)
        # A pointer that rests on the picture makes each change to it cost more.
        page.mouse.move(*_POINTER)
        sessions = page.context.new_cdp_session(page), browser.new_browser_cdp_session()
        sessions[0].send("Performance.enable", {"timeDomain": "threadTicks"})
        page.wait_for_timeout(_SETTLING_SECONDS * 1000)
        seen = _census(page)
        answers: list[Response] = []
        page.on("response", lambda answer: answers.append(answer))
        before, began = _seconds_spent(*sessions), time.monotonic()
        settled.set()
        page.wait_for_timeout(seconds * 1000)
        after, length = _seconds_spent(*sessions), time.monotonic() - began
        polls = [each.status for each in answers if "x-shown-version" in each.request.headers]
        return seen | {
            "polls": len(polls),
            "refreshes": polls.count(HTTPStatus.OK),
            "busy": {name: round(100 * (after[name] - before[name]) / length, 1) for name in after},
        }


def _seconds_spent(page: "CDPSession", browser: "CDPSession") -> dict[str, float]:
    metrics = {m["name"]: m["value"] for m in page.send("Performance.getMetrics")["metrics"]}
    processes: Counter[str] = Counter()
    for process in browser.send("SystemInfo.getProcessInfo")["processInfo"]:
        processes[process["type"]] += process["cpuTime"]
    return {name: metrics[metric] for name, metric in _MAIN_THREAD.items()} | {
        "renderer": processes["renderer"],
        "all_processes": processes.total(),
    }


def _census(page: "Page") -> dict[str, Any]:
    return {
        "animals": page.locator("#figures .animal").count(),
        "visitors": page.locator("#figures .visitor").count(),
        "night": bool(page.locator(".sky-night").count()),
    }


@contextmanager
def _web_server() -> Iterator[str]:
    with ThreadedWSGIServer(("127.0.0.1", 0), QuietWSGIRequestHandler) as server:
        server.set_app(get_wsgi_application())
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
