import io
import json

import pytest

from apps.bots.models import Bot
from apps.content.operations import publish
from apps.content.queries import live_content
from apps.core.rules.refusals import attempt
from apps.game.operations.account_deletion import erase_account
from apps.game.operations.bot_zoos import replace_if_ruined
from apps.game.operations.starting_over import start_over
from apps.game.queries.audit import audit
from apps.lifecycle import registry
from apps.lifecycle.steps import Pruning
from apps.neighbours.breeders import breeder_of
from apps.notifications.models import Notification
from apps.saves.download import personal_data
from apps.saves.exporting import export_save
from apps.saves.importing import import_save
from apps.saves.reading import read_save
from apps.social.models import Block, Friendship
from apps.trade.models import Ad, Delivery, Sale
from apps.trade.operations import freeze
from apps.trade.operations.ads import CLOSED_ADS_KEPT, cancel_ad, fill_ad
from apps.trade.operations.selling import sell_to_lab
from apps.trade.queries.ads import ads_in_reach, fillable_first
from apps.trade.rules import trucks
from apps.world.models import Site, World
from apps.zoo.models import Animal, Species, Zoo
from apps.zoo.operations import actions
from apps.zoo.queries import estate_of, zoo_with_site
from apps.zoo.rules.state import Source
from tests.support.ads import ask_for, expire_ads_at, status_of, supply
from tests.support.bots import idle_bot
from tests.support.game import give_animal, place_starters, run_ticks
from tests.support.market import bring_home, lines, purses, put_up, skip_to
from tests.support.stud import baby_of, stud


def refusal(call, *args, **kwargs):
    return attempt(call, *args, **kwargs).code


def seen_by(zoo):
    return [ad.pk for ad in ads_in_reach(zoo_with_site(zoo.pk), live_content(), 0)]


def test_a_filled_ad_pays_the_seller_less_the_fee_and_sends_the_posters_truck(zoo, stranger):
    ad = ask_for(zoo, 100)
    assert (purses(zoo), audit()) == ([500], [])
    baby = baby_of(stranger, *estate_of(stranger.pk).animals)

    fill_ad(stranger.pk, ad.id, baby.id)

    assert (purses(zoo, stranger), status_of(ad), audit()) == ([500, 695], "filled", [])
    sale, animal = Sale.objects.get(), estate_of(zoo.pk).animal(baby.id)
    assert (sale.price, sale.reference, sale.between_players) == (100, 50, True)
    assert (animal.state, animal.outside_blood) == ("transit", True)
    assert breeder_of(zoo, live_content(), animal).name == "stranger's zoo"
    assert Delivery.objects.get(zoo=zoo).origin_id == stranger.site_id
    assert list(Notification.objects.values_list("user", "code")) == [(zoo.owner_id, "AD_FILLED")]
    assert refusal(supply, stranger, ad) == refusal(cancel_ad, zoo.pk, ad.id) == "AD_CLOSED"


def test_an_animal_on_the_ground_leaves_its_cell_and_its_partner(zoo, stranger):
    first, second = place_starters(stranger)
    fill_ad(stranger.pk, ask_for(zoo).id, first.id)
    left = estate_of(stranger.pk)
    assert ([each.id for each in left.placed], left.pairs, audit()) == ([second.id], [], [])


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ({"species": "dodo"}, "UNKNOWN_SPECIES"),
        ({"species": "fox", "price": 400}, "SPECIES_LOCKED"),
        ({"species": "duck", "coat": "rabbit_blue"}, "NO_SUCH_COAT"),
        ({"stars": 6}, "BAD_STARS"),
        ({"price": 25}, "BAD_PRICE"),
        ({"price": 251}, "BAD_PRICE"),
        ({"coat": "albino", "price": 601}, "NOT_ENOUGH_COINS"),
        ({"mate_id": 10**6}, "NOT_FOUND"),
    ],
)
def test_what_cannot_be_asked_for(zoo, asked, code):
    assert refusal(ask_for, zoo, **asked) == code
    assert (purses(zoo), Ad.objects.count()) == ([600], 0)


def test_a_zoo_has_three_open_ads_and_may_cancel_only_its_own(zoo, stranger):
    first, *_ = (ask_for(zoo) for _ in range(3))
    assert refusal(ask_for, zoo) == "TOO_MANY_ADS"
    assert refusal(cancel_ad, stranger.pk, first.id) == "NOT_FOUND"
    assert refusal(supply, zoo, first) == "OWN_AD"

    cancel_ad(zoo.pk, first.id)

    assert (purses(zoo), audit()) == ([400], [])
    assert ask_for(zoo).status == "open"


