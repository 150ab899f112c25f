from apps.zoo.admin import content, state

__all__ = ["content", "state"]
