"""Whatever is wrong with one zoo's rows, the others have their ticks, shared out or not."""

import math

from django.db import connection

from apps.cities.models import CityRelations
from apps.game.models import Incident
from apps.game.operations.tick import run_batch, run_scheduled_tick
from apps.trade.models import Lot
from apps.world.models import World
from apps.zoo.models import Animal, Zoo
from tests.support.state import undone

# A model, its link to the zoo, and what befalls it.
DAMAGE = [
    (Animal, "zoo", {"species": "dodo"}),
    (Lot, "seller", {"species": "dodo"}),
    (CityRelations, "pk", {"twins": 7}),
    (CityRelations, "pk", {"twins": [[7]]}),
    (Zoo, "pk", {"leaving": 7}),
    (Zoo, "pk", {"drawing": math.inf}),
    (Zoo, "pk", {"drawing": -1e9}),
    (Zoo, "pk", {"attractiveness": math.inf}),
    (Zoo, "pk", {"release": 99}),
]
# SQLite cannot store it.
NOT_A_NUMBER = (Zoo, "pk", {"drawing": math.nan})


def tick_through_batches():
    World.objects.update(tick_started_at=None)
    queue = []
    run_scheduled_tick(queue.append)
    for batch_id in queue:
        run_batch(batch_id, queue.append)


def test_only_the_damaged_zoo_can_be_set_aside(players, settings):
    settings.TICK_BATCH_SIZE = 3
    seller = players[0].pk
    for model, link, damage in DAMAGE + [NOT_A_NUMBER] * (connection.vendor == "postgresql"):
        with undone():
            assert model.objects.filter(**{link: seller}).update(**damage)
            Zoo.objects.filter(pk=seller).update(due_at=0)
            tick_through_batches()
            tick_through_batches()
            others = Zoo.objects.exclude(pk=seller).values_list("clock", flat=True)
            assert (World.objects.get().tick, set(others)) == (2, {2}), damage
            assert set(Incident.objects.values_list("model", "row_id")) <= {("zoo.zoo", seller)}