def test_only_the_coat_that_shows_counts_and_only_an_animal_at_hand(zoo, stranger):
    ad = ask_for(zoo, 100, coat="black", stars=3)
    unfit = {
        stud(stranger, "common", "black", tested=True).id: "NOT_WANTED",
        stud(stranger, "black", "black", species="duck").id: "NOT_WANTED",
        estate_of(zoo.pk).animals[0].id: "NOT_FOUND",
    }
    assert {pk: refusal(fill_ad, stranger.pk, ad.id, pk) for pk in unfit} == unfit
    black = stud(stranger, "black", "albino")
    assert refusal(fill_ad, stranger.pk, ask_for(zoo, stars=4).id, black.id) == "NOT_WANTED"
    listed = put_up(stranger).animal_id
    assert refusal(fill_ad, stranger.pk, ask_for(zoo).id, listed) == "ON_A_LOT"
    assert fill_ad(stranger.pk, ad.id, black.id).net == 95


def test_an_ad_for_a_mate_takes_only_what_could_breed_with_it(zoo, stranger):
    mother, father = estate_of(stranger.pk).animals
    mate, sibling = (baby_of(stranger, mother, father) for _ in range(2))
    fill_ad(stranger.pk, ask_for(zoo).id, mate.id)
    mine = supply(zoo, ask_for(stranger))
    bring_home(mine.id)
    assert refusal(ask_for, zoo, species="duck", mate_id=mate.id) == "MATE_OF_ANOTHER_SPECIES"
    ad = ask_for(zoo, mate_id=mate.id)

    for unfit in (sibling, mother, mine):
        assert refusal(fill_ad, stranger.pk, ad.id, unfit.id) == "NO_MATE_FOR_IT"
    assert supply(stranger, ad).zoo_id == zoo.pk


def test_an_ad_may_refuse_resales(zoo, stranger):
    ad, bought = ask_for(zoo, first_hand=True), give_animal(stranger, "rabbit", source=Source.ZOO)
    assert refusal(fill_ad, stranger.pk, ad.id, bought.id) == "SECOND_HAND"
    assert supply(stranger, ad).zoo_id == zoo.pk


def test_the_tick_gives_the_money_back_and_a_freeze_takes_no_time_from_an_ad(zoo, stranger):
    ad, other = ask_for(zoo), ask_for(zoo)
    skip_to(98)
    World.objects.update(frozen_at=98, lots_held_at=98)
    assert refusal(ask_for, zoo) == refusal(supply, stranger, ad) == "MARKET_FROZEN"
    cancel_ad(zoo.pk, other.id)
    run_ticks(3)
    freeze.thaw()
    run_ticks(1)
    assert status_of(ad) == "open"

    run_ticks(1)

    assert (status_of(ad), lines("AD_EXPIRED"), audit()) == ("expired", [zoo.pk], [])
    assert Notification.objects.filter(user=zoo.owner, code="AD_EXPIRED").exists()


def test_an_ad_is_closed_from_its_last_tick_and_expires_once(zoo, stranger):
    ad = ask_for(zoo)
    skip_to(100)
    assert refusal(supply, stranger, ad) == "AD_CLOSED"
    expire_ads_at(100)
    expire_ads_at(100)
    assert purses(zoo) == [600]


def test_a_fill_leaves_the_poster_on_holiday(zoo, stranger):
    ad = ask_for(zoo)
    actions.set_holiday(zoo.pk, True)
    supply(stranger, ad)
    assert Zoo.objects.get(pk=zoo.pk).on_holiday


def test_a_full_queue_for_trucks_stops_posting_and_filling(zoo, stranger, monkeypatch):
    monkeypatch.setattr(trucks, "MOST_AWAITING_A_TRUCK", 1)
    on_the_truck, waiting, last = (ask_for(zoo) for _ in range(3))
    supply(stranger, on_the_truck)
    assert supply(stranger, waiting).state == "won"
    assert refusal(supply, stranger, last) == "POSTER_SWAMPED"
    assert refusal(ask_for, zoo) == "TOO_MANY_TO_FETCH"


