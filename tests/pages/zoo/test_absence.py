from apps.zoo.models import Animal, Zoo
from tests.support.game import run_ticks
from tests.support.pages import version_of
from tests.support.random_play import hurried_world


def test_a_baby_that_grows_up_behind_an_open_tab_lives(db, client):
    """Here an absence is 11 ticks, and a danger kills in 12."""
    [zoo] = hurried_world(1)
    client.force_login(zoo.owner)
    shown = version_of(client.get("/zoo/"))

    for _ in range(10):
        run_ticks(3)
        shown = version_of(client.get("/zoo/", headers={"X-Shown-Version": shown}))

    animals = Animal.objects.filter(zoo=zoo)
    assert Zoo.objects.filter(pk=zoo.pk, on_holiday=True, clock=11).exists()
    assert any("baby_not_placed" in animal.dangers for animal in animals)
    assert not animals.filter(state="dead").exists()
