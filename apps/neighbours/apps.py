from django.apps import AppConfig


class NeighboursConfig(AppConfig):
    name = "apps.neighbours"
