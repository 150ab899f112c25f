from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps


class StudioConfig(AppConfig):
    name = "apps.studio"
    default = True


class StudioAdminConfig(admin_apps.AdminConfig):
    default = False
    default_site = "apps.studio.site.StudioSite"
