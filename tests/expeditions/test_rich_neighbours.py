"""A newcomer settles beside a zoo of research level 7, which unlocks every species for it."""

from apps.content.queries import live_content
from apps.expeditions.models import Enemy, ZoneKind
from apps.expeditions.queries import areas_in_view
from apps.trade.rules import labs, lots
from apps.trade.rules.content import LabOffer
from apps.zoo.models import Animal, Building, Zoo
from apps.zoo.operations.store import editing
from apps.zoo.queries import zoo_with_site
from apps.zoo.rules.content import Species
from tests.support.content import starter_content
from tests.support.game import run_ticks
from tests.support.ranger import clear_zone, republish


def test_its_ranger_finds_the_same_zones_and_brings_back_no_more(zoo, stranger):
    lines = [{"species": key, "chance": 100, "from_rank": 1} for key in ("elephant", "fox", "duck")]
    republish(
        ZoneKind,
        "meadow",
        rescues=lines,
        enemies=[{"enemy": "poacher", "weight": 1, "from_rank": 1}],
    )
    republish(Enemy, "poacher", health=1)
    in_view = areas_in_view(zoo_with_site(zoo.pk), live_content())
    Building.objects.filter(zoo=stranger, kind="research").update(level=7)
    with editing(stranger.pk):
        pass
    run_ticks(24)
    assert Zoo.objects.get(pk=zoo.pk).unlocked_level == 7

    assert clear_zone(zoo).stage == "cleared"

    assert areas_in_view(zoo_with_site(zoo.pk), live_content()) == in_view
    assert Animal.objects.get(source="rescue").species == "duck"


def test_no_species_that_it_unlocks_can_be_bought_for_what_a_lab_pays():
    content = starter_content()
    for offer in content.offered(LabOffer):
        assert labs.asking_price(content, offer) > labs.floor_price(content, offer.species)
    for species in content.table(Species):
        assert lots.least_price(content, species) > labs.floor_price(content, species)
