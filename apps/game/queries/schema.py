"""Which version of the game a database is of."""

from typing import Any

from django.apps import apps
from django.apps.registry import Apps
from django.db import connection, models
from django.db.migrations.loader import MigrationLoader

from apps.world.models import World

Migration = tuple[str, str]


class Schema:
    """As it is when this is made."""

    def __init__(self) -> None:
        self._loader = MigrationLoader(connection)
        self.applied: list[Migration] = sorted(self._loader.applied_migrations)
        self.pending = self._loader.graph.nodes.keys() - set(self.applied)

    def knows(self, migrations: list[Migration]) -> bool:
        return self._loader.disk_migrations.keys() >= set(migrations)

    def latest_of(self, migrations: list[Migration]) -> list[Any]:
        """Those that no other of them builds on."""
        nodes = self._loader.graph.node_map
        parents = {parent.key for key in migrations for parent in nodes[key].parents}
        return [key for key in migrations if key not in parents]

    def models(self) -> Apps:
        """Before an upgrade, today's models do not fit the tables."""
        return self.models_after(self.applied) if self.pending else apps

    def models_after(self, migrations: list[Migration]) -> Apps:
        return self._loader.project_state(self.latest_of(migrations)).apps


def stored_models(registry: Apps) -> dict[str, type[models.Model]]:
    """Those that have a table, by label."""
    every = registry.get_models(include_auto_created=True)
    return {model._meta.label_lower: model for model in every if not model._meta.proxy}


def has_a_world() -> bool:
    return World._meta.db_table in connection.introspection.table_names() and World.objects.exists()
