from apps.api.endpoints import Action, Reading
from apps.api.serializers.orders import AnimalOrders, FoodContract, StandingOrders, UnsoldOrder
from apps.standing_orders import operations
from apps.zoo.operations import actions


class ReadOrders(Reading):
    """Your standing orders, the animals that they could act on, and the food markets."""

    gives = StandingOrders


class SetAnimalOrders(Action):
    """Have ready animals placed on safe cells, and surplus babies sold to a lab, from now on."""

    operation = operations.set_animal_orders
    takes = AnimalOrders


class SetFoodOrder(Action):
    """Have rations bought at a city's market whenever the stock would not cover a meal."""

    operation = operations.set_food_order
    takes = FoodContract


class SetUnsoldOrder(Action):
    """Choose whether a lab buys the babies that nobody else does. If not, they die."""

    operation = actions.set_unsold_order
    takes = UnsoldOrder
