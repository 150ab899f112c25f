from datetime import timedelta
from typing import Any

from django.core.management import CommandParser

from apps.game.management.base import GameCommand
from apps.operators.queries.health import Health
from apps.operators.queries.status import status

_REPORT = """\
Health:    {health}
Pace:      {pace}
Tick:      {tick}
Last tick: {last_tick}
Backup:    {backup}
Release:   {release}
Zoos:      {zoos}
Players:   {players} ({players_on_holiday} on holiday, {suspended} suspended)
Sign-up:   {sign_up} ({sign_ups_in_a_day} in 24 hours)
Market:    {market} (lots: {lots}, in escrow: {escrow})
Reports:   {reports_waiting} waiting ({muted} muted)
Banner:    {banner}
Set aside: {incidents}"""


class Command(GameCommand):
    help = "Show the world's health, the operators' switches and whatever was set aside."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, json: bool, **options: Any) -> None:
        now = status()
        if json:
            self.print_json(now)
            return
        age, backup_age = now["last_tick_age_seconds"], now["last_backup_age_seconds"]
        worded = {
            "pace": _pace(now),
            "last_tick": "none yet"
            if age is None
            else f"{age} s ago, took {now['last_tick_ms']} ms",
            "backup": "none yet"
            if backup_age is None
            else f"{timedelta(0, round(backup_age))} ago",
            "market": "frozen" if now["market_frozen"] else "open",
            "banner": now["announcement"] or "none",
            "incidents": len(now["set_aside"]) or "nothing",
        }
        self.stdout.write(_REPORT.format(**now, **worded))
        for row in now["set_aside"]:
            self.stdout.write("  {kind} {id}, at tick {tick}: {error}".format(**row))


def _pace(now: dict[str, Any]) -> str:
    if delays := now["falling_behind"]:
        reasons = ("  {problem}\n    {remedy}".format(**delay) for delay in delays)
        return "\n".join(["FALLING BEHIND", *reasons])
    return "stopped" if now["health"] == Health.PAUSED else "in time"
