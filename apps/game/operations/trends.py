from django.db import connection
from django.db.models import F, Value

from apps.game.models import TrendReading
from apps.game.rules.trends import READINGS_KEPT, SPANS, Reading
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.models import Zoo

_PLACE = ("zoo_id", "span", "slot")


def take_readings(tick: int) -> None:
    """Of players' zoos whose day this tick closed. No row leaves the database."""
    columns = ", ".join(_PLACE + Reading._fields)
    changes = ", ".join(f"{name} = excluded.{name}" for name in Reading._fields)
    for span in SPANS:
        hours, length = F("clock") + F("serial"), span * TICKS_A_DAY
        closed = Zoo.objects.alias(hour=hours % length).filter(
            hour=0, last_tick=tick, clock__gt=0, owner__isnull=False
        )
        rows = closed.order_by("pk").values_list(
            *("pk", Value(span), hours / length % READINGS_KEPT),
            *("last_tick", "clock", "takings_total", "sales_total", "admitted_total"),
            *("attractiveness", "reproduction_score"),
        )
        select, values = rows.query.sql_with_params()
        with connection.cursor() as cursor:
            cursor.execute(
                f"INSERT INTO {TrendReading._meta.db_table} ({columns}) {select} "
                f"ON CONFLICT ({', '.join(_PLACE)}) DO UPDATE SET {changes}",
                values,
            )


def forget_readings(zoo_id: int) -> None:
    """For when a zoo's totals start again."""
    TrendReading.objects.filter(zoo=zoo_id).delete()
