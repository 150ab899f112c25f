from apps.zoo.admin import content, habitats, state

__all__ = ["content", "habitats", "state"]
