from apps.zoo.admin import coats, content, habitats, state

__all__ = ["coats", "content", "habitats", "state"]
