from django.db import connection

from apps.stats.models import TrendReading
from apps.stats.rules.trends import READINGS_KEPT, SPANS, Reading
from apps.world.rules.calendar import TICKS_A_DAY
from apps.zoo.models import Zoo

_PLACE = ("zoo_id", "span", "slot")
# The zoo's columns, in the order of a reading's fields.
_FIGURES = (
    "last_tick, clock, takings_total, sales_total, admitted_total, "
    "attractiveness, reproduction_score"
)


def take_readings(tick: int) -> None:
    """Of players' zoos whose day this tick closed. No row leaves the database."""
    columns = ", ".join(_PLACE + Reading._fields)
    changes = ", ".join(f"{name} = excluded.{name}" for name in Reading._fields)
    statement = f"""
        INSERT INTO {TrendReading._meta.db_table} ({columns})
        SELECT id, %(span)s, (clock + serial) / %(length)s %% {READINGS_KEPT}, {_FIGURES}
        FROM {Zoo._meta.db_table}
        WHERE (clock + serial) %% %(length)s = 0
            AND last_tick = %(tick)s AND clock > 0 AND owner_id IS NOT NULL
        ORDER BY id
        ON CONFLICT ({", ".join(_PLACE)}) DO UPDATE SET {changes}
    """
    with connection.cursor() as cursor:
        for span in SPANS:
            cursor.execute(statement, {"span": span, "length": span * TICKS_A_DAY, "tick": tick})
