from django.contrib import admin

from apps.content.admin import ContentAdmin
from apps.social.models import BadgeColours, ClubTuning, Emblem

admin.site.register([BadgeColours, ClubTuning, Emblem], ContentAdmin)
