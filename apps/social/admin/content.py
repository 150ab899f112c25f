from django.contrib import admin

from apps.content.admin import ContentAdmin
from apps.social.models import SocialTuning

admin.site.register(SocialTuning, ContentAdmin)
