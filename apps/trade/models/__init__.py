from apps.trade.models.content import LabKind, LabOffer, TradeTuning
from apps.trade.models.state import Delivery, Lab, RarePurchase, Route

__all__ = ["Delivery", "Lab", "LabKind", "LabOffer", "RarePurchase", "Route", "TradeTuning"]
