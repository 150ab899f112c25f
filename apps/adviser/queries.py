from dataclasses import replace

from apps.adviser.rules.case import Case
from apps.adviser.rules.forecast import Surroundings
from apps.cities.queries import Catchment, catchment_around, outlook_of
from apps.cities.rules.content import CityTuning
from apps.standing_orders.queries import markets_ordered_from
from apps.trade.queries.labs import shelves_in_view
from apps.trade.queries.prices import references
from apps.world.models import World
from apps.world.rules.view import view_km
from apps.world.rules.weather import Sky
from apps.zoo.models import Zoo
from apps.zoo.rules.state import Estate


def catchment_of(zoo: Zoo, sky: Sky) -> Catchment:
    return catchment_around(sky, zoo.site.spot, sky.content.one(CityTuning).reach_km)


def surroundings_of(zoo: Zoo, catchment: Catchment) -> Surroundings:
    zoos = [z._replace(attractiveness=1) if z.id == zoo.pk else z for z in catchment.zoos]
    flows = replace(catchment, zoos=zoos).flows_to([zoo.pk])[zoo.pk]
    near = zoo.food_market_id in (None, *(flow.town.city.id for flow in flows))
    return Surroundings(
        catchment.sky.breeding_chance_at(zoo.site.spot),
        flows,
        catchment.crowds()[zoo.pk],
        [] if near else list(markets_ordered_from([zoo.pk], catchment.sky).values()),
    )


def case_of(zoo: Zoo, estate: Estate, sky: Sky) -> Case:
    """`sky` is that of the tick to come."""
    content, catchment = sky.content, catchment_of(zoo, sky)
    outlook, seen_km = outlook_of(zoo, sky, catchment), view_km(content, estate.zoo.map_level)
    return Case(
        estate,
        content,
        surroundings_of(zoo, catchment),
        outlook,
        {flow.town.city.id for flow in outlook.flows if flow.km <= seen_km},
        shelves_in_view(zoo, content, World(seed=sky.seed, tick=sky.tick - 1)),
        references(content),
    )
