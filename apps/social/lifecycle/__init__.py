from apps.social.lifecycle import clubs, conduct, friends

__all__ = ["clubs", "conduct", "friends"]