def test_the_fog_and_a_block_hide_an_ad_and_friendship_shows_it(zoo, stranger):
    ad, both_ways = ask_for(zoo), ((zoo, stranger), (stranger, zoo))
    assert (seen_by(stranger), seen_by(zoo)) == ([ad.id], [])
    Block.objects.create(zoo=zoo, other=stranger)
    assert (seen_by(stranger), refusal(supply, stranger, ad)) == ([], "NOT_FOUND")
    Block.objects.all().delete()
    Site.objects.filter(pk=zoo.site_id).update(x=5000)
    assert (seen_by(stranger), refusal(supply, stranger, ad)) == ([], "ZONE_NOT_EXPLORED")

    Friendship.objects.bulk_create(Friendship(zoo=a, other=b, mutual=True) for a, b in both_ways)

    assert seen_by(stranger) == [ad.id]
    assert supply(stranger, ad).state == "transit"


def test_those_that_a_zoo_can_fill_come_first(zoo, stranger):
    cheap, dear, black = ask_for(zoo, 60), ask_for(zoo, 200, "duck"), ask_for(zoo, coat="black")
    found = ads_in_reach(stranger, live_content(), 0)
    ordered = fillable_first(found, estate_of(stranger.pk), live_content())
    assert [ad.pk for ad in ordered] == [cheap.id, dear.id, black.id]


def test_a_second_account_gains_no_more_than_the_allowance_either_way(zoo, stranger):
    """An elephant's reference is 400,000, an albino's 1,400,000, and the allowance 2,000."""
    Zoo.objects.update(unlocked_level=7)
    actions.grant(zoo.pk, 3_000_000)
    assert refusal(ask_for, zoo, 397_999, "elephant") == "BUYER_GAINS_TOO_MUCH"
    assert refusal(supply, stranger, ask_for(zoo, 402_001, "elephant")) == "SELLER_GAINS_TOO_MUCH"
    ad, albino = ask_for(zoo, 402_000, "elephant"), stud(stranger, "albino", species="elephant")
    assert refusal(fill_ad, stranger.pk, ad.id, albino.id) == "BUYER_GAINS_TOO_MUCH"
    supply(stranger, ad)
    assert refusal(supply, stranger, ask_for(zoo, 400_001, "elephant")) == "SELLER_GAINS_TOO_MUCH"


def test_a_retired_species_is_asked_for_only_by_its_keepers(zoo, stranger):
    ad = ask_for(zoo, species="duck")
    give_animal(stranger, "duck")
    Species.objects.filter(key="duck").update(retired=True)
    publish()
    assert refusal(ask_for, zoo, species="duck") == "UNKNOWN_SPECIES"
    assert ask_for(stranger, species="duck").status == "open"
    assert supply(stranger, ad).zoo_id == zoo.pk


def test_starting_over_counts_the_escrow_and_closes_the_ads(zoo):
    ad = ask_for(zoo, 250)
    start_over(zoo.pk)
    assert (purses(zoo), status_of(ad), audit()) == ([600], "cancelled", [])


def test_a_save_holds_the_escrow_once(zoo):
    ad = ask_for(zoo, 250)
    save = export_save(zoo.pk)
    assert (save["zoo"]["coins"], save["escrow"]) == (350, 250)
    import_save(zoo.pk, read_save(io.BytesIO(json.dumps(save).encode()), live_content())[0])
    assert (purses(zoo), status_of(ad), audit()) == ([600], "cancelled", [])


def test_ads_are_in_the_download_and_go_with_the_account(zoo):
    ask_for(zoo, 250)
    assert '"wanted_ads": [{"id"' in json.dumps(personal_data(zoo.owner), default=str)
    erase_account(zoo.owner)
    assert (purses(zoo), Ad.objects.count(), audit()) == ([600], 0, [])


def test_a_bot_with_money_in_an_ad_is_not_yet_ruined(zoo):
    bot = idle_bot(zoo)
    ask_for(bot, 250)
    for animal in Animal.objects.filter(zoo=bot):
        sell_to_lab(bot.pk, animal.pk)
    actions.grant(bot.pk, -purses(bot)[0])
    replace_if_ruined(Bot.objects.get(), 1)
    assert (purses(bot), audit()) == ([0], [])


def test_pruning_keeps_the_open_ads_and_the_latest_closed(zoo):
    kept = ask_for(zoo)
    closed = [cancel_ad(zoo.pk, ask_for(zoo).id).id for _ in range(CLOSED_ADS_KEPT + 2)]
    registry.prune(Pruning([zoo.pk], live_content(), 10))
    assert sorted(Ad.objects.values_list("pk", flat=True)) == [kept.id, *closed[2:]]


def test_the_audit_notices_an_ad_that_holds_another_sum(zoo):
    ask_for(zoo, 100)
    Ad.objects.update(price=120)
    assert audit() == [f"Zoo {zoo.pk} has 120 in escrow, but its ledger gives 100."]
