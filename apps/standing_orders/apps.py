from django.apps import AppConfig


class StandingOrdersConfig(AppConfig):
    name = "apps.standing_orders"
