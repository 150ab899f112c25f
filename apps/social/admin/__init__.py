from apps.social.admin import content

__all__ = ["content"]
