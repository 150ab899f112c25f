"""Copying a district across the map, inside the database: founding 100,000 zoos takes hours."""

import math
from collections.abc import Iterable
from typing import Any

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, models, transaction
from django.db.models import Max

from apps.accounts.models import User
from apps.benchmarks.district import REGIONS_A_SIDE, SIDE_KM
from apps.notifications.models import Notification
from apps.world.models import Region, Site
from apps.zoo.models import Zoo

Table = type[models.Model]


class Tiling:
    """Copy `n` of a row has its id, and those that it refers to, moved by `n` strides."""

    def __init__(self, districts: int, serial_stride: int) -> None:
        self.columns = math.ceil(math.sqrt(districts))
        self._serial_stride = serial_stride
        self._strides = {table: self._last_id(table) for table in _tables_of_a_district()}

    def copy(self, numbers: Iterable[int]) -> None:
        for number in numbers:
            with transaction.atomic(), connection.cursor() as cursor:
                if connection.vendor == "postgresql":
                    # Foreign keys would go on being checked by a plan made for small tables.
                    cursor.execute("SET LOCAL enable_seqscan = off")
                for table in self._strides:
                    cursor.execute(self._insert(table, number))
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), list(self._strides)):
                cursor.execute(statement)

    def _insert(self, table: Table, number: int) -> str:
        quote, fields = connection.ops.quote_name, table._meta.concrete_fields
        columns = [quote(str(field.column)) for field in fields]
        values = [
            name + self._change(each, number) for name, each in zip(columns, fields, strict=True)
        ]
        name, key = quote(table._meta.db_table), quote(str(table._meta.pk.column))
        return (
            f"INSERT INTO {name} ({', '.join(columns)}) "
            f"SELECT {', '.join(values)} FROM {name} WHERE {key} <= {self._strides[table]}"
        )

    def _change(self, field: "models.Field[Any, Any]", number: int) -> str:
        south, east = divmod(number, self.columns)
        if field.related_model in self._strides:
            return f" + {number * self._strides[field.related_model]}"
        if field.primary_key:
            return f" + {number * self._strides[field.model]}"
        changes: dict[tuple[Table, str], str] = {
            (Site, "x"): f" + {east * SIDE_KM}",
            (Site, "y"): f" + {south * SIDE_KM}",
            (Site, "name_key"): f" || '.{number}'",
            (Region, "column"): f" + {east * REGIONS_A_SIDE}",
            (Region, "row"): f" + {south * REGIONS_A_SIDE}",
            (Zoo, "serial"): f" + {number * self._serial_stride}",
            (Zoo, "seed"): f" || '.{number}'",
            (Zoo, "secret"): f" || '.{number}'",
            (User, "username"): f" || '.{number}'",
            (User, "name_key"): f" || '.{number}'",
        }
        return changes.get((field.model, field.name), "")

    @staticmethod
    def _last_id(table: Table) -> int:
        return int(table._default_manager.aggregate(last=Max("pk"))["last"] or 0)


def _tables_of_a_district() -> list[Table]:
    """Accounts, their inboxes, and all tables whose rows lead, by foreign keys, to a site."""
    found: list[Table] = [Site, Region, User, Notification]
    for table in found:
        found += [
            other
            for other in apps.get_models()
            if other not in found
            and table is not User
            and not other._meta.proxy
            and any(field.related_model is table for field in other._meta.concrete_fields)
            and other._default_manager.exists()
        ]
    return found
