from django.contrib import admin

from apps.content.admin import ContentAdmin
from apps.shops.models import ShopTuning

admin.site.register(ShopTuning, ContentAdmin)
