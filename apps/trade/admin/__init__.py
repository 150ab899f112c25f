from apps.trade.admin import ads, auctions, labs

__all__ = ["ads", "auctions", "labs"]
