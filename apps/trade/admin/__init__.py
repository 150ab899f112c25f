from apps.trade.admin import auctions, labs

__all__ = ["auctions", "labs"]
