from apps.social.lifecycle import clubs, conduct, friends, texts

__all__ = ["clubs", "conduct", "friends", "texts"]
