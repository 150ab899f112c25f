from collections.abc import Sequence

from apps.cities.models import City
from apps.cities.queries import city_states, towns_within
from apps.cities.rules.deals import ration_price
from apps.cities.rules.towns import Town, town_at
from apps.world.rules.view import view_km
from apps.world.rules.weather import Sky
from apps.zoo.models import Zoo


def food_markets(zoo: Zoo, sky: Sky) -> list[Town]:
    """The cities in view, the cheapest first and ruins last."""
    towns = towns_within(sky, zoo.site.spot, view_km(sky.content, zoo.map_level))
    return sorted(towns, key=lambda town: (town.ruined, ration_price(sky.content, town)))


def markets_ordered_from(zoo_ids: Sequence[int], sky: Sky) -> dict[int, Town]:
    """The cities that these zoos' standing orders name, by id."""
    cities = City.objects.filter(pk__in=Zoo.objects.filter(pk__in=zoo_ids).values("food_market"))
    return {city.id: town_at(sky, city) for city in city_states(cities)}
