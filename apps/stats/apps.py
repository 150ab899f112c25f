from django.apps import AppConfig


class StatsConfig(AppConfig):
    name = "apps.stats"

    def ready(self) -> None:
        from apps.stats.queries.trends import takings_since
        from apps.trade.queries.gains import register_takings

        register_takings(takings_since)
