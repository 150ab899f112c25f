"""The figures that `status` prints and the dashboard shows."""

from collections import Counter
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Count, Q, Sum
from django.utils import timezone

from apps.accounts.models import User
from apps.content.models import Release
from apps.game.models import Incident
from apps.operators.delays import delays_of
from apps.operators.models import LogbookEntry
from apps.operators.queries.health import health_of
from apps.operators.queries.pace import pace_of
from apps.operators.rules.messages import LogbookCode
from apps.social.queries.mutes import running_mutes
from apps.social.queries.reports import waiting_reports
from apps.trade.models import Lot
from apps.trade.models.auctions import IS_LIVE
from apps.world.queries import the_world
from apps.zoo.models import Zoo


def status() -> dict[str, Any]:
    world = the_world()
    pace = pace_of(world)
    yesterday = timezone.now() - timedelta(days=1)
    return {
        "health": health_of(world).value,
        "tick": world.tick,
        "phase": pace.phase,
        "last_tick_age_seconds": _seconds_since(world.tick_ended_at),
        "last_tick_ms": world.tick_ms,
        "last_tick_phases_ms": dict(Counter(world.phase_ms).most_common()),
        "ticks_behind": pace.ticks_behind,
        "overdue": {work.value: backlog.size for work, backlog in pace.overdue.items()},
        "falling_behind": [delay._asdict() for delay in delays_of(world, pace)],
        "last_backup_age_seconds": _seconds_since(last_backup_at()),
        "release": Release.objects.values_list("number", flat=True).first(),
        **Zoo.objects.aggregate(
            zoos=Count("pk"),
            players=Count("owner"),
            players_on_holiday=Count("owner", filter=Q(on_holiday=True)),
        ),
        "market_frozen": world.frozen_at is not None,
        **Lot.objects.filter(IS_LIVE).aggregate(lots=Count("pk"), escrow=Sum("escrow", default=0)),
        "sign_up": world.sign_up,
        **User.objects.aggregate(
            sign_ups_in_a_day=Count("pk", filter=Q(date_joined__gt=yesterday, is_staff=False)),
            suspended=Count("pk", filter=~Q(suspended_for="")),
        ),
        "reports_waiting": waiting_reports().count(),
        "muted": running_mutes().count(),
        "announcement": world.notice_en or world.notice_fr,
        "set_aside": [
            {"kind": each.model, "id": each.row_id, "tick": each.tick, "error": each.summary}
            for each in Incident.objects.all()
        ],
    }


def last_backup_at() -> datetime | None:
    backups = LogbookEntry.objects.filter(code=LogbookCode.BACKED_UP.name)
    return backups.values_list("at", flat=True).first()


def _seconds_since(moment: datetime | None) -> float | None:
    return round((timezone.now() - moment).total_seconds(), 1) if moment else None
