"""Weeks of one player among bots, and a late newcomer. Only ever run on a scratch database."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import asdict
from itertools import cycle, islice
from typing import Any

from apps.accounts.operations import create_account
from apps.bots.rules.content import BotTuning, Strategy
from apps.cities import queries as cities
from apps.content.queries import live_content
from apps.content.rules.catalogue import Catalogue
from apps.game.operations.bot_zoos import found_bot_zoo
from apps.game.operations.founding import found_zoo
from apps.game.operations.sign_up import join_the_game
from apps.game.operations.tick import run_tick
from apps.game.queries.audit import audit
from apps.simulation.fights import measure_fights
from apps.simulation.pacing import openings
from apps.simulation.pacing.books import Books, left_to_buy, price_steps
from apps.simulation.pacing.diary import Diary
from apps.simulation.pacing.first_hour import play_first_hour
from apps.simulation.pacing.layouts import takings_by_layout
from apps.simulation.pacing.player import Player
from apps.simulation.pacing.returns import Returns
from apps.simulation.run import by_strategy
from apps.trade.queries.labs import shelves_in_view
from apps.world.queries import the_world
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.models import Animal, Zoo
from apps.zoo.queries import estate_of, zoo_with_site
from apps.zoo.rules.content import TOP_LEVEL
from apps.zoo.rules.state import Whereabouts

# A real day, at 60 seconds a tick.
DAY_TICKS = 1440
SESSIONS_A_DAY = 3
SESSION_TICKS = 20
SESSION_EVERY = DAY_TICKS // SESSIONS_A_DAY
MONTH_DAYS = 30


def first_player(content: Catalogue) -> Player:
    """Its neighbours take the strategies in turn, so that a small world has them all."""
    zoo = found_zoo(create_account("first"), "First")
    strategies = [strategy.key for strategy in content.offered(Strategy) if strategy.weight]
    for strategy in islice(cycle(strategies), content.one(BotTuning).neighbours):
        found_bot_zoo(content, zoo.site.spot, strategy)
    return Player(zoo, content)


def newcomer(content: Catalogue) -> Player:
    return Player(join_the_game(create_account("newcomer"), "Newcomer"), content)


class Playthrough:
    """`after_tick` is called once for each tick."""

    def __init__(self, after_tick: Callable[[], object]) -> None:
        self.content, self.after_tick = live_content(), after_tick
        self.player = first_player(self.content)
        self.books, self.returns = Books(self.content), Returns(self.content)
        self.tick = 0
        self.level_ticks: dict[int, int] = {}
        self.diary = Diary(self.player.zoo_id, self.content, self.books)

    def play(self, days: int, most_days: int) -> dict[str, Any]:
        """The economy is judged after `days`. Play goes on for a month, and to the top level."""
        hour = play_first_hour(self.player, self.tick, self._run_tick)
        self._note_level()
        self._play_until(lambda: self.tick >= days * DAY_TICKS)
        economy = self._economy()
        late = play_first_hour(newcomer(self.content), self.tick, self._tick_with_sessions)
        self._play_until(lambda: self.tick >= min(MONTH_DAYS, most_days) * DAY_TICKS)
        self._play_until(
            lambda: TOP_LEVEL in self.level_ticks or self.tick >= most_days * DAY_TICKS
        )
        return {
            "seed": the_world().seed,
            "ticks": self.tick,
            "first_hour": hour.figures(),
            "newcomer": late.figures(),
            "level_ticks": {str(level): tick for level, tick in self.level_ticks.items()},
            "economy": economy,
            "days": self.diary.days,
            "campaign_ticks": self.diary.campaign_ticks,
            "fights": asdict(measure_fights(self.content, the_world().seed)),
            "price_steps": price_steps(self.content),
            "expeditions": {
                key: {"outings": count, "wins": self.player.rangers.wins[key]}
                for key, count in self.player.rangers.expeditions.items()
            },
            "deaths": Animal.objects.filter(state=Whereabouts.DEAD).count(),
            "breaches": audit(),
        }

    def _play_until(self, done: Callable[[], bool]) -> None:
        while not done():
            self._tick_with_sessions()

    def _tick_with_sessions(self) -> int:
        minute = self.tick % SESSION_EVERY
        if minute == 0:
            self._note_returns()
            self.diary.note_visit(self.tick, openings.within_reach(self.player.look()))
            self.player.sit_down()
        if minute < SESSION_TICKS:
            self.player.rangers.play(self.tick)
            if not self.player.follow_objectives(self.tick) or minute % 2:
                self.player.manage()
            self._note_level()
        return self._run_tick()

    def _run_tick(self) -> int:
        self.tick = run_tick()
        self.diary.note_tick()
        self._watch_the_market()
        if self.tick % SESSION_EVERY == 0:
            self.books.catch_up(self.tick)
        if self.tick % DAY_TICKS == 0:
            self.diary.close_day()
        self.after_tick()
        return self.tick

    def _note_level(self) -> None:
        for level in range(2, zoo_with_site(self.player.zoo_id).research_level + 1):
            self.level_ticks.setdefault(level, self.tick)

    def _note_returns(self) -> None:
        zoo, world = zoo_with_site(self.player.zoo_id), the_world()
        crowd = cities.outlook_of(zoo, cities.next_sky(self.content, world)).crowd
        road = shelves_in_view(zoo, self.content, world)[0].road
        self.returns.note(estate_of(zoo.pk), crowd, road, SESSION_EVERY - SESSION_TICKS)

    def _watch_the_market(self) -> None:
        """Once a game day, in the twelve real hours that follow the day's first visit."""
        since = self.tick % DAY_TICKS - SESSION_TICKS
        if since == 0:
            self.diary.seek_mates(self.tick)
        if 0 <= since <= DAY_TICKS // 2 and since % TICKS_A_DAY == 0:
            self.diary.look_for_mates()

    def _economy(self) -> dict[str, Any]:
        self._note_returns()
        books, estate = self.books, estate_of(self.player.zoo_id)
        shares = defaultdict(list)
        for zoo_id, strategy in Zoo.objects.order_by("serial").values_list("pk", "bot__strategy"):
            shares[strategy or "player"].append(books.trade_share(zoo_id))
        return {
            "days": len(self.diary.days),
            "sales": books.sales,
            "prices": books.prices,
            "buildings": {
                kind: {"paid": self.returns.paid[kind], "earned": round(earned)}
                for kind, earned in self.returns.earned.items()
            },
            "trade_shares": shares,
            "left_to_buy": left_to_buy(estate, self.content),
            "layouts": takings_by_layout(estate.zoo.id, self.content),
            "strategies": by_strategy(),
        }
