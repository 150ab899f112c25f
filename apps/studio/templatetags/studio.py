from django import template
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse

from apps.content.admin.site import draft_of
from apps.content.models import ContentRow, Discard
from apps.content.queries import discards_unknown_to
from apps.content.starter import count_waiting
from apps.sprites.admin import thumbnail
from apps.sprites.models import Sprite
from apps.studio.models import ScheduledRelease
from apps.studio.views.odds import REPORTS

register = template.Library()


@register.simple_tag
def count_pending_changes(request: HttpRequest) -> int:
    return len(draft_of(request).changes)


@register.simple_tag
def count_starter_updates(request: HttpRequest) -> int:
    return count_waiting(draft_of(request))


@register.simple_tag
def scheduled_releases(outcome: str) -> list[ScheduledRelease]:
    return list(ScheduledRelease.objects.filter(outcome=outcome).only("publish_at"))


@register.simple_tag
def unread_discards(request: HttpRequest) -> QuerySet[Discard]:
    return discards_unknown_to(request.user.pk or 0)


@register.simple_tag
def picture_of_table(request: HttpRequest, table: str) -> str:
    """The first sprite that one of its rows refers to."""
    rows = draft_of(request).rows
    for (name, _), row in rows.items():
        for target in sorted(row.references()) if name == table else ():
            if isinstance(sprite := rows.get(target), Sprite):
                return thumbnail(sprite)
    return ""


@register.filter
def odds_url(row: ContentRow) -> str:
    return reverse("studio_odds", args=row.id_in_packs) if row.spec.table in REPORTS else ""


@register.filter
def table_name(row: ContentRow) -> str:
    return str(row._meta.verbose_name)
