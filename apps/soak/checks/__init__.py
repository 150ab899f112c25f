"""Nothing is lost and nothing is doubled, by SQL that shares no code with the game or `audit`."""

import json
from collections.abc import Iterable

from apps.soak.checks import actions, animals, items, money
from apps.soak.checks.check import Check
from apps.soak.client import Reply
from apps.soak.database import Database

_TOPICS = {"money": money, "animals": animals, "items": items, "actions": actions}
_COPIED = (
    *("world_world", "zoo_zoo", "zoo_ledgerline", "zoo_cell", "zoo_building", "zoo_decoration"),
    *("trade_sale", "equipment_item", "equipment_supply", "equipment_ranger"),
)


class Books:
    """Open them before the first action, and read them once the world is at rest.

    They are temporary tables, which only this connection sees.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        for table in _COPIED:
            database.execute(f"CREATE TEMP TABLE opening_{table.split('_')[1]} AS TABLE {table}")
        database.execute(
            """CREATE TEMP TABLE confirmed (
                key text PRIMARY KEY, zoo bigint, route text, target bigint,
                body jsonb, answer jsonb)"""
        )

    def enter(self, confirmed: Iterable[Reply]) -> None:
        with self._database.cursor().copy("COPY confirmed FROM STDIN") as copy:
            for reply in confirmed:
                sent = reply.request
                body, answer = json.dumps(sent.body), reply.text or None
                copy.write_row((sent.key, sent.player.zoo, sent.route, sent.target, body, answer))
        self._database.execute("ANALYZE confirmed")

    def breaches(self) -> dict[str, list[str]]:
        """By topic, a sentence for each count that differs."""
        return {
            topic: [breach for check in module.CHECKS for breach in self._breaches_of(check)]
            for topic, module in _TOPICS.items()
        }

    def _breaches_of(self, check: Check) -> list[str]:
        differences = self._database.execute(
            f"""SELECT key, coalesce(expected, 0) AS expected, coalesce(found, 0) AS found
            FROM (SELECT key, sum(n) AS expected FROM ({check.expected}) q (key, n) GROUP BY 1) e
            FULL JOIN (SELECT key, sum(n) AS found FROM ({check.found}) q (key, n) GROUP BY 1) f
            USING (key) WHERE coalesce(expected, 0) <> coalesce(found, 0) ORDER BY key"""
        )
        return [
            f"{check.subject.format(key)}: expected {expected}, found {found}"
            for key, expected, found in differences
        ]
