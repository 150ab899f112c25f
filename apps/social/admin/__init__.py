from apps.social.admin import clubs, content, stamps

__all__ = ["clubs", "content", "stamps"]
