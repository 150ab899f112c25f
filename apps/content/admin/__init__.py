from apps.content.admin.inlines import ContentInline
from apps.content.admin.rows import ContentAdmin

__all__ = ["ContentAdmin", "ContentInline"]
