"""One zoo in memory, for testing rules without a database."""

from copy import deepcopy
from functools import partial
from itertools import count

import pytest

from apps.core.rules.refusals import Refusal
from apps.standing_orders.rules import orders
from apps.wording import messages
from apps.zoo.rules import absence, founding, lodging, placement, routine
from apps.zoo.rules.state import BuildingState, Estate, Source, Whereabouts, ZooState
from apps.zoo.rules.visitors import Crowd
from tests.support.content import fixed_content


class Sandbox:
    """A new zoo with no animals, all prairie at 18 °C, whose days close at 24, 48, 72…

    `changes` go to `fixed_content`. Buildings stand on row 1; rows 2 to 5 are free.
    """

    def __init__(self, coins=10_000, seed="sandbox", **changes):
        self.content = fixed_content(**changes)
        self.zoo = ZooState(id=1, serial=0, seed=seed, secret=seed)
        self.estate = Estate(self.zoo)
        self.towns = {}
        self._ids = count(1)
        founding.lay_out(self.estate, self.content)
        self.zoo.coins = coins
        for records in (self.estate.animals, self.estate.events, self.estate.bookings):
            records.clear()
        self.ground(*self.estate.cells, biome="prairie", temperature=18)

    # Playing

    def ask(self, rule, *args, **kwargs):
        return rule(self.estate, self.content, *args, **kwargs)

    def act(self, plan, *args, **kwargs):
        """Carry a plan out as its operation would."""
        planned = self.ask(plan, *args, **kwargs)
        self.come_back()
        result = planned.apply(self.estate)
        self.review()
        return result

    def refusal(self, plan, *args, **kwargs):
        """The refusal's code, once it is known to have changed nothing and to read well."""
        before = deepcopy(self.estate)
        with pytest.raises(Refusal) as raised:
            self.ask(plan, *args, **kwargs)
        assert self.estate == before
        self.told = messages.explain(raised.value, self.content)
        return raised.value.code

    def tick(self, ticks=1, *, from_cities=0, chance=1, away=False):
        """The player looks in after each tick, unless `away`."""
        for _ in range(ticks):
            if self.zoo.on_holiday:
                return
            self.estate.watched = False
            routine.pass_an_hour(self.zoo, self.content, Crowd(from_cities))
            if due := routine.is_due(self.zoo, self.content):
                routine.attend(
                    self.estate,
                    self.content,
                    chance,
                    partial(orders.carry_out, markets=self.towns),
                )
                self._number_new_rows()
            if not away:
                absence.come_back(self.estate, self.content)
                if due:
                    self.review()

    def come_back(self):
        absence.come_back(self.estate, self.content)
        self.review()

    def review(self):
        routine.review(self.estate, self.content)
        self._number_new_rows()

    def touch(self):
        """Someone else changes the zoo between two ticks: an operator, say."""
        self.estate.watched = False
        self.review()

    def publish(self, **changes):
        release = self.content.release + 1
        self.content = fixed_content(**changes)
        self.content.release = release

    # Setting the scene, free of charge

    def ground(self, *positions, **values):
        for position in positions:
            for name, value in values.items():
                setattr(self.estate.cells[position], name, value)
        self.come_back()

    def building(self, kind, level=None):
        """The zoo's first of that kind, put on the bottom row if it has none."""
        found = next((each for each in self.estate.buildings if each.kind == kind), None)
        if found is None:
            x = next(x for x in range(6, 0, -1) if (x, 5) not in self.estate.occupants())
            found = BuildingState(0, self.zoo.id, kind, x, 5)
            self.estate.buildings.append(found)
        found.level = level or found.level
        self.come_back()
        return found

    def lodge(self, species="rabbit", state=Whereabouts.RECEPTION, source=Source.LAB, **traits):
        animal = lodging.add_animal(self.estate, self.content, species, source, state, **traits)
        self.come_back()
        return animal

    def put(self, species, x, y, source=Source.LAB, **traits):
        return self.move(self.lodge(species, source=source, ready=True, **traits), x, y)

    def move(self, animal, x, y):
        return self.act(placement.plan_placement, animal.id, x, y)

    def couple(self, species="rabbit", y=2, **traits):
        return self.put(species, 1, y, **traits), self.put(species, 2, y, **traits)

    # Looking

    def journal(self, event):
        """Its lines of that kind, as the player reads them."""
        lines = (params for recorded, params in self.estate.events if recorded is event)
        return [messages.say(event, params, self.content) for params in lines]

    def booked(self, reason):
        return [line.amount for line in self.estate.bookings if line.reason is reason]

    def _number_new_rows(self):
        for row in (
            *self.estate.buildings,
            *self.estate.animals,
            *self.estate.pairs,
            *self.estate.decorations,
        ):
            row.id = row.id or next(self._ids)
