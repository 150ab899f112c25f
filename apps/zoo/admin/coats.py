from django.contrib import admin

from apps.content.admin import ContentAdmin
from apps.zoo.models import Coat


@admin.register(Coat)
class CoatAdmin(ContentAdmin):
    columns = ["species", "rank", "appeal", "price"]
