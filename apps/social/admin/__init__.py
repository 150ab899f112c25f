from apps.social.admin import clubs, content

__all__ = ["clubs", "content"]
