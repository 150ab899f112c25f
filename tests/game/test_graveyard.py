import pytest

from apps.content.queries import live_content
from apps.core.rules.refusals import NotFound, Refusal
from apps.game.operations.exploring import discover_graveyard
from apps.game.operations.starting_over import start_over
from apps.game.queries.audit import audit
from apps.world.models import Site
from apps.zoo.models import Zoo
from apps.zoo.queries import estate_of, site_in_view, sites_in_view
from tests.support.cities import told


def bones(zoo, km):
    return Site.objects.create(kind="graveyard", x=zoo.site.x + km, y=zoo.site.y).pk


def test_the_graveyard_is_in_no_list_and_opens_no_panel(zoo):
    site_id = bones(zoo, 10)
    zoo.map_level = 8
    assert not sites_in_view(zoo, live_content()).filter(kind="graveyard").exists()
    with pytest.raises(Refusal, match="ZONE_NOT_EXPLORED"):
        site_in_view(zoo, live_content(), site_id)


def test_it_is_found_only_in_view_and_after_an_enlargement(zoo):
    for level, km in ((0, 10), (1, 708)):
        Zoo.objects.update(map_level=level)
        with pytest.raises(Refusal, match="ZONE_NOT_EXPLORED"):
            discover_graveyard(zoo.pk, bones(zoo, km))
    with pytest.raises(NotFound):
        discover_graveyard(zoo.pk, zoo.site_id)
    assert estate_of(zoo.pk).zoo.coins == 600


def test_each_zoo_has_the_bonus_once_even_if_it_starts_over(zoo, stranger):
    Zoo.objects.update(map_level=1)
    first, second = bones(zoo, 10), bones(zoo, 707)
    for finder in (zoo, stranger):
        discover_graveyard(finder.pk, first)
        state = estate_of(finder.pk).zoo
        assert (state.coins, state.research) == (5600, 500)
    assert "$5,000 and 500 research points" in told(zoo, "GRAVEYARD_FOUND")[0]
    start_over(zoo.pk)
    for site_id in (first, second):
        with pytest.raises(Refusal, match="ALREADY_DISCOVERED"):
            discover_graveyard(zoo.pk, site_id)
    assert audit() == []
