from apps.trade.models.ads import Ad, AdTuning
from apps.trade.models.auctions import (
    Bid,
    Lot,
    NewbornReserve,
    PriceDay,
    PrunedTotals,
    Sale,
    SuspiciousPair,
)
from apps.trade.models.content import (
    AuctionTuning,
    LabKind,
    LabOffer,
    PlayerTradeTuning,
    TradeTuning,
)
from apps.trade.models.state import Delivery, Lab, RarePurchase, Route

__all__ = [
    "Ad",
    "AdTuning",
    "AuctionTuning",
    "Bid",
    "Delivery",
    "Lab",
    "LabKind",
    "LabOffer",
    "Lot",
    "NewbornReserve",
    "PlayerTradeTuning",
    "PriceDay",
    "PrunedTotals",
    "RarePurchase",
    "Route",
    "Sale",
    "SuspiciousPair",
    "TradeTuning",
]
