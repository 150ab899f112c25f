"""Week 1 asks for rabbits and foxes. Personal tiers are at 10, 30 and 100 points."""

from functools import partial

import pytest

from apps.conservation.models import Entry
from apps.conservation.operations import release_animal
from apps.conservation.queries import club_standings, totals_of
from apps.conservation.rules.releasing import points_for
from apps.game.operations.starting_over import start_over
from apps.game.queries.audit import audit
from apps.social.operations.clubs.ranks import leave_club
from apps.trade.operations.buying import buy_now
from apps.zoo.models import Animal, Zoo
from tests.support.clubs import club_of, found
from tests.support.content import fixed_content
from tests.support.game import give_animal, new_zoo
from tests.support.market import put_up
from tests.support.missions import home_bred, prestige
from tests.support.races import race, tally
from tests.support.ranger import refused


def release(zoo, species="rabbit"):
    return release_animal(zoo.pk, home_bred(zoo, species).id)


@pytest.mark.parametrize(
    ("animal", "points"),
    [
        (("rabbit", 3, 0), 10),
        (("fox", 3, 0), 14),
        (("rabbit", 4, 0), 15),
        (("fox", 1, 0), 6),
        (("rabbit", 3, 0.25), 5),
        (("rabbit", 3, 0.9), 1),
    ],
)
def test_points_follow_level_stars_and_inbreeding(animal, points):
    assert points_for(fixed_content(), *animal) == points


def test_each_personal_tier_pays_once_and_points_stop_at_the_last(zoo):
    paid = [release(zoo, "fox").prestige for _ in range(8)]

    assert paid == [10, 0, 25, 0, 0, 0, 0, 50]
    assert (prestige(zoo), totals_of(1)) == (85, (100, 8, 1, 0))
    assert refused(release_animal, zoo.pk, home_bred(zoo).id) == "SHARE_DONE"
    assert audit() == []


def test_only_the_breeder_earns_and_only_for_the_weeks_species(zoo, stranger):
    lot = put_up(stranger, buy_now=60)
    Animal.objects.filter(pk=lot.animal_id).update(origin=f"zoo {stranger.serial}")
    buy_now(zoo.pk, lot.id)
    refusal = partial(refused, release_animal, zoo.pk)

    assert refusal(lot.animal_id) == refusal(give_animal(zoo, "rabbit").id) == "NOT_BRED_HERE"
    assert refusal(home_bred(zoo, "duck").id) == "NOT_IN_PROGRAMME"


def test_an_animal_of_the_sites_last_owner_is_not_its_breeding(zoo):
    animal = home_bred(zoo)
    Zoo.objects.update(tenure=1)
    assert refused(release_animal, zoo.pk, animal.id) == "NOT_BRED_HERE"


def test_starting_over_does_not_pay_a_tier_again(zoo):
    release(zoo)
    start_over(zoo.pk)
    release(zoo)

    assert prestige(zoo) == 10


def test_clubs_are_ranked_and_points_stay_with_the_first_club_of_the_week(zoo, stranger):
    rival, third = new_zoo("rival"), new_zoo("third")
    club_of(zoo, stranger, name="Otters")
    found(rival, "Herons")
    found(third, "Wolves")
    for each in zoo, stranger, rival, third:
        release(each)
    leave_club(stranger.pk)
    found(stranger, "Deserters")
    release(stranger)

    standings = [(rank, club.name, points) for rank, club, points in club_standings(1)]
    assert standings == [(1, "Otters", 30), (2, "Herons", 10), (2, "Wolves", 10)]


def test_a_club_that_has_closed_leaves_the_standings(zoo):
    found(zoo)
    release(zoo)
    leave_club(zoo.pk)

    assert (club_standings(1), totals_of(1).points) == ([], 10)


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_releases_at_once_count_each_animal_and_each_tier_once(zoo):
    first, second = home_bred(zoo).id, home_bred(zoo).id

    outcomes = race(*(partial(release_animal, zoo.pk, pk) for pk in (first, first, second)))

    assert tally(outcomes) == {"done": 2, "NOT_FOUND": 1}
    assert (Entry.objects.get().points, prestige(zoo)) == (20, 10)
