from apps.trade.models.content import LabKind, LabOffer, TradeTuning
from apps.trade.models.state import Delivery, Lab, RarePurchase

__all__ = ["Delivery", "Lab", "LabKind", "LabOffer", "RarePurchase", "TradeTuning"]
