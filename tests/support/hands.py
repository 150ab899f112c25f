"""Three ways to work a page: keys alone, a finger on a phone, and a mouse with no JavaScript."""

from contextlib import contextmanager
from typing import ClassVar

import pytest

from apps.world.queries import current_tick
from tests.support.browser import PHONE

# More than this, and nobody would play by keyboard.
MOST_TABS = 30
DOUBLE_TAP_MS = 500

# A live update takes the mark off, and a new page never had it.
_MARK_STALE = """() => {
    document.body.dataset.stale = "";
    document.addEventListener("page:visited", () => delete document.body.dataset.stale);
}"""
_HIDE = """value => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
_KEY_TOWARDS = """target => {
    const focused = document.activeElement;
    if (focused === target) return null;
    return focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING
        ? "Tab" : "Shift+Tab";
}"""


class Hands:
    options: ClassVar[dict] = {}

    def __init__(self, open_page):
        self.page = open_page(reduced_motion="reduce", **self.options)

    def use(self, control):
        """Works the first match, and waits for the page that answers."""
        self.reach(control.first)
        self.page.evaluate(_MARK_STALE)
        self.press(control.first)
        self.page.wait_for_selector("body:not([data-stale])", state="attached")
        self.page.wait_for_load_state()

    def place_on(self, cell):
        self.use(cell)

    def write(self, field, text):
        self.press(field)
        self.page.keyboard.insert_text(text)

    def reach(self, control):
        control.wait_for()

    @contextmanager
    def looking_away(self):
        """While ticks run. A hidden tab does not poll, and asks what is new once it is shown."""
        self.page.evaluate(_HIDE, True)
        yield
        self.page.evaluate(_HIDE, False)
        self.page.wait_for_selector(f"#page[data-version^='{current_tick()}/']")


class Keyboard(Hands):
    def reach(self, control):
        for _ in range(MOST_TABS + 1):
            if (key := control.evaluate(_KEY_TOWARDS)) is None:
                return
            self.page.keyboard.press(key)
        pytest.fail(f"{MOST_TABS} presses of Tab do not reach {control}")

    def press(self, control):
        self.page.keyboard.press("Enter")

    def write(self, field, text):
        self.reach(field)
        self.page.keyboard.type(text)


class Finger(Hands):
    options = PHONE

    def press(self, control):
        # The game ignores the second of a double tap, and the next button may be under the last.
        self.page.wait_for_timeout(DOUBLE_TAP_MS)
        control.tap()


class NoScript(Hands):
    options: ClassVar[dict] = {"java_script_enabled": False}

    def use(self, control):
        with self.page.expect_navigation():
            self.press(control.first)

    def place_on(self, cell):
        self.use(cell.locator(".target"))
        self.use(self.page.get_by_role("button", name="Place here"))

    def press(self, control):
        control.click()

    @contextmanager
    def looking_away(self):
        yield
        self.page.reload()
