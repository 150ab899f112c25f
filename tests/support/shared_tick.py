"""A world whose next tick has work for several workers in every phase that they can share."""

from django.db.models import F

from apps.bots.models import Bot
from apps.cities.models import City
from apps.conservation.models import Programme
from apps.conservation.operations import release_animal
from apps.content.queries import live_content
from apps.contracts.models import Contract
from apps.game.operations.bot_zoos import found_bot_zoo
from apps.game.operations.phases import PHASES
from apps.game.operations.phases.base import BatchedPhase
from apps.game.operations.phases.pruning import ACTIONS_BETWEEN_PRUNINGS
from apps.notifications.models import Notification
from apps.objectives.models import FixedReward
from apps.trade.models import Ad, Bid, Delivery, Lot, Route, Sale
from apps.trade.operations.buying import place_bid
from apps.world.models import Site
from apps.world.rules.geometry import Spot
from apps.zoo.models import Animal, JournalEntry, LedgerLine, Zoo
from apps.zoo.operations.store import editing
from apps.zoo.rules import lodging
from apps.zoo.rules.state import Source, Whereabouts
from tests.support.ads import ask_for, supply
from tests.support.bots import idle_bot
from tests.support.game import new_zoo, place_starters, run_ticks
from tests.support.labs import buy_from_lab
from tests.support.market import make_a_trader, put_up
from tests.support.missions import home_bred
from tests.support.worlds import fixed_world

SHARED_PHASES = [name for name, phase in PHASES.items() if isinstance(phase, BatchedPhase)]
BUSY_TICK, BATCH_SIZE, KEPT_LINES = 3, 2, 4
# Nothing is seen from so far.
_FAR_KM = 9000


def world_before_a_busy_tick():
    """Two towns, each with a seller, a buyer and bots that watch lots; two of bots that play."""
    fixed_world(
        bot_tuning={"default": {"opening_lots": 1, "turn_ticks": 2, "attention_ticks": 1}},
        auction_tuning={"default": {"lengths": [{"ticks": BUSY_TICK}]}},
        ad_tuning={"default": {"ad_ticks": 1}},
        contract_tuning={"default": {"first_ticks": BUSY_TICK}},
    )
    towns = [(new_zoo(f"seller{n}"), new_zoo(f"buyer{n}")) for n in range(2)]
    for number, (seller, buyer) in enumerate(towns):
        for zoo in (seller, buyer):
            make_a_trader(zoo)
            place_starters(zoo)
        Delivery.objects.filter(pk=buy_from_lab(buyer).pk).update(arrives_at=BUSY_TICK)
        Site.objects.filter(zoo__in=(seller, buyer)).update(x=F("x") + number * _FAR_KM)
        for _ in range(2):
            idle_bot(near=Zoo.objects.get(pk=seller.pk))
        place_bid(buyer.pk, put_up(seller, reserve=40).id, 90)
    homes = [Spot(-_FAR_KM, north * _FAR_KM / 4) for north in (-1, 1)]
    bots = [found_bot_zoo(live_content(), near=home).zoo for home in homes * 4]
    for day in range(1, BATCH_SIZE + 2):
        # Its daily round falls on that tick.
        claimant = new_zoo(f"claimant{day}")
        place_starters(claimant)
        Zoo.objects.filter(pk=claimant.pk).update(serial=24 * (day + 100) - BUSY_TICK)
    run_ticks(BUSY_TICK - 1)
    for seller, buyer in towns:
        _set_going(seller, buyer)
    Programme.objects.update(ends_at=BUSY_TICK)
    # Bots compete for these lots, so the order of their turns shows in the bids.
    for zoo in bots:
        make_a_trader(zoo, coins=5000)
    for zoo in bots[: len(homes)]:
        for species in ("rabbit", "duck"):
            put_up(zoo, 30, species)
    Bot.objects.filter(zoo__in=bots).update(next_turn=BUSY_TICK)
    # One zoo hears of one city: two cities' news of one tick may come in either order.
    near = City.objects.filter(site__in=Site.objects.within(towns[0][0].site.spot, 400))[:1]
    far = City.objects.filter(site__x__lt=-_FAR_KM / 2)[: 2 * BATCH_SIZE]
    ruins = City.objects.filter(pk__in=[city.pk for city in (*near, *far)])
    ruins.update(event="meteorite", event_until=BUSY_TICK)


