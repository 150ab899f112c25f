from django.urls import path

from apps.pages.market.views import actions, screens, wanted

urlpatterns = [
    path("market/", screens.market, name="market"),
    path("market/my-lots/", screens.my_lots, name="my_lots"),
    path("market/my-bids/", screens.my_bids, name="my_bids"),
    path("market/slots/", actions.buy_slot, name="buy_sale_slot"),
    path("market/reserve/", actions.reserve, name="newborn_reserve"),
    path("market/standing-order/", actions.unsold_order, name="unsold_order"),
    path("market/wanted/", wanted.wanted, name="wanted"),
    path("market/wanted/new/", wanted.new_ad, name="new_ad"),
    path("wanted/post/", wanted.post_ad, name="post_ad"),
    path("wanted/<int:ad_id>/cancel/", wanted.cancel_ad, name="cancel_ad"),
    path("wanted/<int:ad_id>/fill/", wanted.fill_ad, name="fill_ad"),
    path("animals/<int:animal_id>/auction/", screens.listing, name="listing"),
    path("animals/<int:animal_id>/history/", screens.history, name="history"),
    path("animals/<int:animal_id>/list/", actions.open_lot, name="open_lot"),
    path("lots/<int:lot_id>/", screens.lot, name="lot"),
    path("lots/<int:lot_id>/accept/", actions.accept, name="accept_bid"),
    path("lots/<int:lot_id>/bid/", actions.bid, name="bid"),
    path("lots/<int:lot_id>/buy/", actions.buy_now, name="buy_lot"),
    path("lots/<int:lot_id>/refuse/", actions.refuse, name="refuse_bid"),
    path("lots/<int:lot_id>/retract/", actions.retract, name="retract_bid"),
    path("lots/<int:lot_id>/withdraw/", actions.withdraw, name="withdraw_lot"),
]
