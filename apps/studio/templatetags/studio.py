from django import template

from apps.content.queries import pending_changes

register = template.Library()


@register.simple_tag
def count_pending_changes() -> int:
    return len(pending_changes())