def _set_going(seller, buyer):
    # The buyer's only truck is away, so this animal waits for it.
    supply(seller, ask_for(buyer, 60))
    ask_for(buyer, 70)
    put_up(seller, 30)
    for zoo in seller, buyer:
        release_animal(zoo.pk, home_bred(zoo).id)
    with editing(seller.pk) as edit:
        estate = edit.estates[seller.pk]
        lodging.add_animal(
            estate, edit.content, "duck", Source.BORN, Whereabouts.FOR_SALE, baby=True
        )
    Zoo.objects.filter(pk=seller.pk).update(actions_since_pruning=ACTIONS_BETWEEN_PRUNINGS)


def assert_each_phase_did_its_work_once():
    """In both towns, once the busy tick and its auctions are over."""
    sellers = Zoo.objects.filter(owner__username__startswith="seller")
    buyers = Zoo.objects.filter(owner__username__startswith="buyer")
    sellers_lots = Lot.objects.filter(seller__in=sellers)
    done = {
        "zoos": sellers.filter(clock=BUSY_TICK),
        "deliveries": Animal.objects.filter(zoo__in=buyers, species="duck", state="reception"),
        "pickups": Delivery.objects.filter(zoo__in=buyers, left_at=BUSY_TICK),
        "ads": LedgerLine.objects.filter(zoo__in=buyers, tick=BUSY_TICK, amount=70),
        "newborns": sellers_lots.filter(species="duck"),
        "contracts": Contract.objects.filter(zoo__in=sellers, kind="seized"),
        "prizes": JournalEntry.objects.filter(zoo__in=sellers, code="PROGRAMME_PAID"),
        "new lots": sellers_lots.filter(opened_at=BUSY_TICK - 1, leader__bot__isnull=False),
        "rewards": FixedReward.objects.filter(
            zoo__owner__username__regex="^claimant[12]$", key="place_pair"
        ),
        "tidying": sellers.filter(actions_since_pruning=0),
        "auctions": Sale.objects.filter(lot__in=sellers_lots, tick=BUSY_TICK),
    }
    left = {
        "cities": City.objects.filter(event="meteorite"),
        "bots": Bot.objects.filter(next_turn__lte=BUSY_TICK),
    }
    assert {*done, *left} == {*SHARED_PHASES, "auctions"}, "give the new phase some work"
    counts = {phase: rows.count() for phase, rows in (done | left).items()}
    assert counts == dict.fromkeys(done, 2) | dict.fromkeys(left, 0)


def outcome():
    """By serial numbers: ids depend on which worker came first."""
    columns = {
        Zoo: "serial clock coins attractiveness idle_trucks prestige",
        Contract: "zoo__serial kind site__x species target",
        Animal: "zoo__serial serial species state stars listed",
        Bot: "zoo__serial next_turn",
        City: "site__x site__name population event",
        Lot: "seller__serial species opened_at ends_at status price escrow leader__serial",
        Bid: "lot__seller__serial lot__opened_at zoo__serial amount",
        Sale: "seller__serial buyer__serial tick price",
        Ad: "zoo__serial species price status",
        Delivery: "zoo__serial animal__serial left_at arrives_at",
        Route: "zoo__serial origin__x traffic",
        LedgerLine: "zoo__serial tick code amount",
        JournalEntry: "zoo__serial tick code",
        FixedReward: "zoo__serial key coins",
        Notification: "user__username code",
    }
    return {
        model.__name__: sorted(model.objects.values_list(*names.split()), key=repr)
        for model, names in columns.items()
    }
