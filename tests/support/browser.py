"""Chromium for tests marked `browser`. A script error or a CSP violation fails the test."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.contrib.staticfiles import handlers
from django.db import connections
from django.views.decorators.cache import cache_control
from playwright.sync_api import expect, sync_playwright

from tests.support.game import run_ticks

# Patience costs nothing when all is well, and a busy machine needs it.
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)

# Drawing is most of a test's time, and no test reads pixels. Sizes in CSS stay the same.
_DESKTOP = {
    "locale": "en-GB",
    "viewport": {"width": 1360, "height": 900},
    "device_scale_factor": 0.5,
    # Requests that pass through one are hidden from `page.route`.
    "service_workers": "block",
}

# This list replaces Playwright's. The address bar's pop-ups cost each new window over a second.
_UNWANTED_FEATURES = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI", "AimEnabled"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"),
    *("HttpsUpgrades", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PreconnectToSearch", "Translate"),
)
QUIET = [
    f"--disable-features={','.join(_UNWANTED_FEATURES)}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-gpu-compositing",
    "--disable-quic",
    "--disable-software-rasterizer",
    "--disable-sync",
    "--no-first-run",
]

# Finds something only while a page loads.
_LOADING = """{
    queryAll: () => document.readyState === "complete" ? [] : [document.documentElement],
}"""

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

_COVERED = """controls => controls.filter((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return top && !top.closest("#top-bar") && !each.closest("a, button").contains(top);
}).map((each) => each.closest("a, button").outerHTML.slice(0, 80))"""


def covered(page, selector):
    """The controls in the window on which a finger would land on something else."""
    assert page.locator(selector).count()
    return page.locator(selector).evaluate_all(_COVERED)


@pytest.fixture
def chromium():
    """The shell draws the same pages with less work."""
    return shutil.which("chromium-headless-shell") or shutil.which("chromium")


@pytest.fixture
def open_page(live_server, monkeypatch, chromium):
    """Opens a page in a new profile. Takes Playwright's context options."""
    # Playwright runs an event loop in this thread, which Django mistakes for async code.
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
    # The test server would send two dozen files again with every page.
    monkeypatch.setattr(handlers, "serve", cache_control(max_age=3600)(handlers.serve))
    errors = []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    with sync_playwright() as playwright:
        playwright.selectors.register("loading", _LOADING, content_script=True)
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)

        def open_page(**options):
            page = browser.new_context(base_url=live_server.url, **_DESKTOP | options).new_page()
            page.set_default_timeout(PATIENCE_MS)
            # Each step waits for it to go, or a test could act before the page's scripts have run.
            page.add_locator_handler(page.locator("loading=page"), lambda: None)
            page.on("pageerror", lambda error: errors.append(str(error)))
            page.on("console", note_violation)
            return page

        yield open_page
        browser.close()
        # Under the event loop Django opens connections of its own, which would outlive the test.
        connections.close_all()
    assert not errors


@pytest.fixture
def page(open_page):
    return open_page()


def middle(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def serious_faults(page):
    # The slowest rule, "region", never finds anything serious.
    options = {
        "resultTypes": ["violations"],
        "preload": False,
        "rules": {"region": {"enabled": False}},
    }
    found = Axe().run(page, options=options).response["violations"]
    return [
        (fault["id"], [node["target"] for node in fault["nodes"]])
        for fault in found
        if fault["impact"] in ("serious", "critical")
    ]


def run_until(condition, most_ticks=100):
    for _ in range(most_ticks):
        if condition():
            return
        run_ticks(1)
    pytest.fail(f"Still waiting after {most_ticks} ticks.")
