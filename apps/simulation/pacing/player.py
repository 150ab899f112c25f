"""A scripted player. It does what the objectives say, through the players' operations."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from apps.adviser.queries import catchment_of, surroundings_of
from apps.bots import missions
from apps.bots import operations as bots
from apps.bots.models import Bot
from apps.bots.queries import full_look
from apps.bots.rules import grounds, investing, keeping, laying_out, screening, supplying, trading
from apps.bots.rules.content import BotTuning, Strategy
from apps.bots.rules.moves import Move, MoveKind
from apps.bots.rules.outlook import Outlook
from apps.cities.queries import next_sky
from apps.content.rules.catalogue import Catalogue
from apps.core.rules.refusals import Refusal, attempt
from apps.objectives.operations import claim_objective
from apps.objectives.queries import steps_left
from apps.objectives.rules.chain import Step, first_of_each_goal
from apps.objectives.rules.errands import Task
from apps.simulation.pacing import breeder, errands
from apps.simulation.pacing.gate import Gate
from apps.simulation.rangers import Rangers
from apps.standing_orders import operations
from apps.trade.queries.prices import references
from apps.world.queries import the_world
from apps.zoo.models import Zoo
from apps.zoo.operations.actions import note_presence
from apps.zoo.queries import Loader, zoo_with_site
from apps.zoo.rules import construction, facilities
from apps.zoo.rules.content import TOP_LEVEL, Kind
from apps.zoo.rules.state import Estate

# What a person gets done in a minute, claims aside.
ACTIONS_A_TICK = 4
# And in arranging mode, where each is one click.
WORKS_A_TICK = 4
# It keeps more than a bot, whose collection is held down to spare the tick.
MOST_ANIMALS = 40
HERD = 4
FOOD_DAYS = 30
# It does not think twice about what this many ticks' takings pay for.
SMALL_TICKS = 60
# Over the reference price: it would rather buy at once than wait for a lot to close.
BID_FACTOR = 1.9

_EXPEDITIONS = (Task.SET_OUT, Task.FIGHT, Task.EQUIP)


class Player:
    def __init__(self, zoo: Zoo, content: Catalogue) -> None:
        self.zoo_id, self.content = zoo.pk, content
        self.rangers = Rangers(content, [zoo.pk])
        self._habits = replace(
            content.one(BotTuning), actions_a_turn=ACTIONS_A_TICK, most_animals=MOST_ANIMALS
        )
        self._tastes = _plain_tastes(content)
        self._gate = Gate()

    def estate(self) -> Estate:
        """Table by table, which SQLite does in a third of the time of `estate_of`."""
        loader = Loader()
        return loader.estates(loader.zoos.load_matching(["id"], id=[self.zoo_id]))[0]

    def follow_objectives(self, tick: int) -> int:
        """Returns how many errands it ran."""
        done = 0
        while done < ACTIONS_A_TICK and self._run_an_errand(tick):
            done += 1
        self._claim_rewards()
        return done

    def sit_down(self) -> None:
        """A later session opens with what pays, though no objective asks for it."""
        note_presence(self.zoo_id)
        # It chooses which young to keep, and the rest fetch more at auction than at a lab.
        operations.set_animal_orders(self.zoo_id, place=True, sell_surplus=False, herd_size=HERD)
        attempt(errands.order_food, self.look(), FOOD_DAYS)
        errands.advertise_wherever_it_pays(self.look())
        zoo, sky = zoo_with_site(self.zoo_id), next_sky(self.content, the_world())
        self._gate.note_visit(surroundings_of(zoo, catchment_of(zoo, sky)))
        # It no longer judges the gate at a glance, as a bot does.
        self._habits = replace(self._habits, full_house=math.inf)
        bots.play(self._as_a_bot(), self.look(), _preparations)

    def manage(self) -> int:
        """Care, breed, trade, invest and lay out. Returns how many moves it made."""
        return self._play(self._in_a_later_session)

    def pass_the_time(self) -> int:
        """As `manage`, for one who stays at the screen and need not give a lot hours to sell."""
        return self._play(_with_short_lots)

    def _in_a_later_session(self, outlook: Outlook) -> Iterator[Move]:
        yield from missions.moves(outlook, keen=True)
        yield from supplying.fills(outlook)
        yield from self._gate.enlargements(outlook)
        yield from breeder.hunt_for_carriers(outlook)
        yield from _best_first(outlook)
        yield from breeder.wanted_ads(outlook)

    def _play(self, decide: Callable[[Outlook], Iterator[Move]]) -> int:
        bot = self._as_a_bot()
        outlook, moves = bots.play(bot, self.look(), decide)
        return moves + bots.play(bot, outlook, laying_out.works, most=WORKS_A_TICK)[1]

    def _run_an_errand(self, tick: int) -> bool:
        """The one on the screen; failing that, the next on the list that it can run."""
        outlook, (estate, steps) = None, self._claim_rewards()
        for step in first_of_each_goal(steps):
            if not step.waits:
                outlook = outlook or self.look(estate)
                for action in self._ways(step, outlook, tick):
                    if not isinstance(outcome := attempt(action), Refusal) and outcome is not False:
                        return True
        return False

    def _ways(self, step: Step, outlook: Outlook, tick: int) -> Iterator[Callable[[], object]]:
        if step.errand.task in _EXPEDITIONS:
            yield partial(self._send_the_ranger, tick)
        else:
            yield from errands.ways_to_run(step, outlook)

    def _send_the_ranger(self, tick: int) -> bool:
        before = self.rangers.expeditions.total()
        self.rangers.play(tick)
        return self.rangers.expeditions.total() > before

    def _claim_rewards(self) -> tuple[Estate, list[Step]]:
        """Returns the zoo as it then is, and the steps that are left."""
        steps = steps_left(estate := self.estate(), self.content)
        met = [claim_objective(self.zoo_id, step.objective.key) for step in steps if step.met]
        return self._claim_rewards() if met else (estate, steps)

    def _as_a_bot(self) -> Bot:
        """Never saved, so the tick gives it no turn."""
        return Bot(zoo=zoo_with_site(self.zoo_id), strategy=self._tastes.key)

    def look(self, estate: Estate | None = None) -> Outlook:
        bot = self._as_a_bot()
        outlook = full_look(bot, estate or self.estate(), references(self.content), the_world())
        pets = breeder.coats_in_hand(outlook)
        return replace(outlook, strategy=self._tastes, habits=self._habits, pets=pets)


def _best_first(outlook: Outlook) -> Iterator[Move]:
    """It has less time than money, so its trucks go first for the rarest that it can keep."""
    yield from keeping.chores(outlook)
    level = outlook.estate.zoo.research_level
    rarest = [
        replace(
            shelf, offers=[o for o in shelf.offers if outlook.species(o.species).level == level]
        )
        for shelf in outlook.shelves
    ]
    yield from trading.bids(outlook)
    yield from investing.investments(replace(outlook, shelves=rarest))
    yield from investing.investments(outlook)
    yield from screening.of_the_herds(outlook)


def _with_short_lots(outlook: Outlook) -> Iterator[Move]:
    """The length that the form offers first."""
    for move in _best_first(outlook):
        if move.do == MoveKind.LIST:
            animal_id, terms = move.args
            yield Move(MoveKind.LIST, (animal_id, replace(terms, ticks=None)))
        else:
            yield move


def _preparations(outlook: Outlook) -> Iterator[Move]:
    """Room to fetch several animals in one sitting, and to hold its young until the next."""
    estate, content = outlook.estate, outlook.content
    small = estate.zoo.hourly_takings * SMALL_TICKS
    for kind in (Kind.TRUCK, Kind.RECEPTION, Kind.NURSERY):
        # Past the top level, a further unit is no faster. Only the young need more room.
        enough = facilities.units(estate, kind) >= TOP_LEVEL * (2 if kind == Kind.NURSERY else 1)
        if not enough and construction.unit_price(estate, content, kind) <= small:
            yield grounds.add_unit(outlook, kind)


def _plain_tastes(content: Catalogue) -> Strategy:
    """It values each thing at what it earns, and asks for no less than the reference price."""
    return replace(
        content.offered(Strategy)[0],
        herd=HERD,
        love_of_novelty=1,
        love_of_pairs=1,
        love_of_home=1,
        love_of_shops=1,
        love_of_research=1,
        love_of_trade=1,
        bid_factor=BID_FACTOR,
        opening_factor=1,
    )
