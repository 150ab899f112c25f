from apps.content.queries import live_content
from apps.trade.models import Delivery
from apps.trade.operations.labs import buy_offer
from apps.trade.queries.labs import shelves_in_view
from apps.trade.rules import labs
from apps.trade.rules.content import LabKind
from apps.trade.rules.trucks import Road
from apps.world.queries import the_world
from apps.world.rules.geometry import Spot


def shelf_in(content, bought=()):
    """A lab 300 km away, for a `Sandbox`."""
    kind = content.get(LabKind, "station")
    offers = labs.offers_at(content, kind, "lab", 0)
    road = Road(1, Spot(300, 0), Spot(0, 0))
    return labs.Shelf(1, "Biolab", kind, road, offers=offers, bought=bought, renewed_at=24)


def nearest_shelf(zoo):
    return shelves_in_view(zoo, live_content(), the_world())[0]


def buy_from_lab(zoo, offer="duck"):
    """Buy from the nearest lab, and return the delivery."""
    return Delivery.objects.get(animal=buy_offer(zoo.pk, nearest_shelf(zoo).site_id, offer).id)
