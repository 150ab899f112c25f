import pytest

from apps.content.operations import publish
from apps.game.operations.starting_over import start_over
from apps.sprites.models import Avatar, Sprite
from apps.zoo.models import Zoo
from tests.support.api import Caller, failure
from tests.support.game import run_ticks
from tests.support.pages import post, told
from tests.support.ranger import republish, set_out


@pytest.fixture(autouse=True)
def _pilot(world):
    sprite = Sprite.objects.create(key="goggles", boxes=Sprite.objects.get().boxes)
    Avatar.objects.create(key="pilot", name_en="Pilot", name_fr="Pilote", sprite=sprite)
    publish()


def worn(zoo):
    return Zoo.objects.get(pk=zoo.pk).avatar


def test_the_chosen_avatar_shows_to_its_player_and_to_neighbours(zoo, owner, stranger, client):
    client.force_login(stranger.owner)
    seen_by_others = ["/zoos/", f"/zoos/{zoo.site_id}/", f"/world/?site={zoo.site_id}"]
    assert not any("#goggles" in client.get(url).text for url in seen_by_others)

    post(owner, "/zoo/avatar/choose/", key="pilot")
    set_out(zoo)

    assert 'value="pilot" required checked' in owner.get("/zoo/avatar/").text
    assert "#goggles" in owner.get("/battle/").text.partition('id="fighter-0"')[2]
    assert all("#goggles" in client.get(url).text for url in seen_by_others)


def test_it_outlasts_ticks_a_fresh_start_and_its_retirement(zoo, owner):
    post(owner, "/zoo/avatar/choose/", key="pilot")
    republish(Avatar, "pilot", retired=True)
    run_ticks(1)
    start_over(zoo.pk)

    assert "#goggles" in owner.get("/journal/").text
    assert 'value="pilot"' not in owner.get("/zoo/avatar/").text


@pytest.mark.parametrize("key", ["nobody", "pilot"])
def test_an_unknown_or_retired_avatar_is_refused(zoo, owner, key):
    republish(Avatar, "pilot", retired=True)

    assert told(post(owner, "/zoo/avatar/choose/", key=key)) == "There is no such avatar."
    assert failure(Caller(zoo.owner).post("zoo/avatar/", {"avatar": key})) == (
        409,
        "UNKNOWN_AVATAR",
    )
    assert worn(zoo) == ""


def test_the_api_lists_and_chooses(zoo, stranger):
    api = Caller(zoo.owner)

    assert [each["key"] for each in api.read("avatars/")] == ["pilot", "vet"]
    assert api.do("zoo/avatar/", avatar="pilot")["name"] == "Pilot"
    assert (api.read("zoo/")["avatar"], worn(stranger)) == ("pilot", "")
