"""Starting over."""

from dataclasses import dataclass

from apps.content.rules.catalogue import Catalogue
from apps.core.rules.numbers import round_down
from apps.core.rules.refusals import Refusal
from apps.game.rules.messages import GameEvent, GameReason, GameRefusal
from apps.trade.rules.labs import floor_price
from apps.zoo.rules import founding, purse
from apps.zoo.rules.state import Estate
from apps.zoo.rules.tuning import LandTuning, StartTuning


@dataclass(frozen=True)
class FreshStart:
    content: Catalogue
    coins: int
    tick: int
    changes_hands: bool = False

    def apply(self, estate: Estate) -> None:
        purse.book_the_day(estate)
        purse.receive(estate, self.coins - estate.zoo.coins, GameReason.STARTING_OVER)
        purse.change_research(estate, -estate.zoo.research, GameReason.STARTING_OVER)
        if self.changes_hands:
            purse.change_prestige(estate, -estate.zoo.prestige, GameReason.STARTING_OVER)
        estate.record(GameEvent.STARTED_OVER)
        founding.clear(estate)
        estate.zoo.started_over_at = self.tick
        estate.zoo.tenure += self.changes_hands
        founding.furnish(estate, self.content)


def new_owner(content: Catalogue, tick: int) -> FreshStart:
    """For the bot that takes over a site: it starts as any new zoo does."""
    return FreshStart(content, content.one(StartTuning).coins, tick, changes_hands=True)


def break_up_value(estate: Estate, content: Catalogue) -> int:
    """The purse, with what selling every animal and demolishing everything would add."""
    paid = sum(each.paid for each in estate.buildings) + sum(e.paid for e in estate.decorations)
    refunds = paid * content.one(LandTuning).refund_share
    animals = sum(floor_price(content, animal.species) for animal in estate.animals)
    return estate.zoo.coins + round_down(refunds) + animals


def plan_fresh_start(estate: Estate, content: Catalogue, tick: int) -> FreshStart:
    """The new zoo is never worth more than the old one, so starting over mints nothing."""
    start, last = content.one(StartTuning), estate.zoo.started_over_at
    if last is not None and (wait := last + start.start_over_ticks - tick) > 0:
        raise Refusal(GameRefusal.STARTED_OVER_RECENTLY, ticks=wait)
    affordable = break_up_value(estate, content) - 2 * floor_price(content, start.species)
    return FreshStart(content, max(0, min(start.coins, affordable)), tick)
