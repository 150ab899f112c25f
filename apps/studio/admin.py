"""What concerns the admin as a whole."""

from django.contrib import admin
from django.contrib.auth import admin as auth_admin  # noqa: F401
from django.contrib.auth.models import Group
from django.utils.translation import gettext_lazy as _
from rest_framework.authtoken import admin as token_admin  # noqa: F401
from rest_framework.authtoken.models import TokenProxy

admin.site.site_header = admin.site.site_title = _("Builazoo studio")
admin.site.index_title = _("Content and live game")

# The two imports above register these. `setup` defines the groups, and tokens are secrets.
admin.site.unregister([Group, TokenProxy])
