from tests.accounts.conftest import limits, owner

__all__ = ["limits", "owner"]
