from apps.social.lifecycle import clubs, conduct, friends, public_links, texts

__all__ = ["clubs", "conduct", "friends", "public_links", "texts"]
