from apps.cities import queries as cities
from apps.standing_orders.rules import orders
from apps.world.queries import the_world
from apps.world.rules.content import SiteKind
from apps.zoo.operations.actions import carry_out
from apps.zoo.operations.store import acting
from apps.zoo.queries import site_in_view, zoo_with_site


def set_animal_orders(zoo_id: int, place: bool, sell_surplus: bool, herd_size: int) -> None:
    carry_out(zoo_id, orders.plan_animal_orders, place, sell_surplus, herd_size)


def set_food_order(zoo_id: int, city: int | None, days: int) -> None:
    """No city cancels the order."""
    with acting(zoo_id) as (estate, edit):
        town = None
        if city is not None:
            site_in_view(zoo_with_site(zoo_id), edit.content, city, SiteKind.CITY)
            town = cities.town(cities.next_sky(edit.content, the_world()), city)
        orders.plan_food_order(estate, edit.content, town, days).apply(estate)
