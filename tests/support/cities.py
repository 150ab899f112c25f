"""Cities with round numbers. Tick 1 is 10 h on a spring day, and tick 8 a peak hour."""

from apps.cities.models import City
from apps.cities.queries import next_sky, outlook_of
from apps.cities.rules.towns import CityState
from apps.content.queries import live_content
from apps.game.operations.tick import run_tick
from apps.world.models import Site, World
from apps.world.queries import the_world
from apps.zoo.models import JournalEntry, Zoo
from apps.zoo.queries import zoo_with_site
from apps.zoo.wording import tell
from tests.support.game import new_zoo, place_starters
from tests.support.worlds import fixed_world

SUMMER, AUTUMN, WINTER = (28 * 24 * season - 9 for season in (1, 2, 3))
# The starter pair makes an attractiveness of 10, a stay of 3 hours and a ticket of $30.
ROUND_FIGURES = {
    "species": {"rabbit": {"appeal": 50}},
    "visitor_tuning": {
        "default": {
            "value_weight": 0,
            "species_bonus": 0,
            "filling_bonus": 0,
            "birth_bonus": 0,
            "stay_per_species": 0,
            "spending_exponent": 1,
        }
    },
}


def city_at(x, y=0, population=200_000, wealth=1, id=1, **more):
    return CityState(id, "Rivemont", x, y, population, wealth, **more)


def lone_zoo(**changes):
    """A zoo in round figures after its first tick, in a world emptied of cities."""
    fixed_world(**ROUND_FIGURES | changes)
    zoo = new_zoo("owner")
    Site.objects.filter(kind="city").delete()
    place_starters(zoo)
    run_tick()
    return zoo


def add_city(zoo, km=200, population=200_000, wealth=1, name="Rivemont"):
    """Returns its id. As it comes, it sends 0.04 × 200,000 × 10 / 200² = 2 of its 100."""
    site = Site.objects.create(kind="city", name=name, x=zoo.site.x + km, y=zoo.site.y)
    return City.objects.create(site=site, population=population, wealth=wealth).pk


def outlook(zoo):
    return outlook_of(zoo_with_site(zoo.pk), next_sky(live_content(), the_world()))


def skip_to(tick):
    """Move the world's clock, with nothing happening on the way."""
    World.objects.update(tick=tick)
    Zoo.objects.update(last_tick=tick)


def told(zoo, *codes):
    entries = JournalEntry.objects.filter(zoo=zoo, code__in=codes).order_by("pk")
    return [tell(entry, live_content()) for entry in entries]
