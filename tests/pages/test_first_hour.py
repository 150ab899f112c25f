"""From sign-up to the first sale in Chromium, doing only what the objective says."""

import re

import pytest

from apps.content.queries import live_content
from apps.game.queries.audit import audit
from apps.objectives.queries import career_of, steps_left
from apps.trade.models import Sale
from apps.world.queries import current_tick
from apps.zoo.models import Zoo
from apps.zoo.queries import estate_of
from tests.support.game import PASSWORD, run_ticks
from tests.support.hands import Finger, Keyboard, NoScript

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

# The pacing that the game promises: a first sale within an hour and a half.
MOST_TICKS = 90
MOST_STEPS = 40

_UNDER_THE_PANEL = """button => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return Boolean(document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".panel"));
}"""


class Newcomer:
    """Where the objective offers something else to do meanwhile, this one prefers to wait."""

    def __init__(self, hands):
        self.hands, self.page = hands, hands.page
        self.label = ""

    def buttons(self, start):
        return self.page.locator("main").get_by_role(
            "button", name=re.compile(f"^\\s*{start}"), disabled=False
        )

    def press(self, start):
        self.hands.use(self.buttons(start))
        if (yes := self.page.locator("#question button")).count():
            self.hands.use(yes)

    def sign_up(self):
        self.page.goto("/")
        self.hands.use(self.page.get_by_role("link", name="Open your zoo"))
        for label, text in {"Player": "ann", "Zoo name": "Elm Park", "Password": PASSWORD}.items():
            self.hands.write(self.page.get_by_label(label), text)
        self.press("Open the gates")
        return Zoo.objects.get(owner__username="ann")

    def must_wait(self):
        return self.page.locator("#objective :is(.awaited, .button.quiet)").count() > 0

    def follow_the_objective(self):
        way = self.page.locator("#objective .button")
        # With no button, the player is already there.
        label = way.inner_text().strip() if way.count() else self.label
        if label.startswith("Claim"):
            # Playwright would scroll to it, but a player must know that it is there.
            assert not way.evaluate(_UNDER_THE_PANEL), self.page.url
        if way.count():
            self.hands.use(way)
        self.label = label
        match label.split():
            case ["Claim", *_]:
                pass
            case ["Place" | "Move", _]:
                self.hands.place_on(self.page.locator("[data-suggested]"))
            case ["Visit", "the", "labs"]:
                self.press("Buy")
            case ["Upgrade:", *_]:
                self.press("Upgrade")
            case ["Choose", "a", "zone"]:
                self.lead_an_expedition()
            case ["See", "the", "food", "markets"]:
                self.hands.use(self.page.get_by_label("Cheapest markets").get_by_role("link"))
                self.press("Buy 10")
            case ["Auction", _]:
                self.press("Open the lot")
            case ["See", "your", "lots"]:
                self.press("Accept")
            case _:
                pytest.fail(f"A newcomer does not know how to: {label}")

    def lead_an_expedition(self):
        self.press("Set out")
        self.press("(A\\s+)?Attack")
        while self.buttons(onwards := "(R\\s+)?(Auto-resolve|Press on)").count():
            self.press(onwards)


def wait_for_the_first_objective(zoo):
    while steps_left(estate_of(zoo.pk), live_content())[0].waits:
        assert current_tick() < MOST_TICKS
        run_ticks(1)


@pytest.mark.parametrize("hands", [Keyboard, Finger, NoScript])
def test_the_objectives_lead_to_an_expedition_and_a_sale(starter_world, open_page, hands):
    player = Newcomer(hands(open_page))
    zoo = player.sign_up()
    for _ in range(MOST_STEPS):
        if {"first_expedition", "first_sale"} <= set(career_of(zoo.pk).claimed):
            break
        if player.must_wait():
            with player.hands.looking_away():
                wait_for_the_first_objective(zoo)
        player.follow_the_objective()
    else:
        pytest.fail(f"Stuck at: {player.page.locator('#objective').inner_text()}")
    assert Sale.objects.filter(seller=zoo).count() == 1
    assert audit() == []
