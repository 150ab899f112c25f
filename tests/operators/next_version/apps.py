from django.apps import AppConfig


class NextVersionConfig(AppConfig):
    name = "tests.operators.next_version"

    def ready(self):
        from apps.game.operations.phases import PHASES
        from tests.operators.next_version.models import Kites

        PHASES["kites"] = lambda tick: tick.content.one(Kites)
