from django.contrib import admin

from apps.content.admin import ContentAdmin
from apps.social.models import Stamp
from apps.sprites.admin import sprite_column


@admin.register(Stamp)
class StampAdmin(ContentAdmin):
    columns = [sprite_column]
    list_select_related = ["sprite"]
