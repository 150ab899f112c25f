from django.apps import AppConfig


class SoakConfig(AppConfig):
    name = "apps.soak"
