from apps.trade.models.auctions import (
    Bid,
    Bygones,
    Lot,
    NewbornReserve,
    PriceDay,
    Sale,
    SuspiciousPair,
)
from apps.trade.models.content import AuctionTuning, LabKind, LabOffer, TradeTuning
from apps.trade.models.state import Delivery, Lab, RarePurchase, Route

__all__ = [
    "AuctionTuning",
    "Bid",
    "Bygones",
    "Delivery",
    "Lab",
    "LabKind",
    "LabOffer",
    "Lot",
    "NewbornReserve",
    "PriceDay",
    "RarePurchase",
    "Route",
    "Sale",
    "SuspiciousPair",
    "TradeTuning",
]
