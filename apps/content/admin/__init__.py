from django.contrib import admin

from apps.content.admin.inlines import ContentInline
from apps.content.admin.releases import ReleaseAdmin
from apps.content.admin.rows import ContentAdmin
from apps.content.models import Release

__all__ = ["ContentAdmin", "ContentInline"]

admin.site.register(Release, ReleaseAdmin)
