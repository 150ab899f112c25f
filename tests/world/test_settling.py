"""Who sees whom, by the operation that places every zoo. No estate is built, to stay quick."""

import math
from itertools import combinations, pairwise

import pytest

from apps.content.queries import live_content
from apps.core.rules.refusals import Refusal
from apps.world.models import Site, World
from apps.world.operations.settling import settle_zoo
from apps.world.operations.sites import chart
from apps.world.queries import room_near
from apps.world.rules import sites
from apps.world.rules.geometry import Spot, distance_km
from apps.world.rules.nearby import counts_within

VIEW, SPACING, BOTS = 500, 150, 8
CENTRE = Spot(0, 0)


def settle(near=None, player=True):
    return settle_zoo(live_content(), "Zoo", VIEW, near, player=player)[1].spot


def sign_up(near=None):
    home = settle(near)
    for _ in range(BOTS + 1 - Site.objects.within(home, VIEW).filter(kind="zoo").count()):
        settle(home, player=False)
    return home


def spots(kind):
    return [Spot(*row) for row in Site.objects.filter(kind=kind).values_list("x", "y")]


def sunflower_plot(number):
    radius = SPACING * math.sqrt((number + 0.5) / math.pi)
    angle = number * math.pi * (3 - math.sqrt(5))
    return Spot(radius * math.cos(angle), radius * math.sin(angle))


def world_of_0_1_0(players):
    """The disc as that version filled it, with the first player's bots. Returns its players."""
    content, homes = live_content(), []
    for number in range(players):
        homes.append(sites.zoo_spot(content, "old", number, sunflower_plot(number), homes[-60:]))
    Site.objects.bulk_create(Site(kind="zoo", x=x, y=y) for x, y in homes)
    World.objects.update(zoos_founded=players, settled_km2=players * SPACING**2)
    if homes:
        chart(content, CENTRE, VIEW + SPACING)
        for _ in range(BOTS):
            settle(homes[0], player=False)
    return homes


def share_seeing_the_one_before(homes):
    return sum(distance_km(*pair) <= VIEW for pair in pairwise(homes)) / (len(homes) - 1)


def start_well(homes):
    for kind, promised in ("city", 10), ("lab", 2), ("zone", 2):
        assert counts_within(homes, spots(kind), VIEW).min() >= promised
    assert counts_within(homes, spots("zoo"), SPACING / 2 - 0.01).max() == 1


@pytest.mark.parametrize("old_players", [0, 1500])
def test_500_players_see_the_one_before_them_or_the_friend_who_invited_them(world, old_players):
    everyone, uninvited = world_of_0_1_0(old_players)[:1], []
    for number in range(500):
        if number % 5 == 4:
            # By turns the latest player, on the frontier, and an early one.
            inviter = everyone[-1 if number % 2 else number // 10]
            everyone.append(sign_up(inviter))
            assert distance_km(inviter, everyone[-1]) <= VIEW
        else:
            uninvited.append(sign_up())
            everyone.append(uninvited[-1])

    assert share_seeing_the_one_before(uninvited) >= 0.99
    start_well(everyone[1:])


@pytest.mark.parametrize("old_players", [0, 3, 12, 60])
def test_the_world_stays_a_disc_of_even_density(world, old_players):
    world_of_0_1_0(old_players)
    homes = [sign_up() for _ in range(150)]

    assert share_seeing_the_one_before(homes) == 1
    start_well(homes)
    zoos = spots("zoo")
    radius = SPACING * math.sqrt(len(zoos) / math.pi)
    assert max(distance_km(CENTRE, zoo) for zoo in zoos) <= radius + SPACING
    # A view holds π × 500² / 150² = 35 zoos, and perhaps the first player's bots.
    inland = [zoo for zoo in zoos if distance_km(CENTRE, zoo) < radius - VIEW]
    seen = counts_within(inland, zoos, VIEW)
    assert 28 <= seen.min() <= seen.max() <= 38 + BOTS


def test_the_first_plots_are_those_of_0_1_0_and_all_see_each_other(world):
    homes = [settle() for _ in range(8)]

    assert all(distance_km(home, sunflower_plot(n)) <= 42 for n, home in enumerate(homes))
    assert all(distance_km(*pair) <= VIEW for pair in combinations(homes, 2))


def test_bots_on_the_frontier_do_not_part_two_players(world):
    world_of_0_1_0(200)
    homes = []
    for bots in [0, 1, 2, 5, 0, 0, 8, 0, 0, 0, 3, 3] * 3:
        homes.append(settle())
        for _ in range(bots):
            settle(player=False)

    assert share_seeing_the_one_before(homes) == 1
    start_well(homes)


def test_a_party_on_the_frontier_does_not_part_the_players_around_it(world):
    world_of_0_1_0(200)
    homes = [settle()]
    friends = [settle(homes[0]) for _ in range(30)]
    homes += [settle() for _ in range(70)]

    assert share_seeing_the_one_before(homes) >= 0.95
    start_well(homes + friends)


def test_deep_in_an_old_world_there_is_room_for_30_friends_but_not_for_ever(world):
    inviter = world_of_0_1_0(400)[0]

    friends = [settle(inviter) for _ in range(30)]
    while room_near(live_content(), inviter):
        friends.append(settle(inviter))

    assert len(friends) < 60
    assert all(distance_km(inviter, friend) <= VIEW for friend in friends)
    start_well(friends)
    with pytest.raises(Refusal, match="NO_ROOM_NEAR"):
        settle(inviter)
    assert distance_km(inviter, settle(inviter, player=False)) <= VIEW


def test_a_chain_of_invitations_keeps_together(world):
    chain = [sign_up()]
    for _ in range(40):
        chain.append(sign_up(chain[-1]))

    assert share_seeing_the_one_before(chain) == 1
    start_well(chain)
    assert sum(distance_km(*pair) < 2 * SPACING for pair in pairwise(chain)) > 30
