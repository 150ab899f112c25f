"""Triggers that stop real workers at a known point of each shared phase, and of the auctions."""

from contextlib import ExitStack, closing

from django.db import connection, connections

from tests.support.shared_tick import SHARED_PHASES

STAGES = [*SHARED_PHASES, "auctions"]

_SHARED_PHASE = "(SELECT phase FROM world_batch LIMIT 1)"
_BETWEEN_TICKS = "(SELECT 'auctions' FROM world_world WHERE phase = '')"
# Each gives events, and the stage in which one happens. A sale is never a batch's last step.
_IN_A_SALE = {"INSERT ON trade_sale": _BETWEEN_TICKS}
WORK_COMMITTED = _IN_A_SALE | {"DELETE ON world_batch": _SHARED_PHASE}
_FIRST_WRITES = (
    *("UPDATE ON zoo_zoo", "UPDATE ON cities_city", "INSERT ON trade_lot"),
    *("INSERT ON contracts_contract", "INSERT ON objectives_fixedreward"),
)
WORK_HALF_WRITTEN = _IN_A_SALE | dict.fromkeys(_FIRST_WRITES, _SHARED_PHASE)


class Gates(ExitStack):
    """All are shut at first. Enter it before starting workers, so that it outlives them."""

    def __init__(self, stage_by_event):
        super().__init__()
        self.keeper = self.enter_context(closing(connections.create_connection("default")))
        for number, (event, stage) in enumerate(stage_by_event.items()):
            wait = f"PERFORM pg_advisory_xact_lock_shared(hashtext({stage})); RETURN NULL;"
            self._run(
                f"CREATE FUNCTION gate{number}() RETURNS trigger LANGUAGE plpgsql"
                f" AS $$ BEGIN {wait} END $$;"
                f"CREATE TRIGGER gate AFTER {event} FOR EACH ROW EXECUTE FUNCTION gate{number}()"
            )
            self.callback(self._run, f"DROP FUNCTION gate{number} CASCADE")
        for stage in STAGES:
            self._run(f"SELECT pg_advisory_lock(hashtext('{stage}'))")
        self.callback(self._run, "SELECT pg_advisory_unlock_all()")

    def stopped(self):
        """The server's process for each worker that waits."""
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT pid FROM pg_stat_activity WHERE %s = ANY(pg_blocking_pids(pid))",
                [self.keeper.connection.info.backend_pid],
            )
            return [pid for [pid] in cursor.fetchall()]

    def cut_connections(self):
        for pid in self.stopped():
            self._run(f"SELECT pg_terminate_backend({pid}, 60000)")

    def open(self, stage):
        self._run(f"SELECT pg_advisory_unlock(hashtext('{stage}'))")

    def _run(self, sql):
        with self.keeper.cursor() as cursor:
            cursor.execute(sql)
