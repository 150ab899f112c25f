from apps.trade.operations.buying import place_bid
from tests.support.game import new_zoo, place_starters
from tests.support.labs import buy_from_lab
from tests.support.market import put_up
from tests.support.worlds import fixed_world


def busy_world():
    """Two players among bots, with trucks on the road and a bid on a lot that closes at tick 3."""
    fixed_world(
        bot_tuning={"default": {"neighbours": 4, "turn_ticks": 2}},
        auction_tuning={"default": {"lengths": [{"ticks": 3}]}},
    )
    seller, bidder = zoos = [new_zoo("seller"), new_zoo("bidder")]
    for zoo in zoos:
        place_starters(zoo)
        buy_from_lab(zoo)
    place_bid(bidder.pk, put_up(seller, reserve=40).id, 90)
    return zoos
