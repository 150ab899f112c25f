from apps.social.lifecycle import clubs, conduct, friends, links, public_links, texts

__all__ = ["clubs", "conduct", "friends", "links", "public_links", "texts"]
